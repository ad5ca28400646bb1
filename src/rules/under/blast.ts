import { parseDice } from '../../dice/notation.ts';
import type { BlastAction } from '../rule-set.ts';
import type { Turn } from '../turn.ts';
import type { UnderBody, UnderHappening } from './body.ts';
import type { UnderRules } from './numbers.ts';
import { BLAST_FIELDS } from './numbers.ts';

export type Blast = UnderRules['numbers']['blast'];

/** The campaign's blast, with whatever this one sets for itself. */
export function blastWith(own: { [Key in keyof Blast]?: Blast[Key] | undefined }, rules: UnderRules): Blast {
  const usual = rules.numbers.blast;
  return {
    radius: own.radius ?? usual.radius,
    band: own.band ?? usual.band,
    bludgeoning: own.bludgeoning ?? usual.bludgeoning,
    fire: own.fire ?? usual.fire,
  };
}

/** What an explosion does at once. Its fallout is the field's business. */
function sufferBlast(body: UnderBody, blast: Blast, turn: Turn<UnderRules>): void {
  for (const type of ['bludgeoning', 'fire'] as const) {
    turn.harm(type, parseDice(blast[type]), { purpose: type, halved: body.immune.includes(type) });
  }
  turn.survives();
}

export const blast: BlastAction<UnderRules, UnderBody, UnderHappening> = {
  kind: 'blast',
  label: 'Nuke',
  title: 'Nuclear blast',
  icon: 'bomb',
  fields: BLAST_FIELDS,
  settings: blastWith,
  apply: sufferBlast,
};
