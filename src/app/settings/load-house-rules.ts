import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { readHouseRules } from '../../formats/house-rules-file.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { differences } from '../../rules/rules.ts';
import type { Rules } from '../../rules/types.ts';
import { bytesOf } from '../storage/blob-bytes.ts';
import type { Session } from '../storage/library.ts';
import { announce, complain } from '../ui/notice.tsx';

/** The rules in a file, which must be for the rule set `system`. */
export async function readRulesFile(file: File, system: string): Promise<Rules> {
  refuseAbove(LIMITS.fileBytes, file.size, 'bytes');
  const bytes = await bytesOf(file);
  const rules = within(file.name, () => readHouseRules(bytes));
  if (rules.system === system) return rules;
  throw new Refusal(
    'not-allowed',
    `${file.name} holds ${ruleSetOf(rules).label} rules, which this campaign does not use.`,
  );
}

export async function loadHouseRules(file: File, session: Session): Promise<void> {
  try {
    const inForce = (): Rules => session.snapshot().campaign.state.rules;
    const loaded = await readRulesFile(file, inForce().system);
    if (
      ruleSetOf(loaded).builder &&
      differences(termsOf(inForce()).levels, termsOf(loaded).levels).length > 0
    ) {
      throw new Refusal(
        'not-allowed',
        `${file.name} has other levels than this campaign. Load it in “Change the hazard”, which asks what becomes of each.`,
      );
    }
    const { rulings, numbers } = loaded;
    session.send({ type: 'command', command: { do: 'rules', rulings, numbers, replace: true } });
    announce(`The house rules of ${file.name} are in force.`);
  } catch (error) {
    complain(error);
  }
}
