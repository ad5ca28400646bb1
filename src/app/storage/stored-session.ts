import { Refusal } from '../../base/refusal.ts';
import { applyChange, type Campaign, type Change } from '../../campaign/journal/campaign.ts';
import { decide, type Intent } from '../../campaign/journal/intent.ts';
import type { Save } from '../../campaign/save/read-save.ts';
import { refuseUnsavable } from '../../campaign/save/schema.ts';
import type { Step } from '../../campaign/save/step.ts';
import { titleOf } from '../../campaign/wording/title.ts';
import { writeCampaign } from '../../formats/campaign-file.ts';
import { aimOf } from './aim.ts';
import type { Backend } from './backend.ts';
import type { Saving, Session, Snapshot } from './library.ts';
import { Outbox, type Unsaved } from './outbox.ts';
import { Pictures } from './pictures.ts';
import { randomId } from './random-id.ts';

const RETRY_MS = 1000;

interface Queued extends Unsaved {
  change: Change;
  /** The campaign once it is applied. */
  after: Campaign;
}

/** Applies each action at once and saves it behind. If another tab has got in first, it is decided again. */
export class StoredSession implements Session {
  readonly id: string;
  readonly #backend: Backend;
  readonly #outbox: Outbox;
  readonly #pictures: Pictures;
  readonly #listeners = new Set<() => void>();
  readonly #unwatch: () => void;
  /** The campaign as it is known to be saved, and the id of the step that made it so. */
  #saved: { campaign: Campaign; revision: number; after: string | null };
  /** The latest revision that there has been word of. */
  #heard = 0;
  #queue: Queued[] = [];
  #snapshot!: Snapshot;
  #failure: string | undefined;
  #conflict: string | undefined;
  #isSyncing = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #gathering: Promise<void>;
  #order = 0;
  /** Actions too big for the outbox, which only this tab holds. */
  readonly #atRisk = new Set<string>();

  constructor(backend: Backend, id: string, { campaign, steps }: Save) {
    this.id = id;
    this.#backend = backend;
    this.#outbox = new Outbox(id);
    this.#pictures = new Pictures(backend, id);
    this.#saved = { campaign, revision: steps.length, after: steps.at(-1)?.id ?? null };
    this.#requeue(this.#outbox.all(), steps);
    this.#publish();
    this.#gathering = this.#pictures.gather();
    this.#unwatch = backend.watch(id, (revision) => {
      this.#heard = revision;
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
    const unsaved = { id: randomId(), intent, aim: aimOf(this.#latest, intent), order: this.#order };
    this.#enqueue(unsaved);
    if (!this.#outbox.add(unsaved)) this.#atRisk.add(unsaved.id);
    this.#conflict = undefined;
    void this.#sync();
    this.#publish();
  };

  addPicture = (picture: Blob): Promise<string> => this.#pictures.add(picture);

  picture = (id: string): Promise<Blob> => this.#pictures.get(id);

  exportFile = async (): Promise<Blob> => {
    const campaign = this.#latest;
    // A server that is failing is not waited for.
    if (!this.#failure) await this.#gathering.then(() => this.#pictures.gather());
    const bytes = writeCampaign(campaign, await this.#pictures.atHand());
    return new Blob([bytes], { type: 'application/octet-stream' });
  };

  /** Whatever is unsaved goes on being tried. */
  close = (): void => {
    this.#unwatch();
    this.#listeners.clear();
    this.#heard = 0;
  };

  get #latest(): Campaign {
    return this.#queue.at(-1)?.after ?? this.#saved.campaign;
  }

  #enqueue(unsaved: Unsaved): void {
    const before = this.#latest;
    const change = decide(before, unsaved.intent);
    if (aimOf(before, unsaved.intent) !== unsaved.aim) throw new Refusal('not-allowed', 'play had moved on');
    const after = applyChange(before, change);
    refuseUnsavable(before.state, after.state);
    this.#queue.push({ ...unsaved, change, after });
  }

  /** Decides again, on top of what is saved, each action that is not among `savedSteps`. */
  #requeue(actions: readonly Unsaved[], savedSteps: readonly Step[]): void {
    const savedIds = new Set(actions.length > 0 ? savedSteps.map(({ id }) => id) : []);
    this.#queue = [];
    for (const unsaved of actions) {
      try {
        if (savedIds.has(unsaved.id)) this.#settle(unsaved);
        else this.#enqueue(unsaved);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { intent } = unsaved;
        const action = intent.type === 'command' ? `“${titleOf(intent.command)}”` : 'Your last action';
        this.#conflict = `${action} was not carried out, as someone else acted first: ${error.message}`;
        this.#settle(unsaved);
      }
    }
  }

  #settle({ id }: Unsaved): void {
    this.#outbox.remove(id);
    this.#atRisk.delete(id);
  }

  async #sync(): Promise<void> {
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    clearTimeout(this.#retry);
    try {
      while (this.#queue.length > 0 || this.#heard > this.#saved.revision) {
        await this.#exchange();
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
    const { campaign, revision, after } = this.#saved;
    const [sent, latest, heard] = [[...this.#queue], this.#latest, this.#heard];
    const steps = sent.map(({ id, change }) => ({ id, change }));
    const missed = await this.#backend.exchange(this.id, { revision, after, steps }, latest.state);
    if (this.#heard === heard) this.#heard = 0;
    const added = missed.length > 0 ? missed : steps;
    const caughtUp = missed.reduce((current, { change }) => applyChange(current, change), campaign);
    this.#saved = {
      campaign: missed.length > 0 ? caughtUp : latest,
      revision: revision + added.length,
      after: added.at(-1)?.id ?? after,
    };
    if (missed.length === 0) {
      for (const saved of this.#queue.splice(0, sent.length)) this.#settle(saved);
      return;
    }
    this.#requeue(this.#queue, missed);
    const picturesIn = ({ state }: Campaign): string => state.scenes.map(({ map }) => map.picture?.id).join();
    if (picturesIn(caughtUp) !== picturesIn(campaign)) this.#gathering = this.#pictures.gather();
  }

  readonly #warnOfLoss = (event: Event): void => event.preventDefault();

  #publish(): void {
    let saving: Saving = { status: this.#queue.length > 0 ? 'saving' : 'saved' };
    if (this.#failure) saving = { status: 'failed', reason: this.#failure };
    if (this.#atRisk.size > 0) addEventListener('beforeunload', this.#warnOfLoss);
    else removeEventListener('beforeunload', this.#warnOfLoss);
    const next = { campaign: this.#latest, saving, ...(this.#conflict && { conflict: this.#conflict }) };
    const shown = ({ saving, conflict }: Snapshot): string => JSON.stringify([saving, conflict]);
    if (next.campaign === this.#snapshot?.campaign && shown(next) === shown(this.#snapshot)) return;
    this.#snapshot = next;
    for (const listener of this.#listeners) listener();
  }
}
