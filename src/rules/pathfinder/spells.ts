import { regain } from './abilities.ts';
import { LOSSES, type Loss, type PathfinderBody, type PathfinderTurn } from './body.ts';
import { endSickness } from './round.ts';

interface Cure {
  endsSickness: boolean;
  /** What it gives back, in order. */
  restores(body: PathfinderBody): readonly Loss[];
  /** It gives back every point, where the others roll. */
  isWhole?: boolean;
}

export const CURES = {
  'neutralize-poison': { endsSickness: true, restores: () => [] },
  'lesser-restoration': {
    endsSickness: false,
    restores: ({ strengthDamage }) => [strengthDamage > 0 ? 'strengthDamage' : 'constitutionDamage'],
  },
  restoration: { endsSickness: false, restores: () => LOSSES, isWhole: true },
  'remove-radioactivity': { endsSickness: true, restores: () => ['drain', 'strengthDamage'] },
} as const satisfies Record<string, Cure>;

export type Spell = keyof typeof CURES;

export function receiveSpell(body: PathfinderBody, spell: Spell, turn: PathfinderTurn): void {
  const cure: Cure = CURES[spell];
  const losses = cure.restores(body).filter((loss) => body[loss] > 0);
  turn.tell({
    type: 'spell',
    spell,
    hasEffect: losses.length > 0 || (cure.endsSickness && body.sickness > 0),
  });
  if (cure.endsSickness) endSickness(body, spell, turn);
  for (const loss of losses) {
    const points = cure.isWhole ? body[loss] : turn.roll('restore', turn.rules.numbers.spellRestores);
    regain(body, loss, points, spell, turn);
  }
}
