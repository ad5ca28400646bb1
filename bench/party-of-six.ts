import { execute } from '../src/campaign/execute.ts';
import type { State } from '../src/campaign/state.ts';
import { exampleState } from '../src/formats/example-campaign.ts';
import { sheetOf } from '../src/rules/character.ts';
import { isValues } from '../src/rules/fields.ts';
import type { Sheet } from '../src/rules/types.ts';

/** What every number on a sheet is multiplied by, from a beginner to a hero at the end of a campaign. */
const SCALES = [0.4, 0.7, 1, 1.25, 1.5, 1.75];

function scaled(value: unknown, scale: number): unknown {
  if (typeof value === 'number') return Math.max(1, Math.round(value * scale));
  if (!isValues(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, scaled(part, scale)]));
}

/** Six characters of any game, from weak to strong, made from those of its example. There is no map. */
export function partyOfSix(system: string): State {
  const example = exampleState(system, 1);
  const characters = SCALES.map((scale, nth): Sheet => {
    const model = example.creatures[(SCALES.length - 1 - nth) % example.creatures.length]!;
    const { speed: _, size: __, gear: ___, ...sheet } = sheetOf(model);
    const hp = Math.round(model.maxHp * scale ** 2);
    return { ...(scaled(sheet, scale) as Sheet), name: `${model.name} x${scale}`, hp, maxHp: hp };
  });
  const empty = { ...example, creatures: [], sources: [], scenes: [], shown: null };
  return execute(empty, { do: 'add', characters }).state;
}
