import { compareHelp, oddsOfOuting } from '../src/routes/outing-odds.ts';
import { sheetOf } from '../src/rules/character.ts';
import { levelName, levelsOf } from '../src/rules/levels.ts';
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
    const exposed = after(party, { do: 'add-source', level: levelName(party.rules, 1), band: 2, at: to });
    const characters = [1, 2, 3].flatMap((nth) =>
      party.creatures.map((each) => {
        const hp = each.hp + 7 * nth;
        return { ...sheetOf(each), name: `${each.name} ${nth}`, hp, maxHp: hp };
      }),
    );
    const crowd = after(exposed, { do: 'add', characters });
    const month = after(
      exposed,
      { do: 'set', who: party.creatures.map(({ id }) => id), to: { maxHp: 400, hp: 400 } },
      { do: 'edit-map', pace: '1 day' },
    );
    const once = (work: () => unknown): number => median(work, 1, 0);
    return [
      figure(
        `"Too deadly?" for six on ${name}, ${system}, the slowest of 8 cases`,
        slowest(oddsOfOuting, 5),
        250,
      ),
      figure('The same with every item and cure side by side', slowest(compareHelp, 1), 2000),
      figure(
        'Every item and cure for 24, in the mildest level',
        once(() => compareHelp(crowd, question)),
        2000,
      ),
      figure(
        'Thirty days there for six with 400 HP, the slower of the two questions',
        Math.max(
          ...[oddsOfOuting, compareHelp].map((ask) => once(() => ask(month, { ...question, rounds: 30 }))),
        ),
        2000,
      ),
    ];
  });
}
