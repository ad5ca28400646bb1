import type { Level } from '../../base/level.ts';
import type { Save, SaveHappening } from '../d20/saves.ts';
import { LEVEL_LABELS, rowAt, SHARED_SHEET, SUCCESSES } from '../d20/values.ts';
import type { DailySaveHappening, SpellHappening } from '../d20/wording.ts';
import type { Fields, ValuesOf } from '../fields.ts';
import type { Turn } from '../turn.ts';
import type { Body } from '../types.ts';
import type { PathfinderRules } from './numbers.ts';

export const SHEET = {
  ...SHARED_SHEET,
  /** Scores in full health. */
  attributes: {
    type: 'group',
    fields: {
      strength: { type: 'number', min: 1, example: 12, column: { holds: 'score', also: ['str'] } },
      constitution: { type: 'number', min: 1, example: 12, column: { holds: 'score', also: ['con'] } },
    },
  },
} as const satisfies Fields;

const POINTS = { type: 'number', min: 0, default: 0 } as const;

export const TRACKED = {
  drain: { ...POINTS, label: 'Constitution drain' },
  constitutionDamage: POINTS,
  strengthDamage: POINTS,
  /** The level of radiation that they are sick at. */
  sickness: {
    ...POINTS,
    max: LEVEL_LABELS.length,
    options: Object.fromEntries(
      ['Not sick', ...LEVEL_LABELS].map((label, level) => [level, [label] as const]),
    ),
  },
  successes: SUCCESSES,
  /** The change to the Constitution modifier that HP and saves now reflect. */
  modifierShift: { type: 'number', default: 0 },
} as const satisfies Fields;

export type PathfinderBody = Body & ValuesOf<typeof SHEET> & ValuesOf<typeof TRACKED>;

/** What radiation does to abilities, by its key on a body. */
export type Loss = 'drain' | 'constitutionDamage' | 'strengthDamage';
export const LOSSES: readonly Loss[] = ['drain', 'constitutionDamage', 'strengthDamage'];

/** `total` is the loss of that kind afterwards. */
export type PathfinderHappening =
  | SaveHappening
  | DailySaveHappening
  | SpellHappening
  | { type: 'ability-loss'; loss: Loss; points: number; total: number }
  | { type: 'ability-gain'; loss: Loss; points: number; total: number; by: string }
  | { type: 'modifier-shift'; from: number; to: number; hitDice: number; hp: number; maxHp: number }
  | { type: 'sickness'; level: Level }
  | { type: 'sickness-ends'; by: string };

export type PathfinderTurn = Turn<PathfinderRules, PathfinderHappening>;

function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** Drain lowers the score itself. Damage leaves it, and gives -1 for each full 2 points. */
export function shiftOf({ attributes: { constitution }, drain, constitutionDamage }: PathfinderBody): number {
  return modifierOf(constitution - drain) - modifierOf(constitution) - Math.floor(constitutionDamage / 2);
}

/** Brings HP and maximum HP into line with Constitution. */
export function applyShift(body: PathfinderBody): void {
  const shift = shiftOf(body);
  const hp = body.level * (shift - body.modifierShift);
  body.modifierShift = shift;
  body.hp += hp;
  body.maxHp += hp;
}

export function saveAgainst(
  level: Level,
  body: PathfinderBody,
  { numbers }: PathfinderRules,
  bonus: number,
): Save {
  const dc = level > 0 ? rowAt(numbers.dc, level) : 0;
  return { dc, fortitude: body.fortitude, penalty: body.modifierShift, bonus };
}

export function isHelpless({ strengthDamage, attributes }: PathfinderBody): boolean {
  return strengthDamage >= attributes.strength;
}

export function isDown(body: PathfinderBody): boolean {
  return body.hp < 0 || isHelpless(body);
}

/** What a character in this state dies of, if anything. */
export function causeOfDeath(body: PathfinderBody): 'constitution' | 'wounds' | undefined {
  const score = body.attributes.constitution - body.drain;
  if (body.constitutionDamage >= score) return 'constitution';
  return body.hp <= -score ? 'wounds' : undefined;
}
