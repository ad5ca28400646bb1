import { type Level, levelsUpTo } from '../base/level.ts';
import type { Creature, State } from '../campaign/state.ts';
import { certainly, meanOf } from '../dice/distribution.ts';
import { setGear, type Wearer, wornBy } from '../rules/gear.ts';
import { topLevel } from '../rules/levels.ts';
import type { Buildup, RoundDamage } from '../rules/odds-hooks.ts';
import type { Exposure } from '../rules/types.ts';
import { Budget, unlessTooLarge } from './budget.ts';
import type { Outcome } from './chain.ts';
import { unlessImmune, withCourses } from './course.ts';
import { Keys } from './keys.ts';
import { ordinaryRound, playedDamages, TOO_MUCH, type WalkedRound } from './played-damage.ts';
import { Stay } from './stay.ts';
import { hooksOf, withoutHooks } from './subject.ts';
import { WholeBodies } from './whole-body.ts';

/** Setting up one round's chain, in the budget's multiplications. */
const ROUND_WORK = 40_000;
/** The work that a walk's damage may take to be exact, in seconds, and the rounds that are played if that is too little. */
const WALK_SECONDS = 0.15;
const WALK_PLAYS = 10_000;
/** A search needs only a rough figure. */
const SEARCH_PLAYS = 200;

interface RoundRun {
  /** On average. */
  hpLost: number;
  /** The likeliest way to live through the round. */
  after: Creature;
  /** Every way for it to end, with HP put back. One that kills leaves the creature as it was. */
  ends(): { chance: number; body: Creature }[];
}

/** What one round does to a creature. */
export function runRound(
  state: State,
  creature: Creature,
  exposure: Exposure,
  budget: Budget = new Budget(TOO_MUCH),
): RoundRun {
  const moment = ordinaryRound(state);
  budget.spend(ROUND_WORK);
  return withCourses(
    withoutHooks(state),
    creature,
    { rounds: 1 },
    (courses) => {
      const { chain } = courses;
      const { bodies } = chain.subject;
      const node = chain.nodeLike(bodies.first, false);
      const stay = new Stay(chain.subject.game, (body) => unlessImmune(body, chain.subject, exposure));
      const { outcomes } = chain.transition(node, chain.roundOf(node, stay).rule, moment);
      const start = certainly(creature.hp);
      let hpLost = 0;
      let likeliest: Outcome | undefined;
      for (const outcome of outcomes) {
        const { weight, change, hp, next } = outcome;
        const left = chain.subject.isHpApart
          ? meanOf(change.withoutDeath().applyTo(start, 0, budget).hp)
          : hp;
        hpLost += weight * (creature.hp - left);
        if (next && weight > (likeliest?.weight ?? 0)) likeliest = outcome;
      }
      const bodyAfter = (outcome: Outcome | undefined): Creature => {
        const after = { ...creature };
        if (outcome?.next) bodies.copyInto(after, outcome.next.snapshot);
        after.hp = creature.hp;
        return after;
      };
      const ends: RoundRun['ends'] = () =>
        outcomes.map((outcome) => ({ chance: outcome.weight, body: bodyAfter(outcome) }));
      return { hpLost, after: bodyAfter(likeliest), ends };
    },
    budget,
  );
}

/** A body that some run of rounds leads to, with what has been found out about its next round at each level. */
interface Walker {
  body: Creature;
  buildup: NonNullable<Buildup>;
  inGear: Map<Wearer, Findings>;
}

interface MeasuredRound {
  damage: number;
  after: Walker;
  ends: RoundRun['ends'];
  chances?: Map<Walker, number>;
}

interface Findings {
  body: Creature;
  rounds: (MeasuredRound | undefined)[];
  /** What it would lose in a round with no radiation, such as by bleeding. */
  lossAnyway: number;
}

/** A creature in other gear. */
export function wearing(creature: Creature, outfit: Wearer): Creature {
  const copy = { ...creature };
  setGear(copy, wornBy(outfit));
  return copy;
}

