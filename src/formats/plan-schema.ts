import * as z from 'zod';
import { planSchema } from '../campaign/plan.ts';
import { labyrinthLordRulesSchema } from '../rules/labyrinth-lord/numbers.ts';
import { SHEET_SCHEMAS } from '../rules/sheet.ts';
import { underRulesSchema } from '../rules/under/numbers.ts';

/** The same shape with every key optional at every depth, as a house rule lists only what it changes. */
function optionalThroughout(schema: z.ZodType): z.ZodType {
  if (!(schema instanceof z.ZodObject)) return schema.optional();
  const keys = Object.entries(schema.shape).map(([key, value]) => [key, optionalThroughout(value)]);
  return z.strictObject(Object.fromEntries(keys)).optional();
}

/** The JSON Schema of a plan, for editors. It is published as `hotzone/plan.schema.json`. */
export function planJsonSchema(): object {
  const plans = [underRulesSchema, labyrinthLordRulesSchema].map(({ shape }) =>
    planSchema.extend({
      rules: shape.system,
      rulings: optionalThroughout(shape.rulings),
      numbers: optionalThroughout(shape.numbers),
      characters: z.array(SHEET_SCHEMAS[shape.system.value]),
    }),
  );
  return z.toJSONSchema(z.union(plans).meta({ title: 'Hotzone plan' }), { io: 'input', reused: 'ref' });
}
