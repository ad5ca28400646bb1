import * as z from 'zod';
import { planStepsSchema } from '../campaign/commands/check-command.ts';
import { planSchema } from '../campaign/plan.ts';
import { shapeOf } from '../rules/fields.ts';
import type { Game } from '../rules/game.ts';
import { allRuleSets } from '../rules/registry.ts';

/** The JSON Schema of a plan, for editors. That of the shipped games is published as `hotzone/plan.schema.json`. */
export function planJsonSchema(games: readonly Game[] = allRuleSets()): object {
  const plans = games.map((game) =>
    planSchema.extend({
      rules: z.literal(game.id),
      rulings: z.strictObject(shapeOf(game.rulingFields, 'changes')).optional(),
      numbers: z.strictObject(shapeOf(game.numberFields, 'changes')).optional(),
      characters: z.array(game.sheetSchema),
      steps: planStepsSchema(game),
    }),
  );
  return z.toJSONSchema(z.union(plans).meta({ title: 'Hotzone plan' }), { io: 'input', reused: 'ref' });
}
