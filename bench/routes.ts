import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Command, SingleCommand } from '../src/campaign/commands/schema.ts';
import { openPlan, type Plan } from '../src/campaign/plan.ts';
import type { State } from '../src/campaign/state.ts';
import { fieldOf } from '../src/map/field.ts';
import { blankMap, type Square } from '../src/map/game-map.ts';
import { layerOf } from '../src/map/layer.ts';
import { fleeCommand } from '../src/routes/flight.ts';
import { findRoutes } from '../src/routes/route.ts';
import { oddsOfPath } from '../src/routes/walk.ts';
import type { Sheet } from '../src/rules/types.ts';
import { after } from '../tests/support/arbitraries.ts';
import { rockMap, walledMap, withNewDoors } from './field/maps.ts';
import { figure, median, type Row } from './measure.ts';

const SIDE = 561;
const MIDDLE = 280;

/** Six characters, sturdy enough that every round of a long walk still has to be worked out. */
function partyOn(
  rules: Plan['rules'],
  side: number,
  rockShare: number,
  placeOf: (index: number) => Square,
): State {
  const characters = Array.from({ length: 6 }, (_, index): Sheet => {
    const sheet = { name: `Walker ${index}`, hp: 400 + 40 * index };
    if (rules !== 'under') return { ...sheet, save: 4 + index };
    return { ...sheet, bodilyDefense: 18 + 2 * index, attributes: { physique: 14 + index, dexterity: 20 } };
  });
  let seed = 11;
  const rock = Uint8Array.from({ length: side * side }, (_, cell) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Number(Math.floor(cell / side) !== MIDDLE && seed / 2 ** 32 < rockShare);
  });
  return after(
    openPlan({ rules, characters, steps: [] }, 1).state,
    { do: 'add-map', name: 'Waste', map: { ...blankMap(side, side), rock: layerOf(rock, side, side) } },
    ...characters.map(({ name }, index): Command => ({ do: 'place', who: name, at: placeOf(index) })),
  );
}

/** A band of 70 would leave no clear square on a map of this size. */
const FIELD = { do: 'add-source', level: 'severe', band: 69, at: { x: MIDDLE, y: MIDDLE } } as const;

/** A map that no cache has seen, so that its grid and field are part of the time. */
function afresh(state: State): State {
  return { ...state, scenes: structuredClone(state.scenes) };
}

function partyRow(rules: Plan['rules']): Row {
  // At 3 squares a round, from High out through Moderate and Low.
  const state = after(
    partyOn(rules, SIDE, 0, (index) => ({ x: MIDDLE + 120 + index, y: MIDDLE })),
    FIELD,
  );
  const walk = (): unknown =>
    state.creatures.map(({ id, token }) => {
      const path = Array.from({ length: 151 }, (_, step) => ({ x: token!.x + step, y: MIDDLE }));
      return oddsOfPath(state, id, path, 3);
    });
  return figure(`A party of six's odds for a 50-round route, ${rules}`, median(walk), 16);
}

function wayOutRows(name: string, rockShare: number, hasEdge: boolean = false): Row[] {
  const party = partyOn('under', SIDE, rockShare, (index) => ({ x: MIDDLE + 35 * index, y: MIDDLE }));
  const placed = after(party, { ...FIELD, band: hasEdge ? 70 : FIELD.band });
  const state = { ...placed, sources: placed.sources.map((source) => ({ ...source, fallout: true })) };
  return [
    figure(
      `The way out of a 561 x 561 fallout field from its centre, ${name}`,
      median(() => findRoutes(afresh(state), 'Walker 0')),
      50,
    ),
    figure(
      `A party of six's first round of flight from it, ${name}`,
      median(() => fleeCommand(afresh(state))),
      100,
    ),
  ];
}

/** From corner to corner, among sources of every level that cover most of the map. */
function manySourcesRow(side: number, widestBand: number): Row {
  const generator = xoroshiro128plus(0x5bd1e995);
  const between = (least: number, most: number): number => uniformInt(generator, least, most);
  const steps = Array.from(
    { length: 500 },
    (_, nth): SingleCommand => ({
      do: 'add-source',
      level: ['low', 'moderate', 'high', 'severe'][nth % 4]!,
      band: between(1, widestBand),
      at: { x: between(0, side - 1), y: between(0, side - 1) },
    }),
  );
  const party = partyOn('under', side, 0, (index) => ({ x: index, y: 0 }));
  const state = after(party, { do: 'sequence', title: 'Sources', steps });
  const to = { x: side - 1, y: side - 1 };
  const ours = median(() => findRoutes(afresh(state), 'Walker 0', { to }));
  return figure(`A route across ${side} x ${side} with 500 sources`, ours, 200);
}

/** The walls and the rock have been read. The door's change is new each time, and so is the field. */
function doorRow(): Row {
  const map = { ...walledMap(SIDE, 20_000), rock: rockMap('pillars', SIDE).rock };
  const emitters = [{ x: MIDDLE, y: MIDDLE, level: 4, band: 70 }];
  const ours = median(() => fieldOf({ map: withNewDoors(map), emitters, diagonals: 'equal' }), 21);
  return figure('A door changed among 20,000 walls with 10% rock, through to the new field', ours, 16);
}

export async function run(): Promise<Row[]> {
  return [
    partyRow('under'),
    partyRow('labyrinth-lord'),
    ...wayOutRows('open', 0),
    ...wayOutRows('30% rock', 0.3),
    ...wayOutRows('past the edge', 0, true),
    manySourcesRow(200, 3),
    manySourcesRow(SIDE, 10),
    doorRow(),
  ];
}
