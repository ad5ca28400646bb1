import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { readHouseRules } from '../../formats/house-rules-file.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Session } from '../storage/library.ts';
import { announce, complain } from '../ui/notice.tsx';

export async function loadHouseRules(file: File, session: Session): Promise<void> {
  try {
    refuseAbove(LIMITS.fileBytes, file.size, 'bytes');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { system, rulings, numbers } = within(file.name, () => readHouseRules(bytes));
    if (system !== session.snapshot().campaign.state.rules.system) {
      throw new Refusal(
        'not-allowed',
        `${file.name} holds ${ruleSetOf(system).label} rules, which this campaign does not use.`,
      );
    }
    session.send({ type: 'command', command: { do: 'rules', rulings, numbers, replace: true } });
    announce(`The house rules of ${file.name} are in force.`);
  } catch (error) {
    complain(error);
  }
}
