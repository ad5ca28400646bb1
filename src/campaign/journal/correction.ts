import { Refusal } from '../../base/refusal.ts';
import { spanText } from '../../base/time.ts';
import { isDown } from '../../rules/character.ts';
import type { Command } from '../commands/schema.ts';
import { applyDelta, areEqual, deltaOf } from '../delta.ts';
import type { GameEvent } from '../event.ts';
import { stepsOf } from '../execute.ts';
import { creatureNamed } from '../lookup.ts';
import { offersFor } from '../offers.ts';
import { lightened } from '../save/long-logs.ts';
import type { State } from '../state.ts';
import { stopsWait } from '../wording/events.ts';
import {
  type Attempt,
  entryOf,
  type LooseAnswers,
  type PlayedCommand,
  play,
  type Setting,
} from './attempt.ts';
import type { Campaign } from './campaign.ts';
import { CorrectionReport, newStops, ordersAgainst } from './correction-report.ts';
import { KeptDice } from './kept-dice.ts';
import { isStretch, timeLeftAfter, timeTakenBy, timeToStop, waitMarkOf } from './long-wait.ts';
import type { Correction, CorrectionTask, Draft } from './pending.ts';
import { Renaming } from './renaming.ts';
import { salvage } from './salvage.ts';
import { type Entry, entryAt, latest, type Replacement, sizeOf, stateAfter } from './timeline.ts';

type CorrectionDraft = Draft & { task: CorrectionTask };

/** Plays a correction, and then the later entries until the story comes back to where it was. */
export function attemptCorrection(campaign: Campaign, draft: CorrectionDraft, loose?: LooseAnswers): Attempt {
  if (!entryAt(campaign.timeline, draft.task.correction.index))
    throw new Refusal('bad-input', 'that entry is not in the log');
  return new Retelling(campaign, draft, loose).attempt();
}

function hasDice({ events }: Entry): boolean {
  return events.some(({ rolls }) => rolls);
}

/** How long a command's waits are, if none of them stops. */
function lengthOf(command: Command, { rules }: State): number {
  return stepsOf(command).reduce((sum, step) => sum + timeTakenBy(step, rules), 0);
}

function needsCare({ creatures, rules }: State, who: string | undefined): boolean {
  return creatures.some((each) => each.id === who && offersFor(each, rules).some(({ urgent }) => urgent));
}

/** A state without the counts that only keep generated dice fresh, and are no part of the story. */
function storyOf(state: State): unknown {
  return { ...state, creatures: state.creatures.map((creature) => ({ ...creature, draws: 0 })) };
}

/** The old entries from the corrected one on, and the new ones that take their place. */
class Retelling {
  private readonly campaign: Campaign;
  private readonly correction: Correction;
  private readonly draft: CorrectionDraft;
  private readonly loose: LooseAnswers | undefined;
  private readonly olds: Entry[];
  private readonly kept: KeptDice;
  private readonly report: CorrectionReport;
  private readonly renaming = new Renaming();
  private readonly runs: Replacement[] = [];
  /** The places of the entries that have had dice typed. */
  private readonly typedPlaces: number[];
  /** The state at the same point of the new story and of the old. */
  private state: State;
  private oldState: State;
  private previous: Entry | undefined;
  /** What would stop a wait among the events of the latest round. The next wait runs on from these. */
  private lastStops: GameEvent[] = [];
  private salt: number;
  private asks: PlayedCommand['asks'] = [];

  constructor(
    campaign: Campaign,
    { task, preview, typed }: CorrectionDraft,
    loose: LooseAnswers | undefined,
  ) {
    const { timeline } = campaign;
    const { index } = task.correction;
    this.campaign = campaign;
    this.report = new CorrectionReport(campaign.state.rules);
    this.correction = { ...task.correction };
    this.draft = { task: { ...task, correction: this.correction }, preview, typed: { ...typed } };
    this.loose = loose;
    this.olds = latest(timeline, sizeOf(timeline) - index);
    this.kept = new KeptDice(this.olds);
    this.typedPlaces = Object.keys(typed).map((key) => Number.parseInt(key, 10));
    this.state = stateAfter(timeline, campaign.state, index);
    this.oldState = this.state;
    this.previous = entryAt(timeline, index - 1);
    this.salt = campaign.salt;
  }

  attempt(): Attempt {
    const { campaign, draft, olds, report } = this;
    const { insert, replace, swap } = this.correction;
    if (swap && replace !== undefined)
      throw new Refusal('bad-input', 'give either swap or replace, not both');
    if (insert) this.playInsert(insert);
    let isNewLength = false;
    let rejoins = false;
    for (let index = 0; index < olds.length && this.asks.length === 0 && !rejoins; index++) {
      const old = olds[index]!;
      const oldBefore = this.oldState;
      this.oldState = applyDelta(oldBefore, old.delta, 'forward');
      if (index > 0 && (!old.wait || old.wait.part === 'start')) isNewLength = false;
      if (index === 0 && (replace !== undefined || swap)) {
        isNewLength = !this.playCorrected(old) && isStretch(old);
      } else if (isNewLength && old.wait?.part !== 'stop') this.playRefitted(index);
      else rejoins = this.playAgain(index, oldBefore, !isNewLength);
      if (index === 0 || isNewLength) this.renewSalt();
    }
    if (this.asks.length > 0) return { draft, ...report.waitingFor(this.asks) };
    const delta = rejoins ? undefined : deltaOf(campaign.state, this.state);
    const state = delta ? this.state : campaign.state;
    const change = { runs: this.runs, rejoins: !delta, delta: delta ?? {}, salt: this.salt };
    return {
      draft,
      ...report.finished(olds.at(-1)!, rejoins ? olds.at(-1) : this.previous, state.clock),
      result: { change: { type: 'rewrite', ...change }, state },
    };
  }

