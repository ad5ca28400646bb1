import { deepCopy } from '../base/deep-copy.ts';
import { isDawnRound, nextDawn } from '../base/time.ts';
import type { Creature } from '../campaign/state.ts';
import { FAINTEST } from '../dice/distribution.ts';
import { canCollapse, isDown, nextDue } from '../rules/character.ts';
import { gearEndsAt } from '../rules/gear.ts';
import { betweenActs } from '../rules/pace.ts';
import type { Exposure } from '../rules/types.ts';
import type { Chain } from './chain.ts';
import { uncertain } from './chance.ts';
import { type Fate, Forecast } from './forecast.ts';
import { checkWholeHp, type Rule } from './forked-turn.ts';
import { type Play, SampledTurn } from './sampled-turn.ts';
import type { Stay } from './stay.ts';

/** For one play, in the budget's multiplications: a round, a step between rounds, a copy of its body, and a look at it. */
const ROUND_WORK = 1000;
const STEP_WORK = 3000;
const COPY_WORK = 4000;
const LOOK_WORK = 100;

/**
 * The far side of Wilson's 95% interval, for the least sure chance of an estimate. That is one of a half, unless so
 * few are `alive` that every chance is nearer than that to 0 or to 1.
 */
function marginOf(plays: number, alive: number): number {
  const share = Math.min(0.5, alive / plays);
  const weight = 1.96 ** 2 / plays;
  return (weight * (0.5 - share) + Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4)) / (1 + weight);
}

/** An estimate: the same character is played many times over, and a chance is the share of plays that end so. */
export class PlayedForecast extends Forecast {
  private readonly turn: SampledTurn;
  /** Those that are alive, and still followed. */
  private plays: Play[];
  /** How many were left unconscious on the way. */
  private left: number = 0;

  /** It starts from copies of `plays`, or else from the subject's creature. */
  constructor(chain: Chain, now: number, plays?: readonly Play[]) {
    super(chain, now);
    const { creature, rules, budget } = this.subject;
    const first = {
      body: creature,
      count: creature.paceCount ?? 0,
      hasFallen: isDown(creature, rules),
      used: undefined,
    };
    const models = plays ?? Array<Play>(creature.dead ? 0 : this.subject.plays).fill(first);
    budget.spend(COPY_WORK * models.length);
    this.plays = models.map((play) => ({ ...play, body: deepCopy(play.body) }));
    this.turn = new SampledTurn(this.subject);
  }

  get isOver(): boolean {
    return this.plays.length === 0;
  }

  fork(): Forecast {
    const copy = new PlayedForecast(this.chain, this.now, this.plays);
    copy.left = this.left;
    return copy;
  }

  weigh(valueIn: (body: Creature, hp: number) => number): number {
    return this.plays.reduce((sum, { body }) => sum + valueIn(body, body.hp), 0) / this.subject.plays;
  }

  moveTo(chain: Chain): void {
    this.chain = chain;
    for (const play of this.plays) play.used = undefined;
  }

  apply(rule: Rule): void {
    const moment = { now: this.now, isDawn: false };
    this.forEachPlay((play) => {
      this.subject.budget.spend(STEP_WORK);
      this.turn.start(play, moment);
      rule(play.body, this.turn);
      this.look(play);
    });
  }

  leaveTheFallen(): void {
    const upright = this.plays.filter((play) => !this.isDown(play));
    this.left += this.plays.length - upright.length;
    this.plays = upright;
  }

  fate(): Fate {
    const { plays: all, rules, budget } = this.subject;
    budget.spend(LOOK_WORK * this.plays.length);
    let unhurt = 0;
    let unconscious = this.left;
    for (const play of this.plays) {
      if (!play.hasFallen) unhurt++;
      else if (this.isDown(play)) unconscious++;
    }
    const dead = all - this.left - this.plays.length;
    // What no play showed may still happen, so an estimate is never 0 or 1.
    const shareOf = (count: number): number => uncertain(Math.max(FAINTEST, count / all));
    return {
      standing: shareOf(all - unconscious - dead),
      unconscious: canCollapse(rules) ? shareOf(unconscious) : 0,
      dead: shareOf(dead),
      collapsed: shareOf(all - unhurt),
      margin: marginOf(all, all - dead),
    };
  }

