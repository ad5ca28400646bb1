import { spanText } from '../../base/time.ts';
import { plural } from '../../base/words.ts';
import type { Affliction } from '../../rules/rule-set.ts';

export function timerText({ timer }: Affliction, short: boolean): string {
  if (!timer) return '';
  return `${timer.until} in ${timer.rounds ? plural(timer.rounds, 'round') : spanText(timer.left, short)}`;
}
