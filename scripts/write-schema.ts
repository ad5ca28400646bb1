import { writeFileSync } from 'node:fs';
import { planJsonSchema } from '../src/formats/plan-schema.ts';

writeFileSync(
  new URL('../schema/plan.schema.json', import.meta.url),
  `${JSON.stringify(planJsonSchema(), null, 2)}\n`,
);
