import { named } from '../../base/named.ts';
import { parseDice } from '../../dice/notation.ts';
import type { CreatureAction } from '../rule-set.ts';
import type { LabyrinthLordBody, LabyrinthLordHappening } from './body.ts';
import { type LabyrinthLordRules, SPELLS, type Spell, type Symptom } from './numbers.ts';
import { receiveSpell, sufferHit } from './sickness.ts';
import { endSymptoms, gainSymptom, mend } from './symptoms.ts';
import { SPELL_LABELS } from './wording.ts';

type SymptomArgs = { symptom: string; remove?: boolean };

function rowOf({ symptom }: SymptomArgs, rules: LabyrinthLordRules): Symptom {
  return named(rules.numbers.symptomTable, symptom, 'symptom');
}

export const actions: Record<
  string,
  CreatureAction<LabyrinthLordRules, LabyrinthLordBody, LabyrinthLordHappening>
> = {
  hit: {
    label: 'Hit',
    icon: 'bolt',
    key: 'h',
    dialogTitle: 'Hit with radiation',
    description: 'Each target saves once for every die.',
    title: ({ dice }) => `${dice} of radiation`,
    fields: {
      dice: {
        type: 'dice',
        label: 'Damage',
        example: '2d6',
        suggestions: ['1d6', '2d6', '3d6', '4d6', '5d6', '6d6', '8d6'],
      },
    },
    apply: (body, { dice }: { dice: string }, turn) => sufferHit(body, parseDice(dice), turn),
  },
  mend: {
    label: 'Mend',
    title: 'Mending',
    apply: (body, _, turn) => mend(body, turn),
    offers: ({ bledRounds }) => (bledRounds === null ? [] : [{ label: 'Mend', group: 'Cure', urgent: true }]),
  },
  cast: {
    label: 'Cast',
    title: ({ spell }: { spell: Spell }) => SPELL_LABELS[spell],
    fields: { spell: { type: 'choice', choices: SPELLS } },
    apply: (body, { spell }: { spell: Spell }, turn) => receiveSpell(body, spell, turn),
    offers: () => SPELLS.map((spell) => ({ label: SPELL_LABELS[spell], group: 'Cure', args: { spell } })),
  },
  symptom: {
    label: 'Symptom',
    notInPlans: true,
    fields: { symptom: { type: 'text' }, remove: { type: 'boolean', optional: true } },
    check: rowOf,
    apply(body, args: SymptomArgs, turn) {
      const row = rowOf(args, turn.rules);
      if (args.remove) endSymptoms(body, ({ id }) => id === row.id, turn);
      else gainSymptom(body, row, turn);
    },
    offers: ({ symptoms }, rules) =>
      rules.numbers.symptomTable.map(({ id, name }) => {
        const isOn = symptoms.includes(id);
        return { label: name, group: 'Symptoms', isOn, args: { symptom: id, remove: isOn } };
      }),
  },
};