  /** The inserted command has place 0, and the old entries follow. */
  private playInsert(command: Command): void {
    const played = this.playNew(command, { place: 0, ...(this.previous?.unseen && { unseen: true }) });
    this.correction.insert = played.again;
    const entry = this.follow(played, undefined);
    this.report.show(0, entry);
    this.runs.push({ at: this.correction.index, replaces: 0, entries: [entry] });
  }

  /** Gives whether the corrected entry takes the time that it did. */
  private playCorrected(old: Entry): boolean {
    const { replace, swap } = this.correction;
    if (replace === null) {
      this.put(0, undefined);
      return false;
    }
    const ids = swap?.map((who) => creatureNamed(this.state, who).id) as [string, string] | undefined;
    const swapping = new Renaming(ids && [ids, [ids[1], ids[0]]]);
    // In a wait only the dice change hands, and its orders stay with those whom they name.
    const command = replace ?? (old.command.do === 'wait' ? old.command : swapping.applyTo(old.command));
    const keepsTime = lengthOf(command, this.state) === lengthOf(old.command, this.state);
    const setting = this.settingFor(0, swapping);
    const played = keepsTime
      ? play(this.state, command, setting)
      : this.playNew(command, setting, command.do === 'wait' ? timeToStop(old) : Infinity);
    if (replace) this.correction.replace = played.again;
    this.correction.swap = ids;
    this.renaming.follow(old.made, played.choices.made);
    const entry = this.follow(played, old);
    this.report.show(1, entry);
    this.put(0, entry);
    return keepsTime;
  }

  /**
   * Plays a later stretch of a long wait whose length has been corrected. A long wait is one thing: it keeps its
   * stops and its dice, and only its end moves. Stretches past that end go, as do those of a wait that is taken out.
   */
  private playRefitted(index: number): void {
    const old = this.olds[index]!;
    const left = this.correction.replace?.do === 'wait' ? timeLeftAfter(this.previous) : 0;
    let entry: Entry | undefined;
    if (left > 0) {
      const command = isStretch(old) ? ({ ...old.command, for: spanText(left) } as Command) : old.command;
      entry = this.follow(this.playNew(command, this.settingFor(index, this.renaming), timeToStop(old)), old);
      this.showLater(index, entry);
    }
    this.put(index, entry);
  }

  /**
   * Plays a command that the log did not have. Its waits run to their end, or for `longest` seconds, unless they are
   * for something to happen.
   */
  private playNew(
    command: Command,
    setting: Partial<Setting> & { place: number },
    longest: number = Infinity,
  ): PlayedCommand {
    const { olds, state } = this;
    // Its generated dice must not be the very ones that later entries take with them.
    const isTaken = lengthOf(command, state) > 0 ? olds.some(hasDice) : this.hasDiceAt(state.clock);
    const isOpenEnded = stepsOf(command).some((step) => step.do === 'wait' && step.untilSomething);
    return play(state, command, {
      unseen: this.campaign.preferences.blank || undefined,
      ...setting,
      ...{ typed: this.draft.typed, loose: this.loose, salt: isTaken ? this.freshSalt : this.salt },
      endsAt: isOpenEnded ? undefined : state.clock + longest,
    });
  }

  /** Plays an old entry again. Gives whether all that follows it can be left as it is. */
  private playAgain(index: number, oldBefore: State, mayRejoin: boolean): boolean {
    const { renaming } = this;
    const old = this.olds[index]!;
    const before = this.state;
    if (old.to > old.from && before.rules.numbers.roundSeconds !== oldBefore.rules.numbers.roundSeconds)
      throw new Refusal(
        'not-allowed',
        'the length of a round cannot change under rounds that have been played',
      );
    const played =
      old.wait?.part === 'end' && timeLeftAfter(this.previous) === 0
        ? undefined
        : this.playWithOrders(index, oldBefore);
    if (!played) {
      this.put(index, undefined);
      return false;
    }
    renaming.follow(old.made, played.choices.made);
    let entry = this.follow(played, old);
    const place = index + 1;
    this.showLater(index, entry);
    const rejoins =
      mayRejoin &&
      this.asks.length === 0 &&
      place < this.olds.length &&
      !this.loose &&
      this.typedPlaces.every((typed) => typed <= place) &&
      renaming.isEmpty &&
      areEqual(entry.wait, old.wait) &&
      areEqual(storyOf(this.state), storyOf(this.oldState));
    if (rejoins) entry = lightened({ ...entry, delta: deltaOf(before, this.oldState) ?? {} }, entry.to);
    this.put(index, entry);
    return rejoins;
  }

