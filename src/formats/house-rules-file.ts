import * as z from 'zod';
import { objectOf, parseJson } from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import { validate } from '../base/validate.ts';
import { withDiceAsRolled } from '../campaign/save/migrations/version-1-state.ts';
import { checkedRules } from '../rules/rules.ts';
import type { Rules } from '../rules/types.ts';
import { parsePlanYaml } from './plan-yaml.ts';
import { utf8Text } from './utf8.ts';

const FORMAT = 'hotzone-rules';
const VERSION = 1;

const fileSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  rules: z.unknown(),
});

/** Every ruling and number, so that the file means the same whatever the defaults become. */
export function writeHouseRules(rules: Rules): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules }, null, 2)}\n`;
}

export function readHouseRules(bytes: Uint8Array): Rules {
  const text = utf8Text(bytes, 'Save the file as UTF-8.');
  const file = objectOf(parseJson(text));
  if (file.format !== FORMAT) throw new Refusal('unsupported', 'This is not a file of Hotzone house rules.');
  if (Number(file.version) > VERSION)
    throw new Refusal('newer-save', 'These house rules are from a newer Hotzone.');
  // JSON keeps only the last value of a repeated key, which the reader of plans refuses.
  parsePlanYaml(text.replace(/\r\n?/g, '\n'), 'house rules');
  return checkedRules(withDiceAsRolled(validate(fileSchema, file).rules), ['rules']);
}