  chancesBy(stepOf: (body: Creature) => number, last: number): number[] {
    const steps = this.plays.map(({ body }) => stepOf(body));
    const length = this.trackLength(steps, last);
    this.subject.budget.spend(LOOK_WORK * length);
    const shares = this.sharesOf(steps);
    return Array.from({ length }, (_, step) => shares[step] ?? 0);
  }

  hp(): Record<number, number> {
    return this.sharesOf(this.plays.map(({ body }) => body.hp));
  }

  protected gearEndsAt(): number {
    return this.isOver ? Infinity : gearEndsAt(this.plays[0]!.body);
  }

  protected endRound(stay: Stay): void {
    this.forEachPlay((play) => this.playRound(play, stay, stay.exposureOf(play.body), this.now));
  }

  /** Each play jumps to the next round in which anything can happen to it. */
  protected waitInSameGear(seconds: number, stay: Stay): void {
    const { roundSeconds } = this;
    const { rules, game } = this.subject;
    const end = this.now + seconds;
    this.forEachPlay((play) => {
      const { body } = play;
      let exposure = stay.exposureOf(body);
      for (let now = this.now + roundSeconds; now <= end; ) {
        // Where a game does not say when something is next due, a quiet round that changes nothing shows it.
        const isQuiet = !game.nextDue && (exposure.level === 0 || this.isBetweenActs(play.count, exposure));
        const before = isQuiet && JSON.stringify(body);
        this.playRound(play, stay, exposure, now);
        if (body.dead) return;
        const idleUntil = before ? this.idleUntil(body, before, now) : now;
        exposure = stay.exposureOf(body);
        const due = nextDue(body, exposure, play.count, stay.orders, now, rules, idleUntil);
        if (exposure.pace) play.count += Math.min(due - roundSeconds, end) - now;
        now = due;
      }
    });
    this.now = end;
  }

  /** How long the round just played would go on doing nothing. `before` is the body as it found it. */
  private idleUntil(body: Creature, before: string, now: number): number {
    const { hasRolled, hasReadClock, hasReadDawn } = this.turn;
    this.subject.budget.spend(COPY_WORK);
    if (hasRolled || hasReadClock || before !== JSON.stringify(body)) return now;
    if (!hasReadDawn) return Infinity;
    return isDawnRound(now, this.roundSeconds) ? now : nextDawn(now);
  }

  private playRound(play: Play, stay: Stay, exposure: Exposure, now: number): void {
    this.subject.budget.spend(ROUND_WORK);
    const acting = this.isBetweenActs(play.count, exposure) ? betweenActs(exposure) : exposure;
    play.count = this.countAfter(play.count, exposure);
    this.turn.start(play, { now, isDawn: isDawnRound(now, this.roundSeconds) });
    stay.playRound(play.body, acting, this.turn);
    this.look(play);
  }

  /** Notes what a rule has just done to a play. */
  private look(play: Play): void {
    if (play.body.dead) return;
    checkWholeHp(play.body, false);
    play.hasFallen ||= isDown(play.body, this.subject.rules);
  }

  private isDown({ body, hasFallen }: Play): boolean {
    return hasFallen && isDown(body, this.subject.rules);
  }

  private forEachPlay(work: (play: Play) => void): void {
    this.turn.given = this.chain.given;
    for (const play of this.plays) work(play);
    this.plays = this.plays.filter(({ body }) => !body.dead);
  }

  private sharesOf(values: readonly number[]): Record<number, number> {
    const counts = new Map<number, number>();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    return Object.fromEntries(
      [...counts].map(([value, count]) => [value, uncertain(count / this.subject.plays)]),
    );
  }
}
