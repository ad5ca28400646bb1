import { compareHelp, oddsOfOuting } from '../src/routes/outing-odds.ts';
import { levelsOf } from '../src/rules/levels.ts';
import { after } from '../tests/support/arbitraries.ts';
import { dungeonPlace } from './fog-walk.ts';
import { figure, median, type Row } from './measure.ts';
import { partyOfSix } from './party-of-six.ts';

/** Six cross a dungeon with its doors shut to a source of each level, and stay beside it for five rounds. */
export async function run(): Promise<Row[]> {
  const { name, map, from, to } = await dungeonPlace();
  const shut = { ...map, doors: map.doors.map((door) => ({ ...door, open: false })) };
  const question = { from, to, rounds: 5 };
  return ['under', 'labyrinth-lord', 'starfinder', 'pathfinder'].flatMap((system) => {
    const party = after(partyOfSix(system), { do: 'add-map', name: 'Dungeon', map: shut });
    // Those who are likely to live take longest to work out, since their longest stay has to be found.
    const tough = after(party, {
      do: 'set',
      who: party.creatures.map(({ id }) => id),
      to: { maxHp: 150, hp: 150 },
    });
    const states = levelsOf(party.rules)
      .slice(1)
      .flatMap(({ name: level }) => [
        after(party, { do: 'add-source', level, band: 3, at: to }),
        after(tough, { do: 'add-source', level, band: 1, at: { ...to, x: to.x + 1 } }),
      ]);
    const slowest = (ask: typeof oddsOfOuting | typeof compareHelp, runs: number): number =>
      Math.max(...states.map((state) => median(() => ask(state, question), runs, 0)));
    return [
      figure(
        `"Too deadly?" for six on ${name}, ${system}, the slowest of 8 cases`,
        slowest(oddsOfOuting, 5),
        250,
      ),
      figure('The same with every item and cure side by side', slowest(compareHelp, 1), 2000),
    ];
  });
}