  private showLater(index: number, entry: Entry): void {
    const place = index + 1;
    const isCorrected = index === 0 && !this.correction.insert;
    if (isCorrected || this.asks.length > 0 || this.typedPlaces.includes(place))
      this.report.show(place, entry);
    else this.report.showIfChanged(place, entry, this.olds[index]!);
  }

  /** A wait that now runs past something that orders could see to is given them if the GM has agreed. */
  private playWithOrders(index: number, oldBefore: State): PlayedCommand | undefined {
    const { state } = this;
    const old = this.olds[index]!;
    const played = this.playWhatCan(index, old.command, oldBefore);
    const untended = this.lastStops.filter(({ who }) => needsCare(state, who) && !needsCare(oldBefore, who));
    if (!played || old.command.do !== 'wait' || played.passedStops.length + untended.length === 0)
      return played;
    const stops = newStops({ from: state.clock, to: played.state.clock }, played.passedStops, old);
    const orders = ordersAgainst([...untended, ...stops], old.command, state.rules);
    const keys = Object.keys(orders);
    if (keys.length > 0 && keys.every((key) => this.draft.task.orders?.[key] !== undefined))
      return this.playWhatCan(index, { ...old.command, ...orders }, oldBefore);
    this.report.suggest(orders);
    return played;
  }

  private playWhatCan(index: number, whole: Command, oldBefore: State): PlayedCommand | undefined {
    const { renaming, state } = this;
    const old = this.olds[index]!;
    const earlier: Setting['earlier'] = (id) => {
      const creature = oldBefore.creatures.find((each) => each.id === renaming.oldIdOf(id));
      return creature && { isDown: isDown(creature, oldBefore.rules), token: creature.token };
    };
    const setting = { ...this.settingFor(index, renaming), earlier };
    const { result, leftOut } = salvage(renaming.applyTo(whole), (command) => play(state, command, setting));
    for (const each of leftOut)
      this.report.leaveOut(old, { ...each, who: each.who && renaming.oldIdOf(each.who) }, oldBefore);
    return result;
  }

  private settingFor(index: number, renaming: Renaming): Setting {
    const { from, to, made, landed, unseen } = this.olds[index]!;
    const { clock, rules } = this.state;
    return {
      ...{ place: index + 1, typed: this.draft.typed, loose: this.loose, salt: this.salt },
      kept: this.kept.finder(index, clock, rules.numbers.roundSeconds, renaming.oldIdOf),
      endsAt: clock + to - from,
      made: renaming.madeAgain(made),
      landed: renaming.applyTo(landed),
      unseen,
    };
  }

  /** Takes the new story past a command, and gives its entry. */
  private follow(played: PlayedCommand, old: Entry | undefined): Entry {
    const mark = waitMarkOf(played.recorded, this.state, this.previous, old?.wait?.part);
    const entry = entryOf(this.state, played, mark);
    this.report.passStops(entry, played.passedStops, old);
    if (entry.to > entry.from)
      this.lastStops = entry.events.filter((event) => event.at === entry.to && stopsWait(event, {}));
    [this.state, this.previous, this.asks] = [played.state, entry, played.asks];
    return entry;
  }

  /** Puts an entry, or nothing, in place of an old one. One that has come out the same is not stored again. */
  private put(index: number, entry: Entry | undefined): void {
    if (areEqual(entry, this.olds[index])) return;
    const at = this.correction.index + index;
    const last = this.runs.at(-1);
    const run = last && last.at + last.replaces === at ? last : { at, replaces: 0, entries: [] };
    if (run !== last) this.runs.push(run);
    run.replaces++;
    if (entry) run.entries.push(entry);
  }

  /** A salt that nothing in the log was rolled with. */
  private get freshSalt(): number {
    return sizeOf(this.campaign.undo) + 1;
  }

  /** Whether any of the old entries rolled dice between rounds at a moment, which is their first or their last. */
  private hasDiceAt(moment: number): boolean {
    const { olds } = this;
    const isFirst = moment === olds[0]!.from;
    for (let nth = 0; nth < olds.length; nth++) {
      const old = olds.at(isFirst ? nth : -1 - nth)!;
      if (old.from !== moment || old.to !== moment) return false;
      if (hasDice(old) && !(old === olds[0] && this.correction.replace === null)) return true;
    }
    return false;
  }

  /** Where kept dice have moved to other moments or turns, the generator would give them again for their old ones. */
  private renewSalt(): void {
    const { state, oldState, olds, campaign } = this;
    const draws = new Map(state.creatures.map(({ id, draws: count }) => [id, count]));
    const hasFewerDraws = oldState.creatures.some(({ id, draws: count }) => (draws.get(id) ?? count) < count);
    const hasMovedDice =
      state.clock === oldState.clock
        ? hasFewerDraws && this.hasDiceAt(campaign.state.clock)
        : olds.some((old, index) => (index > 0 || this.correction.insert) && hasDice(old));
    if (hasMovedDice) this.salt = this.freshSalt;
  }
}
