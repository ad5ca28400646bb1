import { openPlan } from '../src/campaign/plan.ts';
import type { State } from '../src/campaign/state.ts';
import type { Fate } from '../src/odds/forecast.ts';
import { fatesOfStaying } from '../src/odds/questions.ts';
import { withoutHooks } from '../src/odds/subject.ts';
import { levelsOf } from '../src/rules/levels.ts';
import { ruleSetOf } from '../src/rules/registry.ts';
import type { Sheet } from '../src/rules/types.ts';
import { beside, checkSame, inTurns, type Row, withMean } from './measure.ts';
import { HEROES } from './stays/heroes.ts';
import { type Losses, peerLosses } from './stays/peer-models.ts';

/** Collapse and death by round, at every level of each game, beside dice-pool-calc. */

const PEER = 'dice-pool-calc';

interface Stay {
  work: string;
  state: State;
  hero: Sheet;
  level: number;
  rounds: number;
}

function staysIn(system: string): Stay[] {
  return HEROES[system]!.flatMap(({ hero, rounds }) => {
    const { state } = openPlan({ rules: system, characters: [hero], steps: [] }, 1);
    const [, ...levels] = levelsOf(state.rules);
    return levels.map(({ label }, place) => {
      const work = `${ruleSetOf(system).label}, ${label}, ${rounds} rounds`;
      return { work, state, hero, level: place + 1, rounds };
    });
  });
}

function unhooked(stay: Stay): Stay {
  return { ...stay, work: `${stay.work}, no hooks`, state: withoutHooks(stay.state) };
}

function rowOf({ work, state, hero, level, rounds }: Stay, speedUp?: number): Row {
  const ours = (): Fate[] => fatesOfStaying(state, hero.name, rounds, level);
  const theirs = (): Losses[] => peerLosses(state.rules.system, hero, level, rounds);
  const [, ...fates] = ours();
  checkSame(
    work,
    fates.flatMap(({ collapsed, dead }) => [collapsed, dead]),
    theirs().flat(),
  );
  const [ourTime, theirTime] = inTurns(ours, theirs);
  return beside(work, ourTime, PEER, theirTime, speedUp);
}

export async function run(): Promise<Row[]> {
  const hooked = Object.keys(HEROES).flatMap((system) => staysIn(system).map((stay) => rowOf(stay, 5)));
  // These come last, because the many shapes of body that they use slow the same code for the rows above.
  const plain = ['starfinder', 'pathfinder'].flatMap(staysIn).map((stay) => rowOf(unhooked(stay)));
  const withTimers = staysIn('under')
    .filter(({ rounds }) => rounds === 10)
    .map((stay) => rowOf(unhooked(stay)));
  return [
    ...withMean('Every level of the four games', hooked, 40),
    ...withMean('Starfinder and Pathfinder, no hooks', plain, 2),
    ...withTimers,
  ];
}
