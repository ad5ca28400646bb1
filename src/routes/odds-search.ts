import { type Level, levelsUpTo } from '../base/level.ts';
import { cellAt, squareAt } from '../map/flood.ts';
import type { Budget } from '../odds/budget.ts';
import { standingIn } from '../odds/course.ts';
import { exposureOn } from '../rules/character.ts';
import type { Wearer } from '../rules/gear.ts';
import type { Ground } from '../rules/types.ts';
import { DoorLayers } from './door-layers.ts';
import { type Exit, exitsOf } from './exits.ts';
import type { Journey } from './journey.ts';
import { legsAlong, steppedUpBy } from './legs.ts';
import { Outfits } from './outfits.ts';
import type { Prospect } from './prospect.ts';
import { type Choice, compareProspects } from './ranking.ts';
import { RoundReach } from './round-reach.ts';
import { enqueue } from './search.ts';
import { pathsBack } from './trails.ts';

/** The cells that one run of rounds leads to, and how the walker stands after it. */
interface Front {
  prospect: Prospect;
  cells: number[];
  before: Front | undefined;
  outfit?: Wearer;
  /** What the latest round counted as: twice its level, and 1 more if it ended clear. */
  kind: number;
  /** The clear rounds since the last that was not. */
  rested: number;
}

/** Chances this close count as equal when one way is dropped for another, and harms this close. */
const NEAR_CHANCE = 0.0005;
const NEAR_HARM = 0.003;
/** A way with less chance than this cannot be better than another by enough to matter. */
const HOPELESS = 0.002;
const LONGEST_TRIAL = 10;
const LONGEST_REST = 12;
/** Where timing matters, a way is not dropped for one that is up to this many rounds ahead or behind. */
const LONGEST_DELAY = 3;
const CLEAR = standingIn(0);

/** Reaching one place and handling one front, in the budget's multiplications. */
const PLACE_WORK = 200;
const FRONT_WORK = 20_000;

/**
 * The search by real odds. It takes fronts best first, and so the first to reach the goal is the best of all. A front
 * gives up each cell that an earlier one holds, if that one also fares as well in a trial stay in every level.
 */
export class OddsSearch {
  private readonly journey: Journey;
  private readonly choice: Choice;
  private readonly budget: Budget;
  private readonly mostRounds: number;
  private readonly layers: DoorLayers;
  private readonly reach: RoundReach;
  private readonly outfits: Outfits;
  private readonly exits: ReadonlyMap<number, Exit>;
  private readonly start: Prospect;
  private readonly holders = new Map<number, Front[]>();
  /** The levels of the map, each with the length of its trial. */
  private readonly trials: [ground: Ground, rounds: number][];
  /** Whether a long rest mends anything that one clear round does not. */
  private readonly restsHelp: boolean;
  /** Whether it matters when a stay begins, as in a game whose rules read the clock. */
  private readonly timingMatters: boolean;

  /** It offers each better way that it finds to `choice`, which so holds the best yet if the budget runs out. */
  constructor(journey: Journey, start: Prospect, choice: Choice, mostRounds: number, budget: Budget) {
    const { state, creature, doors } = journey;
    this.journey = journey;
    this.start = start;
    this.exits = exitsOf(journey);
    this.choice = choice;
    this.mostRounds = mostRounds;
    this.budget = budget;
    this.layers = new DoorLayers(doors, budget);
    this.reach = new RoundReach(this.layers.terrain, false, doors.shut.length > 0 ? this.layers : undefined);
    this.outfits = new Outfits(state, creature, mostRounds);
    const worst = doors.terrain(doors.shut).levels.reduce((most, level) => Math.max(most, level), 0);
    this.trials = levelsUpTo(worst)
      .slice(1)
      .map((level) => [standingIn(level), this.trialLength(level)]);
    this.restsHelp = this.trials.some(([ground]) => {
      const paused = start.after(ground).after(CLEAR);
      const rested = paused.along(Array(LONGEST_REST).fill({ ground: CLEAR }));
      return !this.faresAsWell(paused, rested);
    });
    const soonest = start.after(CLEAR);
    this.timingMatters = Array.from({ length: LONGEST_DELAY }).some((_, nth) => {
      const delayed = soonest.along(Array(nth + 1).fill({ ground: CLEAR }));
      return (
        !this.faresAsWell(soonest, delayed) ||
        (this.outfits.lastChange === 0 && !this.faresAsWell(delayed, soonest))
      );
    });
  }

  run(): void {
    const { state, creature, speed, firstMove } = this.journey;
    const steppedUp = steppedUpBy(creature, state);
    const cells = [cellAt(this.layers.terrain, creature.token!.x, creature.token!.y)];
    const queue: Front[] = [{ prospect: this.start, cells, before: undefined, kind: 1, rested: 0 }];
    for (let front = queue.pop(); front; front = queue.pop()) {
      if (!this.isWorthFollowing(front.prospect)) continue;
      // A round that is under way is no match for a fresh one from the same square.
      if (front.before || (steppedUp === 0 && firstMove === speed)) front.cells = this.claim(front);
      if (front.cells.length === 0 || front.prospect.rounds >= this.mostRounds) continue;
      const outfit = this.outfits.wornIn(front.prospect.rounds);
      this.reach.spread(front.cells, front.before ? speed : firstMove, front.before ? 0 : steppedUp, outfit);
      this.budget.spend(FRONT_WORK + PLACE_WORK * this.reach.count);
      for (const next of this.frontsAfter(front, outfit)) {
        this.offer(next);
        enqueue(queue, next, (a, b) => compareProspects(a.prospect, b.prospect));
      }
    }
  }

