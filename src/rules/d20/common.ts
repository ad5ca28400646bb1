import { signed } from '../../base/words.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Turn } from '../turn.ts';
import type { Orders, RulesWith } from '../types.ts';
import { type D20Body, type D20Numbers, type D20Rulings, LEVEL_LABELS } from './values.ts';

export type D20Rules = RulesWith<D20Rulings, D20Numbers>;

/** The keys that both rule sets declare alike. */
export const COMMON = {
  levels: LEVEL_LABELS,
  defaults: { diagonals: 'alternating', deathAt: null },
  immunities: ['poison', 'radiation'],
  feels: ({ immune }) => (immune.some((kind) => kind === 'radiation' || kind === 'poison') ? 'none' : 'all'),
  sourcesIgnoreWalls: ({ rulings }) => rulings.walls === 'pass',
  orders: {
    rest: {
      type: 'boolean',
      optional: true,
      example: false,
      label: 'In bed all day, and mending twice as fast',
    },
  },
  sheetSummary: ({ level = 1, fortitude }) => [`Level ${level}`, `Fort ${signed(fortitude as number)}`],
} as const satisfies Partial<RuleSet<D20Rules, D20Body>>;

export const WALKER_FLAGS = {
  fortitude: { path: ['fortitude'], label: 'Fortitude save bonus', min: -20 },
  level: { path: ['level'], label: 'character level', min: 1 },
} as const;

export const SAVE_ROLLS = {
  save: { label: 'Fortitude save', isCheck: true, outward: true, secretTarget: true },
  dailySave: { label: 'Daily save', isCheck: true, secretTarget: true },
} as const;

/** The HP that a dawn gives back. */
export function sleep(body: D20Body, { rest }: Orders, turn: Pick<Turn<D20Rules>, 'rules' | 'heal'>): void {
  const { sleepHeals, bedHeals } = turn.rules.numbers;
  const hp = body.level * (rest ? bedHeals : sleepHeals);
  if (hp > 0 && body.hp < body.maxHp) turn.heal(rest ? 'bed' : 'sleep', hp);
}
