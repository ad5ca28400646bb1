import * as z from 'zod';
import { Refusal } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { quote } from '../../base/words.ts';
import { isDown } from '../../rules/character.ts';
import { shapeOf, withDefaults } from '../../rules/fields.ts';
import { actionNamed } from '../../rules/game.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { thosePresent } from '../absence.ts';
import type { CommandContext } from '../context.ts';
import { isInParty } from '../players/party-sight.ts';
import type { Creature, State } from '../state.ts';
import type { DailyCare } from './party-orders.ts';

/**
 * The sickest of the party who are present, and of two who are as sick, the one with the smaller share of their HP.
 * Treating a sickness that is hidden from the players would give it away.
 */
function sickestIn(state: State): Creature | undefined {
  const { rules } = state;
  const sickness = (creature: Creature): number => ruleSetOf(rules).howSick?.(creature, rules) ?? 0;
  return thosePresent(state)
    .filter((creature) => isInParty(creature) && !creature.sicknessHidden && sickness(creature) > 0)
    .sort((a, b) => sickness(b) - sickness(a) || a.hp / a.maxHp - b.hp / b.maxHp)[0];
}

/** Checks an order for daily care, and gives the function that carries out one day of it and says who was treated. */
export function dailyCarer(
  context: CommandContext,
  { action: name, args: given = {}, times = 1, by }: DailyCare,
): () => Creature[] {
  const { state } = context;
  const { rules } = state;
  const game = ruleSetOf(rules);
  const action = actionNamed(game, name);
  if (!game.howSick || !action || (action.kind !== undefined && action.kind !== 'creature'))
    throw new Refusal('not-allowed', `these rules have no ${quote(name)} to give the sickest each day`);
  const fields = action.fields ?? {};
  const schema = z.strictObject(shapeOf(fields, 'written'));
  const args = withDefaults(fields, validate(schema, given, ['dailyCare', 'args']));
  action.check?.(args, rules);
  const canBeGiven = (): boolean =>
    by === undefined || thosePresent(state).some((each) => each.id === by && !isDown(each, rules));
  return () => {
    const treated: Creature[] = [];
    while (treated.length < times && !context.isWaiting) {
      const patient = sickestIn(state);
      if (!patient) break;
      const isGiven = canBeGiven();
      context.tell({ type: 'daily-care', isGiven }, patient);
      if (!isGiven) break;
      context.atOnce(patient, (body, turn) => action.apply(body, args, turn));
      treated.push(patient);
    }
    return treated;
  };
}
