import { CommandContext, type Work, workingCopy } from '../campaign/context.ts';
import { type DiceRequest, DiceSource } from '../campaign/dice-source.ts';
import type { Roll } from '../campaign/event.ts';
import { handle } from '../campaign/execute.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import type { PlanStep } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { distributionOf } from '../dice/distribution.ts';
import { parseDuration } from '../dice/duration.ts';
import { isDown, nextDue } from '../rules/character.ts';
import { ruleSetOf } from '../rules/registry.ts';

/**
 * Odds found by playing every game that the dice allow, with the engine that plays at the table. It is slow, and
 * shares nothing with the real odds, so that it can check them.
 */

/** One way that a campaign of one character may stand. */
export interface PlayedGame {
  state: State;
  weight: number;
  collapsed: boolean;
}

/** The chance of each possible ending, by a name such as "dead" or "hp 12". */
export type Chances = Record<string, number>;

/** Dice that show the chosen results, and then the first that each further roll can have. */
class ChosenDice extends DiceSource {
  weight: number = 1;
  /** Which result each roll took, and how many it could have had. */
  readonly taken: { choice: number; of: number }[] = [];
  /** Set while a die is being rolled until it shows one of some faces. Those then share the whole chance. */
  accepts: ((face: number) => boolean) | undefined;
  private readonly choices: readonly number[];

  constructor(choices: readonly number[]) {
    super(0);
    this.choices = choices;
  }

  override draw({ purpose, dice, check, count }: DiceRequest): Roll[] {
    const { least, chances } = distributionOf({ ...dice, multiplier: 1, bonus: 0 });
    const results = new Map<Roll['shown'], number>();
    let total = 0;
    chances.forEach((chance, at) => {
      const sum = least + at;
      if (this.accepts && !this.accepts(sum)) return;
      const shown = !check ? sum : sum >= check.least && sum <= check.most ? 'pass' : 'fail';
      results.set(shown, (results.get(shown) ?? 0) + chance);
      total += chance;
    });
    return Array.from({ length: count }, () => {
      if (this.taken.length > MOST_ROLLS_IN_A_PLAY) throw TOO_MANY_GAMES;
      const choice = this.choices[this.taken.length] ?? 0;
      const [shown, chance] = [...results][choice]!;
      this.taken.push({ choice, of: results.size });
      this.weight *= chance / total;
      return { purpose, dice: dice.text, shown };
    });
  }
}

const MOST_ROLLS_IN_A_PLAY = 500;
const TOO_MANY_GAMES: unique symbol = Symbol('too many games');

/** Plays into no log, and tells the dice which faces a `pick` accepts. */
class SilentContext extends CommandContext {
  override tell(): void {}

  override inRound(creature: Creature, work: Work): void {
    super.inRound(creature, this.watchingPicks(work));
  }

  override atOnce(creature: Creature, work: Work): void {
    super.atOnce(creature, this.watchingPicks(work));
  }

  private watchingPicks(work: Work): Work {
    const dice = this.dice as ChosenDice;
    return (creature, turn) => {
      const pick = turn.pick.bind(turn);
      turn.pick = (purpose, sides, accepts) => {
        dice.accepts = accepts;
        const face = pick(purpose, sides, accepts);
        dice.accepts = undefined;
        return face;
      };
      work(creature, turn);
    };
  }
}

function* everyPlayOf(before: State, step: PlanStep): Generator<[State, number]> {
  for (let choices: number[] = []; ; ) {
    const dice = new ChosenDice(choices);
    const context = new SilentContext(workingCopy(before), dice);
    handle(context, step);
    yield [context.state, dice.weight];
    const last = dice.taken.findLastIndex(({ choice, of }) => choice + 1 < of);
    if (last < 0) return;
    choices = dice.taken.slice(0, last + 1).map(({ choice }, at) => (at === last ? choice + 1 : choice));
  }
}

/** The part of a wait up to the next round in which anything can happen. */
function nextPartOf(wait: PlanStep & { do: 'wait' }, state: State, end: number): PlanStep {
  const creature = state.creatures[0]!;
  const exposure = new ExposureReader(state).exposure(creature);
  const due = Math.min(
    nextDue(creature, exposure, creature.paceCount ?? 0, wait, state.clock, state.rules),
    state.clock + (creature.steppedFor ?? Infinity),
  );
  return { ...wait, for: `${Math.min(due, end) - state.clock} seconds` };
}

/** The chances after each step, for a state with one character. It stops at the step that would pass `mostPlays`. */
export function chancesByBruteForce(start: State, steps: readonly PlanStep[], mostPlays: number): Chances[] {
  let games: PlayedGame[] = [
    { state: start, weight: 1, collapsed: isDown(start.creatures[0]!, start.rules) },
  ];
  let plays = 0;
  /** Plays on in each living game that `stepIn` has a step for, and merges only games that are identical. */
  const advance = (stepIn: (state: State) => PlanStep | undefined): void => {
    const merged = new Map<string, PlayedGame>();
    for (const game of games) {
      const step = game.state.creatures[0]!.dead ? undefined : stepIn(game.state);
      for (const [state, chance] of step ? everyPlayOf(game.state, step) : [[game.state, 1] as const]) {
        if (step && ++plays > mostPlays) throw TOO_MANY_GAMES;
        const creature = state.creatures[0]!;
        const collapsed = game.collapsed || isDown(creature, state.rules);
        const key = creature.dead ? '' : JSON.stringify([state.clock, { ...creature, draws: 0 }, collapsed]);
        merged.set(key, { state, collapsed, weight: game.weight * chance + (merged.get(key)?.weight ?? 0) });
      }
    }
    games = [...merged.values()];
  };
  const found: Chances[] = [];
  let end = start.clock;
  try {
    for (const step of steps) {
      if (step.do === 'wait') {
        end += parseDuration(step.for, start.rules.numbers.roundSeconds);
        while (games.some(({ state }) => !state.creatures[0]!.dead && state.clock < end))
          advance((state) => (state.clock < end ? nextPartOf(step, state, end) : undefined));
      } else advance(() => step);
      found.push(chancesOf(games));
    }
  } catch (thrown) {
    if (thrown !== TOO_MANY_GAMES) throw thrown;
  }
  return found;
}

export function chancesOf(games: readonly PlayedGame[]): Chances {
  const chances: Chances = {};
  for (const { state, weight, collapsed } of games) {
    const creature = state.creatures[0]!;
    const tracks = Object.entries(ruleSetOf(state.rules).forecasts?.tracks ?? {});
    const endings = creature.dead
      ? ['dead']
      : [
          isDown(creature, state.rules) ? 'unconscious' : 'standing',
          `hp ${creature.hp}`,
          ...tracks.map(([key, track]) => `${key} ${track.stepOf(creature)}`),
        ];
    if (collapsed) endings.push('collapsed');
    for (const ending of endings) chances[ending] = (chances[ending] ?? 0) + weight;
  }
  return chances;
}
