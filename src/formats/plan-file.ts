import { refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { InvalidValue } from '../base/validate.ts';
import type { Plan } from '../campaign/plan.ts';
import { respelt } from './plan-spelling.ts';
import { parsePlanYaml } from './plan-yaml.ts';
import { utf8Text } from './utf8.ts';

const LARGEST_PLAN_BYTES = 5_000_000;

/** Reads a plan from YAML or JSON and hands it to `use`, which checks it. Any fault in it is given its line. */
export function withPlan<T>(bytes: Uint8Array, use: (plan: Plan) => T): T {
  refuseAbove(LARGEST_PLAN_BYTES, bytes.length, 'bytes in a plan');
  // A plan copied from a page or a chat brings hard spaces and a code fence with it.
  const text = utf8Text(bytes, 'Save the plan as UTF-8.')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*$/gm, '');
  const { content, lineAt } = parsePlanYaml(text);
  try {
    return use(respelt(content) as Plan);
  } catch (error) {
    if (!(error instanceof InvalidValue)) throw error;
    const line = lineAt(error.path);
    throw line ? new Refusal(error.code, `line ${line}: ${error.message}`, { cause: error.cause }) : error;
  }
}