/**
 * Finds what rounds cost by running them. Each starts from the likeliest end of the one before, with HP put back, so
 * that whatever a game builds up from round to round is counted.
 */
class MeasuredDamage {
  /** Whether a search has used up the work. */
  isSpent: boolean = false;
  private readonly start: Buildup;
  private readonly state: State;
  private readonly budget: Budget;
  private readonly bodies: WholeBodies;
  private readonly keys = new Keys();
  private readonly byKind: Walker[] = [];

  constructor(state: State, creature: Creature, seconds: number) {
    this.state = state;
    this.budget = new Budget(TOO_MUCH, seconds);
    const bare = wearing(creature, {});
    this.bodies = new WholeBodies(bare, 'apart');
    this.start = this.walkerOf(bare).buildup;
  }

  /** What has built up in one outfit carries over to the next. */
  inGear(outfit: Wearer): RoundDamage {
    return {
      start: this.start,
      damage: (level, buildup) => (level === 0 ? 0 : this.round(outfit, level, buildup).damage),
      after: (level, buildup) => this.round(outfit, level, buildup).after.buildup,
    };
  }

  /** The same for a search. Once the work runs out, a round not yet run costs what a first one does in play, and builds up nothing. */
  roughlyInGear(outfit: Wearer): RoundDamage {
    const played: number[] = [];
    const firstRound = (level: Level): number =>
      playedDamages(this.state, this.byKind[0]!.body, [{ outfit, level, acts: true }], SEARCH_PLAYS)[0]!;
    const roundOf = (level: Level, buildup: Buildup): MeasuredRound | undefined => {
      if (this.isSpent) return this.byKind[buildup!.kind]!.inGear.get(outfit)?.rounds[level];
      const round = unlessTooLarge(() => this.round(outfit, level, buildup));
      this.isSpent = !round;
      return round;
    };
    return {
      start: this.start,
      damage(level, buildup) {
        const round = level === 0 ? { damage: 0 } : roundOf(level, buildup);
        if (!round) played[level] ??= firstRound(level);
        return round?.damage ?? played[level]!;
      },
      after: (level, buildup) => roundOf(level, buildup)?.after.buildup ?? buildup,
    };
  }

  /** Follows every way that each round can end, and not only the likeliest. */
  along(rounds: readonly WalkedRound[]): number[] {
    let walkers = new Map([[this.byKind[0]!, 1]]);
    return rounds.map(({ outfit, level, acts }) => {
      if (!acts) return 0;
      const next = new Map<Walker, number>();
      let damage = 0;
      for (const [walker, chance] of walkers) {
        const round = this.round(outfit, level, walker.buildup);
        if (level > 0) damage += chance * round.damage;
        round.chances ??= this.chancesAfter(round);
        for (const [after, share] of round.chances) next.set(after, (next.get(after) ?? 0) + chance * share);
      }
      walkers = next;
      return damage;
    });
  }

  private chancesAfter({ ends }: MeasuredRound): Map<Walker, number> {
    const chances = new Map<Walker, number>();
    for (const { chance, body } of ends()) {
      const walker = this.walkerOf(wearing(body, {}));
      chances.set(walker, (chances.get(walker) ?? 0) + chance);
    }
    return chances;
  }

  private walkerOf(body: Creature): Walker {
    this.bodies.addKey(body, this.keys);
    // No body is known to fare better than another, so each is a kind of its own.
    const kind = this.keys.finish();
    this.byKind[kind] ??= { body, buildup: { kind, rounds: 0 }, inGear: new Map() };
    return this.byKind[kind];
  }

  private round(outfit: Wearer, level: Level, buildup: Buildup): MeasuredRound {
    const { state, budget } = this;
    const walker = this.byKind[buildup!.kind]!;
    let found = walker.inGear.get(outfit);
    if (!found) {
      const body = wearing(walker.body, outfit);
      found = {
        body,
        rounds: [],
        lossAnyway: runRound(state, body, { level: 0, endsClear: false }, budget).hpLost,
      };
      walker.inGear.set(outfit, found);
    }
    if (!found.rounds[level]) {
      const { hpLost, after, ends } = runRound(state, found.body, { level, endsClear: level === 0 }, budget);
      const damage = Math.max(0, hpLost - found.lossAnyway);
      found.rounds[level] = { damage, after: this.walkerOf(wearing(after, {})), ends };
    }
    return found.rounds[level];
  }
}

