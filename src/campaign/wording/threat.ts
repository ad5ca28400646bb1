import { LEVEL_LABELS, LEVEL_NAMES, type Level } from '../../base/level.ts';
import { signed } from '../../base/words.ts';
import type { Body } from '../../rules/body.ts';
import { saveModifier } from '../../rules/labyrinth-lord/body.ts';
import type { LabyrinthLordRules } from '../../rules/labyrinth-lord/numbers.ts';
import type { Rules } from '../../rules/rules.ts';
import { attackBonus, roundsCounted } from '../../rules/under/attack.ts';
import type { UnderRules } from '../../rules/under/numbers.ts';

/** What the next round holds for a character that faces one level and stands in another, or the same. */
export function threatText(body: Body, facing: Level, around: Level, rules: Rules): string {
  const crossed = facing > around ? `Crossed ${LEVEL_LABELS[facing]}. ` : '';
  if (body.system === 'under') {
    if (facing === 0) return `Defense ${body.bodilyDefense}`;
    const own = rules as UnderRules;
    const bonus = attackBonus(facing, roundsCounted(body.streak, facing, own), own);
    return `${crossed}Next attack ${signed(bonus)} against ${body.bodilyDefense}`;
  }
  const own = rules as LabyrinthLordRules;
  const needed = body.save - saveModifier(body, own);
  if (facing === 0) return `Saves on ${needed}`;
  return `${crossed}Next hit ${own.numbers.emitters[LEVEL_NAMES[facing]]}, saves on ${needed}`;
}
