import { nextDawn } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import { certainly, FAINTEST, mixtureOf } from '../dice/distribution.ts';
import { gearEndsAt } from '../rules/gear.ts';
import type { Outlook } from '../rules/odds-hooks.ts';
import type { Snapshot } from './bodies.ts';
import { type Fate, fateOf, hpChancesOf, type IsEnough } from './forecast.ts';
import { ForkedTurn, type TurnHost } from './forked-turn.ts';
import { HpChange } from './hp-change.ts';
import { States } from './states.ts';
import type { Stay } from './stay.ts';
import type { Subject } from './subject.ts';

/** Adding one way's chance to a sum, in the budget's multiplications. */
const SUM_WORK = 20;

const UNHURT = 0;
const WOKEN = 1;
const UNCONSCIOUS = 2;
/** In place of a way's number. */
const UNKNOWN = -1;

const MOST_STATES = 4096;
const MOST_WAYS = 8 * MOST_STATES;
/** The dead arrive after all the states. */
const DEATH = MOST_STATES;

// All stays share these lists, as making them takes longer than a short stay does. Each writes what it later reads.
/** By a state's number: how it stands, its chance, what has come to it in this round, and where its ways lie. */
const kinds = new Int32Array(MOST_STATES);
const chances = new Float64Array(MOST_STATES);
const arriving = new Float64Array(MOST_STATES + 1);
const firstWays = new Int32Array(MOST_STATES);
const endWays = new Int32Array(MOST_STATES);
/** By a way's number: the state that it leads to, and its chance. */
const targets = new Int32Array(MOST_WAYS);
const weights = new Float64Array(MOST_WAYS);

/** Whether exact odds of a stay, from now to the end of an outlook, need no more than a `PlainStay`. */
export function isPlain(subject: Subject, stay: Stay, { end }: Outlook): boolean {
  const { plays, isHpApart, hooks, hasGear, creature } = subject;
  if (plays > 0 || isHpApart || hooks.mergesRepeats || !stay.actsEachRound) return false;
  return !hasGear || gearEndsAt(creature) > end;
}

/**
 * The commonest question, in its simplest case: round after round of one stay, in the same gear, with HP in the state.
 * All there is to carry forward is one chance for each state, so a round is sums in flat lists, and takes a fraction of
 * the time of a `Forecast`'s. Only one can be in use at a time.
 */
export class PlainStay implements TurnHost {
  readonly subject: Subject;
  readonly given: undefined = undefined;
  readonly noChange: HpChange = new HpChange();
  private readonly stay: Stay;
  private readonly states: States;
  private readonly turn: ForkedTurn;
  /** By their states' numbers. */
  private readonly snapshots: Snapshot[] = [];
  private now: number = 0;
  private dawn: number = 0;
  private isOver: boolean = false;
  /** The ways that hold at any time but dawn come first. Any others are written after them, and used at once. */
  private lastingWays: number = 0;

  constructor(subject: Subject, outlook: Outlook, stay: Stay, now: number) {
    this.subject = subject;
    this.stay = stay;
    this.states = new States(subject, outlook);
    this.turn = new ForkedTurn(this);
    this.now = now;
    this.dawn = nextDawn(now);
  }

  /** The fate at the start and after each round, up to one that is enough. It gives none if the lists overflow. */
  fates(rounds: number, isEnough?: IsEnough): Fate[] | undefined {
    const { bodies, creature } = this.subject;
    arriving[DEATH] = 0;
    arriving[creature.dead ? DEATH : this.stateOf(bodies.borrow(bodies.first), false)] = 1;
    let fate = this.arrive();
    const fates = [fate];
    while (fates.length <= rounds && !isEnough?.(fate)) {
      if (!this.isOver) {
        if (!this.passRound()) return undefined;
        fate = this.arrive();
      }
      fates.push(fate);
    }
    return fates;
  }

  /** The chance of being alive after those rounds with each number of HP that is possible. */
  hp(): Record<number, number> {
    const shares = this.snapshots.flatMap((snapshot, state) =>
      chances[state]
        ? { part: certainly(this.subject.bodies.view(snapshot).hp), weight: chances[state] }
        : [],
    );
    return hpChancesOf(mixtureOf(shares), arriving[DEATH]!);
  }

  /** Gives whether there was room. */
  private passRound(): boolean {
    this.now += this.subject.roundSeconds;
    const isDawn = this.now >= this.dawn;
    if (isDawn) this.dawn = nextDawn(this.now);
    const count = this.snapshots.length;
    let sums = count;
    for (let state = 0; state < count; state++) {
      const chance = chances[state]!;
      if (chance === 0) continue;
      let way = firstWays[state]!;
      let end = endWays[state]!;
      if (way === UNKNOWN || isDawn) {
        way = this.lastingWays;
        end = this.writeWays(state, isDawn);
        if (end === UNKNOWN) return false;
      }
      sums += end - way;
      for (; way < end; way++) {
        let share = weights[way]! * chance;
        if (share < FAINTEST) share = FAINTEST;
        arriving[targets[way]!]! += share;
      }
    }
    this.subject.budget.spend(SUM_WORK * sums);
    return true;
  }

  /** Makes what has come to each state its chance. */
  private arrive(): Fate {
    let unhurt = 0;
    let woken = 0;
    let unconscious = 0;
    for (let state = 0, count = this.snapshots.length; state < count; state++) {
      const chance = arriving[state]!;
      arriving[state] = 0;
      chances[state] = chance;
      if (kinds[state] === UNHURT) unhurt += chance;
      else if (kinds[state] === WOKEN) woken += chance;
      else unconscious += chance;
    }
    this.isOver = unhurt + woken + unconscious === 0;
    return fateOf(unhurt, woken, unconscious, arriving[DEATH]!);
  }

  /** Runs the round once for each way that its dice can fall, writes where those lead, and gives where they end, or `UNKNOWN` if they do not fit. */
  private writeWays(state: number, isDawn: boolean): number {
    const { turn, stay, lastingWays: first } = this;
    const { bodies, budget } = this.subject;
    const snapshot = this.snapshots[state]!;
    const { rule } = stay.roundIn(stay.exposureOf(bodies.view(snapshot)));
    let end = first;
    turn.begin({ now: this.now, isDawn }, undefined);
    do {
      if (end === MOST_WAYS || this.snapshots.length === MOST_STATES) return UNKNOWN;
      budget.spend(this.states.runWork + end - first);
      const body = bodies.borrow(snapshot);
      turn.play(rule, body);
      let target = DEATH;
      if (body.dead) bodies.giveBack(body);
      else target = this.stateOf(body, kinds[state] !== UNHURT);
      let way = first;
      while (way < end && targets[way] !== target) way++;
      if (way < end) weights[way]! += turn.weight;
      else {
        targets[end] = target;
        weights[end++] = turn.weight;
      }
    } while (turn.rewind());
    if (!isDawn && !turn.hasReadClock) {
      firstWays[state] = first;
      endWays[state] = this.lastingWays = end;
    }
    return end;
  }

  /** The number of a borrowed copy, which it keeps or gives back. */
  private stateOf(copy: Creature, hadFallen: boolean): number {
    const { states, snapshots } = this;
    const state = states.numberOf(copy, hadFallen);
    if (state < snapshots.length) {
      this.subject.bodies.giveBack(copy);
      return state;
    }
    snapshots.push(this.subject.bodies.keep(copy));
    kinds[state] = states.isDown ? UNCONSCIOUS : hadFallen ? WOKEN : UNHURT;
    arriving[state] = 0;
    firstWays[state] = UNKNOWN;
    return state;
  }
}
