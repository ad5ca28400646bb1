import { Refusal } from '../../base/refusal.ts';
import { asSentence } from '../../base/words.ts';
import { applyChange, type Change } from '../../campaign/journal/campaign.ts';
import { decide, type Intent } from '../../campaign/journal/intent.ts';
import type { Save } from '../../campaign/save/read-save.ts';
import type { SavedChange } from '../../campaign/save/saved-change.ts';
import { refuseUnsavable } from '../../campaign/save/schema.ts';
import type { Backend } from './backend.ts';
import { type Bulky, BulkyOutbox } from './bulky-outbox.ts';
import { exportFile } from './export-file.ts';
import type { Exported, Saving, Session, Snapshot } from './library.ts';
import { labelOf, Outbox, type Unsaved } from './outbox.ts';
import { Pictures, picturesIn } from './pictures.ts';
import { openerAfter, type Position, preconditionOf, withMeaningFixed } from './precondition.ts';
import { randomId } from './random-id.ts';

const RETRY_MS = 1000;
const WAITING = 'what you last did here will follow once these rolls are finished or cancelled';
/** iOS closes a tab without asking, so this is said beforehand. */
const KEEP_OPEN = ' Keep this tab open, or export: nothing else holds your latest work.';

interface Queued extends Unsaved {
  change: Change;
  /** The campaign once it is applied. */
  after: Position;
}

/** Applies each action at once and saves it behind. If another tab has got in first, it is decided again. */
export class StoredSession implements Session {
  readonly id: string;
  readonly #backend: Backend;
  readonly #outbox: Outbox;
  readonly #bulkyOutbox: BulkyOutbox;
  readonly #pictures: Pictures;
  readonly #listeners = new Set<() => void>();
  readonly #unwatch: () => void;
  /** The campaign as it is known to be saved, and the id of the change that made it so. */
  #saved: Position & { revision: number; after: string | null };
  /** The latest revision that there has been word of. */
  #heard = 0;
  #queue: Queued[] = [];
  /** Actions that were taken before this tab knew of the rolls that are open. They follow once those are done. */
  #waiting: Unsaved[] = [];
  #snapshot!: Snapshot;
  #failure: string | undefined;
  #leftOut: string[] = [];
  #isSyncing = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #order = 0;
  /** Actions too big for the outbox. Each is held by this tab alone until the bulky outbox has taken it. */
  readonly #bulky = new Map<string, 'at risk' | 'kept'>();

  static async open(backend: Backend, id: string): Promise<StoredSession> {
    // Read second, the outbox could have lost actions that another tab saved too late to be in this save.
    const unsaved = new Outbox(id).all();
    const bulky = await new BulkyOutbox(id).all();
    return new StoredSession(backend, id, await backend.read(id), unsaved, bulky);
  }