/** What rounds of radiation are expected to cost one creature, in each of `outfits`. Levels are as gear counts them. */
export function roundDamagesOf(state: State, creature: Creature, outfits: readonly Wearer[]): RoundDamage[] {
  const hooks = hooksOf(state.rules);
  if (hooks.roundDamage)
    return outfits.map((outfit) => hooks.roundDamage!(wearing(creature, outfit), state.rules));
  const measured = new MeasuredDamage(state, creature, 3);
  return outfits.map((outfit) => measured.inGear(outfit));
}

/** The expected damage of each round of one walk: exact if that is not too much work, and otherwise by play. */
export function damagesAlong(
  state: State,
  creature: Creature,
  rounds: readonly WalkedRound[],
): { damages: number[]; isEstimated: boolean } {
  const exact = hooksOf(state.rules).roundDamage
    ? damagesByHook(state, creature, rounds)
    : unlessTooLarge(() => new MeasuredDamage(state, creature, WALK_SECONDS).along(rounds));
  return { damages: exact ?? playedDamages(state, creature, rounds, WALK_PLAYS), isEstimated: !exact };
}

function damagesByHook(state: State, creature: Creature, rounds: readonly WalkedRound[]): number[] {
  const outfits = [...new Set(rounds.map(({ outfit }) => outfit))];
  const byOutfit = roundDamagesOf(state, creature, outfits);
  let buildup = byOutfit[0]?.start ?? null;
  return rounds.map(({ outfit, level, acts }) => {
    if (!acts) return 0;
    const damages = byOutfit[outfits.indexOf(outfit)]!;
    const damage = damages.damage(level, buildup);
    buildup = damages.after(level, buildup);
    return damage;
  });
}

/**
 * Round damages for a search, which cannot keep every body apart: one that counts its rounds is never the same twice.
 * Two count as one if every stay of up to `rounds` in one level costs them the same. `seconds` bounds the exact work.
 */
export function damagesForSearch(
  state: State,
  creature: Creature,
  outfits: readonly Wearer[],
  rounds: number,
  seconds: number,
): RoundDamage[] {
  if (hooksOf(state.rules).roundDamage) return roundDamagesOf(state, creature, outfits);
  const measured = new MeasuredDamage(state, creature, seconds);
  const all = outfits.map((outfit) => measured.roughlyInGear(outfit));
  const levels = levelsUpTo(topLevel(state.rules));
  const byCosts = new Map<string, Buildup>();
  const known = new Map<Buildup, Buildup>();
  const merge = (buildup: Buildup): Buildup => {
    if (known.has(buildup)) return known.get(buildup)!;
    const costs: string[] = [];
    for (const damages of all) {
      for (const level of levels.slice(1)) {
        for (let round = 0, at = buildup; round < rounds; round++, at = damages.after(level, at))
          costs.push(damages.damage(level, at).toFixed(9));
      }
    }
    const key = costs.join();
    if (!byCosts.has(key)) byCosts.set(key, buildup);
    known.set(buildup, byCosts.get(key)!);
    return byCosts.get(key)!;
  };
  const start = merge(all[0]!.start);
  const buildsUp = all.some(({ after }) => levels.some((level) => merge(after(level, start)) !== start));
  // Where nothing builds up, or too much to follow, saying so lets the search drop ways sooner.
  if (!buildsUp || measured.isSpent)
    return all.map(({ damage }) => ({
      start: null,
      damage: (level) => damage(level, start),
      after: () => null,
    }));
  return all.map(({ damage, after }) => ({
    start,
    damage,
    after: (level, buildup) => merge(after(level, buildup)),
  }));
}
