import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Refusal, unlessRefused } from '../base/refusal.ts';
import type { Answer, Ask } from '../campaign/dice-source.ts';
import { decide } from '../campaign/journal/intent.ts';
import type { Timeline } from '../campaign/journal/timeline.ts';
import { answerTo, playersAsks, shownFor } from '../campaign/players/asks.ts';
import { linesAbout, type SeenEvent } from '../campaign/players/log.ts';
import { type SeenPicture, seenPicture } from '../campaign/players/picture.ts';
import { beforeSecretStops } from '../campaign/players/secret-stops.ts';
import { ownPartOf, type PlayersView, viewOf } from '../campaign/players/view.ts';
import type { DataFolder } from './data-folder.ts';
import { newKey } from './keys.ts';
import type { OpenCampaign } from './open-campaign.ts';

interface OpenRoll {
  ask: Ask;
  /** What a phone's answer must quote. It is random, so that players cannot count hidden rolls from it, and it is
   * good for this one roll, so that a late answer cannot land on another. */
  ticket: string;
  /** The log as it stood, and the action that asks. Together they tell this roll from a later one that looks the same. */
  after: Timeline;
  occasion: string;
}

/** The campaign that is on show. Whatever players read or do goes through here. */
export class LiveCampaign {
  view: PlayersView | null = null;
  readonly #data: DataFolder;
  readonly #onChange: () => void;
  #open: OpenCampaign | undefined;
  #seen: OpenCampaign['campaign'] | undefined;
  #unsubscribe: (() => void) | undefined;
  #rolls = new Map<string, OpenRoll>();
  readonly #ownViews = new Map<string, PlayersView>();
  readonly #pictures = new Map<string | null, SeenPicture | null>();

  constructor(data: DataFolder, onChange: () => void) {
    this.#data = data;
    this.#onChange = onChange;
  }

  /** Brings `view` up to date with a campaign. One that has gone, or will not open, shows as none. */
  refresh(id: string | null): void {
    const open = id === null ? undefined : this.#opened(id);
    if (open !== this.#open) {
      this.#unsubscribe?.();
      this.#unsubscribe = open?.subscribe(this.#onChange);
      this.#open = open;
    }
    const campaign = open?.campaign;
    if (campaign === this.#seen) return;
    const earlier = this.#rolls;
    [this.#seen, this.view, this.#rolls] = [campaign, null, new Map()];
    this.#ownViews.clear();
    this.#pictures.clear();
    if (!campaign) return;
    this.view = viewOf(campaign);
    const task = JSON.stringify(campaign.pending?.task);
    for (const ask of playersAsks(campaign)) {
      const [after, occasion] = [campaign.timeline, task + JSON.stringify(ask)];
      const known = earlier.get(ask.who);
      const isSame = known?.after === after && known.occasion === occasion;
      this.#rolls.set(ask.who, { ask, after, occasion, ticket: isSame ? known.ticket : newKey() });
    }
  }

  /** `view`, with the map and log of one of its party. The parts that are common to both are the same objects. */
  viewFor(who: string | null): PlayersView | null {
    if (who === null || !this.view) return this.view;
    if (!this.#ownViews.has(who)) this.#ownViews.set(who, { ...this.view, ...ownPartOf(this.#seen!, who) });
    return this.#ownViews.get(who)!;
  }

  linesAbout(who: string): SeenEvent[] {
    return linesAbout(beforeSecretStops(this.#seen!).timeline, who);
  }

  ticketOf(who: string): string | undefined {
    return this.#rolls.get(who)?.ticket;
  }

  /** Gives what was counted: the dice that were rolled for the player, or else what was read from their typing. */
  answer(who: string, ticket: string, typed: string | null): Answer[] {
    const roll = this.#rolls.get(who);
    if (roll?.ticket !== ticket) throw new Refusal('not-allowed', 'That roll is no longer needed.');
    const open = this.#open!;
    try {
      const intent = answerTo(roll.ask, typed, open.campaign.state.rules);
      const change = decide(open.campaign, intent);
      open.append([{ id: randomUUID(), change }]);
      return typed === null ? shownFor(roll.ask, change) : intent.answers;
    } catch (error) {
      // Any other refusal is in words for the GM, which may name a file or something hidden.
      if (!(error instanceof Refusal) || error.code === 'bad-roll') throw error;
      throw new Refusal('not-allowed', 'That could not be entered. Tell the GM what you rolled.');
    }
  }

  /** The picture under the board of `viewFor(who)`. */
  pictureFor(who: string | null): SeenPicture | null {
    if (!this.#seen) return null;
    if (!this.#pictures.has(who)) this.#pictures.set(who, seenPicture(this.#seen, who ?? undefined));
    return this.#pictures.get(who)!;
  }

  /** A picture's whole file, to be cut before any of it is sent. */
  readPicture(id: string): Promise<Uint8Array> {
    return readFile(this.#open!.folder.picturePath(id));
  }

  #opened(id: string): OpenCampaign | undefined {
    return unlessRefused(() => this.#data.open(id));
  }
}