  private isWorthFollowing(prospect: Prospect): boolean {
    const { best } = this.choice;
    return !best || (prospect.standing > HOPELESS && compareProspects(prospect, best.prospect) < 0);
  }

  private groundAt(place: number): Ground {
    return {
      here: this.layers.terrain.levels[this.reach.cellAt(place)]!,
      crossed: this.reach.crossedAt(place),
    };
  }

  private kindAt(place: number, outfit: Wearer): number {
    const { level, endsClear } = exposureOn(outfit, this.groundAt(place));
    return 2 * level + Number(endsClear);
  }

  /** Sorts the places that a round has reached by what it counts as. */
  private frontsAfter(before: Front, outfit: Wearer): Front[] {
    const found = new Map<number, { ground: Ground; cells: Set<number> }>();
    const mayGainByWaiting = this.timingMatters || this.isBeforeBetterGear(before.prospect);
    for (let place = 0; place < this.reach.count; place++) {
      const kind = this.kindAt(place, outfit);
      const cell = this.reach.cellAt(place);
      // One more round of the same radiation, only to be where they could be already, gains nothing but time.
      if (!mayGainByWaiting && kind === before.kind && kind > 1 && this.holders.get(cell)?.includes(before))
        continue;
      if (!found.has(kind)) found.set(kind, { ground: this.groundAt(place), cells: new Set() });
      found.get(kind)!.cells.add(cell);
    }
    return [...found]
      .map(([kind, { ground, cells }]) => ({
        ...{ before, outfit, kind, cells: [...cells] },
        prospect: before.prospect.after(ground),
        rested: kind === 1 ? before.rested + 1 : 0,
      }))
      .filter(({ prospect }) => this.isWorthFollowing(prospect));
  }

  /** The cells of a front that are at the goal or, failing that, at the open edge that is nearest to the clear. */
  private endsOf({ cells }: Front): number[] {
    const { goal } = this.journey;
    const { terrain, cellCount } = this.layers;
    if (!('level' in goal))
      return cells.filter((cell) => cell % cellCount === cellAt(terrain, goal.x, goal.y));
    const arrived = cells.filter((cell) => terrain.levels[cell]! <= goal.level);
    if (arrived.length > 0 || this.exits.size === 0) return arrived;
    const leftFrom = (cell: number): number => this.exits.get(cell % cellCount)?.left ?? Infinity;
    const least = cells.reduce((most, cell) => Math.min(most, leftFrom(cell)), Number.MAX_VALUE);
    return cells.filter((cell) => leftFrom(cell) === least);
  }

  private offer(front: Front): void {
    const { journey, reach } = this;
    const { terrain, cellCount } = this.layers;
    const ends = this.endsOf(front);
    if (ends.length === 0 || !this.isWorthFollowing(front.prospect)) return;
    this.budget.spend(FRONT_WORK * front.prospect.rounds);
    const trails = pathsBack(
      front,
      ends,
      journey,
      reach,
      ({ kind, outfit }, place) => this.kindAt(place, outfit!) === kind,
    );
    const legs = legsAlong(
      journey,
      trails.map((cells) => cells.map((cell) => squareAt(terrain, cell % cellCount))),
    );
    if (legs) this.choice.offer(legs, this.start.along(legs));
  }

  /** Records the cells where no earlier front does as well, and gives them. */
  private claim(front: Front): number[] {
    const verdicts = new Map<Front, boolean>();
    const beats = (other: Front): boolean => {
      if (!verdicts.has(other)) verdicts.set(other, this.isAsGood(other, front));
      return verdicts.get(other)!;
    };
    return front.cells.filter((cell) => {
      const held = this.holders.get(cell) ?? [];
      this.budget.spend(PLACE_WORK * (2 + held.length));
      // To be there with no door opened is at least as good as with any.
      const withDoorsShut = this.holders.get(cell % this.layers.cellCount);
      if (held.some(beats) || (withDoorsShut !== held && withDoorsShut?.some(beats))) return false;
      held.push(front);
      this.holders.set(cell, held);
      return true;
    });
  }

  private isAsGood(earlier: Front, later: Front): boolean {
    const [a, b] = [earlier.prospect, later.prospect];
    if (a.harm > b.harm + 1e-9) return false;
    if (Math.min(a.rounds, this.outfits.lastChange) > b.rounds) return false;
    if (a.rounds < b.rounds && this.isBeforeBetterGear(a)) return false;
    if (this.timingMatters && a.rounds !== b.rounds && Math.abs(a.rounds - b.rounds) <= LONGEST_DELAY)
      return false;
    const mayStillMend = this.restsHelp && b.harm > 0;
    if (mayStillMend && Math.min(later.rested, LONGEST_REST) > earlier.rested) return false;
    return this.faresAsWell(a, b);
  }

  private isBeforeBetterGear({ rounds }: Prospect): boolean {
    return this.outfits.improves && rounds < this.outfits.lastChange;
  }

  private faresAsWell(one: Prospect, other: Prospect): boolean {
    return this.trials.every(([ground, rounds]) => {
      for (let round = 0, [a, b] = [one, other]; round < rounds && b.standing > NEAR_CHANCE; round++) {
        [a, b] = [a.after(ground), b.after(ground)];
        if (a.standing < b.standing - NEAR_CHANCE || a.harm > b.harm + NEAR_HARM) return false;
      }
      return true;
    });
  }

  /** Long enough to fell most, which brings out whatever a way has worn down. */
  private trialLength(level: Level): number {
    let prospect = this.start.after(standingIn(level));
    while (prospect.rounds < LONGEST_TRIAL && prospect.standing > 0.5)
      prospect = prospect.after(standingIn(level));
    return prospect.rounds;
  }
}