  private constructor(
    backend: Backend,
    id: string,
    { campaign, changes }: Save,
    unsaved: Unsaved[],
    bulky: Bulky[],
  ) {
    this.id = id;
    this.#backend = backend;
    this.#outbox = new Outbox(id);
    this.#pictures = new Pictures(backend, id, bulky);
    this.#bulkyOutbox = new BulkyOutbox(id);
    const opener = openerAfter(null, changes);
    this.#saved = { campaign, opener, revision: changes.length, after: changes.at(-1)?.id ?? null };
    const bulkyActions = bulky.flatMap((item) => ('action' in item ? item.action : []));
    for (const action of bulkyActions) this.#bulky.set(action.id, 'kept');
    this.#requeue(
      [...unsaved, ...bulkyActions].sort((a, b) => a.order - b.order),
      changes,
    );
    this.#publish();
    void this.#pictures.gather();
    this.#unwatch = backend.watch(id, (revision) => {
      this.#heard = revision;
      // A server that went before it had given every picture may be back.
      if (this.#pictures.areIncomplete) void this.#pictures.gather();
      void this.#sync();
    });
    void this.#sync();
  }

  snapshot = (): Snapshot => this.#snapshot;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  send = (intent: Intent): void => {
    this.#order = Math.max(this.#order + 1, Date.now());
    const precondition = preconditionOf(this.#latest, intent);
    const unsaved = this.#enqueue({ id: randomId(), intent, precondition, order: this.#order });
    if (!this.#outbox.add(unsaved)) void this.#keepBulky(unsaved);
    this.#leftOut = [];
    this.#release();
    void this.#sync();
    this.#publish();
  };

  addPicture = async (picture: Blob): Promise<string> => {
    const id = await this.#pictures.add(picture);
    // The first try is waited for, as another session may be about to ask for it. Syncing reports a failure.
    if (!this.#failure) await this.#pictures.save().catch(() => {});
    await this.#pictures.keep(id);
    void this.#sync();
    this.#publish();
    return id;
  };

  picture = (id: string): Promise<Blob> => this.#pictures.get(id);

  exportFile = async (): Promise<Exported> => {
    const { campaign } = this.#latest;
    // A server that is failing is not waited for.
    if (!this.#failure) await this.#pictures.gather();
    const pictures = this.#pictures.atHand();
    const lacking = [
      ...campaign.state.scenes.filter(({ map }) => map.picture && !pictures.has(map.picture.id)),
      ...campaign.state.creatures.filter(({ portrait }) => portrait && !pictures.has(portrait)),
    ];
    return {
      file: await exportFile(campaign, [...pictures]),
      withoutPicture: lacking.map(({ name }) => name),
    };
  };

  /** Whatever is unsaved goes on being tried. */
  close = (): void => {
    this.#unwatch();
    this.#listeners.clear();
    this.#heard = 0;
  };

  get #latest(): Position {
    return this.#queue.at(-1)?.after ?? this.#saved;
  }

  get #hasUnsaved(): boolean {
    return this.#queue.length > 0 || this.#pictures.hasUnsaved;
  }

  #enqueue(unsaved: Omit<Unsaved, 'label'>): Unsaved {
    const before = this.#latest;
    const change = decide(before.campaign, unsaved.intent);
    if (preconditionOf(before, unsaved.intent) !== unsaved.precondition)
      throw new Refusal('not-allowed', 'play had moved on');
    const campaign = applyChange(before.campaign, change);
    refuseUnsavable(before.campaign.state, campaign.state);
    const opener = openerAfter(before.opener, [{ id: unsaved.id, change }]);
    const intent = withMeaningFixed(unsaved.intent, before.campaign, change);
    const fixed = { ...unsaved, intent, label: labelOf(intent, before.campaign.state) };
    this.#queue.push({ ...fixed, change, after: { campaign, opener } });
    return fixed;
  }

  /** Decides again, on top of what is saved, each action that is not among `savedChanges`. */
  #requeue(actions: readonly Unsaved[], savedChanges: readonly SavedChange[]): void {
    const savedIds = new Set(actions.length > 0 ? savedChanges.map(({ id }) => id) : []);
    for (const unsaved of actions) if (savedIds.has(unsaved.id)) this.#settle(unsaved);
    [this.#queue, this.#waiting] = [[], actions.filter(({ id }) => !savedIds.has(id))];
    this.#release();
  }

  /** Queues what is waiting, in order. While rolls are open, only what was meant for those rolls can go. */
  #release(): void {
    const canGo = ({ precondition, intent }: Unsaved): boolean =>
      !this.#latest.opener || precondition === this.#latest.opener || intent.type === 'prefer';
    for (let next = this.#waiting.findIndex(canGo); next >= 0; next = this.#waiting.findIndex(canGo)) {
      const unsaved = this.#waiting.splice(next, 1)[0]!;
      try {
        this.#enqueue(unsaved);
      } catch (error) {
        // Whatever the fault, one action that stayed in the outbox would keep the campaign from ever opening.
        this.#leftOut.push(
          `${unsaved.label} was not carried out, as someone else acted first: ${(error as Error).message}`,
        );
        this.#settle(unsaved);
      }
    }
  }

  #settle({ id }: Unsaved): void {
    this.#outbox.remove(id);
    if (this.#bulky.delete(id)) void this.#bulkyOutbox.remove(id);
  }

  async #keepBulky(action: Unsaved): Promise<void> {
    this.#bulky.set(action.id, 'at risk');
    if (!(await this.#bulkyOutbox.add(action.id, { action }))) return;
    if (this.#bulky.has(action.id)) this.#bulky.set(action.id, 'kept');
    else await this.#bulkyOutbox.remove(action.id);
    this.#publish();
  }

  async #sync(): Promise<void> {
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    clearTimeout(this.#retry);
    try {
      while (this.#hasUnsaved || this.#heard > this.#saved.revision) {
        // Pictures go first, so that a saved map never lacks its own.
        await (this.#pictures.hasUnsaved ? this.#pictures.save() : this.#exchange());
        this.#failure = undefined;
        this.#publish();
      }
    } catch (error) {
      this.#failure = (error as Error).message;
      const isRemoved = error instanceof Refusal && error.code === 'unknown-name';
      if (!isRemoved || this.#listeners.size > 0) this.#retry = setTimeout(() => this.#sync(), RETRY_MS);
      this.#publish();
    } finally {
      this.#isSyncing = false;
    }
  }

  async #exchange(): Promise<void> {
    const { campaign, opener, revision, after } = this.#saved;
    const [latest, heard] = [this.#latest.campaign, this.#heard];
    const changes = this.#queue.map(({ id, change }) => ({ id, change }));
    const missed = await this.#backend.exchange(this.id, { revision, after, changes }, latest.state);
    if (this.#heard === heard) this.#heard = 0;
    const added = missed.length > 0 ? missed : changes;
    const caughtUp = missed.reduce((current, { change }) => applyChange(current, change), campaign);
    this.#saved = {
      campaign: missed.length > 0 ? caughtUp : latest,
      opener: openerAfter(opener, added),
      revision: revision + added.length,
      after: added.at(-1)?.id ?? after,
    };
    if (missed.length === 0) {
      for (const saved of this.#queue.splice(0, changes.length)) this.#settle(saved);
      return;
    }
    this.#requeue([...this.#queue, ...this.#waiting], missed);
    if (String(picturesIn(caughtUp)) !== String(picturesIn(campaign))) void this.#pictures.gather();
  }

  readonly #warnOfLoss = (event: Event): void => event.preventDefault();

  #publish(): void {
    const isWaiting = this.#waiting.length > 0;
    let saving: Saving = { status: this.#hasUnsaved || isWaiting ? 'saving' : 'saved' };
    const isAtRisk = [...this.#bulky.values()].includes('at risk') || this.#pictures.areAtRisk;
    if (this.#failure)
      saving = { status: 'failed', reason: isAtRisk ? asSentence(this.#failure) + KEEP_OPEN : this.#failure };
    if (isAtRisk) addEventListener('beforeunload', this.#warnOfLoss);
    else removeEventListener('beforeunload', this.#warnOfLoss);
    const conflict = [...new Set(this.#leftOut), ...(isWaiting ? [WAITING] : [])].join('; ');
    const next = { campaign: this.#latest.campaign, saving, ...(conflict && { conflict }) };
    const shown = ({ saving, conflict }: Snapshot): string => JSON.stringify([saving, conflict]);
    if (next.campaign === this.#snapshot?.campaign && shown(next) === shown(this.#snapshot)) return;
    this.#snapshot = next;
    for (const listener of this.#listeners) listener();
  }
}
