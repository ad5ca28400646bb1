import * as z from 'zod';
import { Refusal } from '../../base/refusal.ts';
import { spanText } from '../../base/time.ts';
import { validate } from '../../base/validate.ts';
import { parseDice } from '../../dice/notation.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Purpose } from '../../rules/turn.ts';
import type { Orders, Rules } from '../../rules/types.ts';
import { checkedCommand, schemasOf } from '../commands/check-command.ts';
import { restOfMarch, withOrders } from '../commands/march.ts';
import type { Command } from '../commands/schema.ts';
import { areEqual } from '../delta.ts';
import { type Answer, faultIn } from '../dice-source.ts';
import { characterChanges } from '../wording/comparison.ts';
import { correctionChanges } from '../wording/correction-changes.ts';
import { type Attempt, attemptCommand, type LooseAnswers } from './attempt.ts';
import { showing } from './blanking.ts';
import {
  type Campaign,
  type Change,
  type LogChange,
  type Preferences,
  preferencesSchema,
} from './campaign.ts';
import { attemptCorrection } from './correction.ts';
import { isRoute, longWaitOf } from './long-wait.ts';
import { type Correction, type Draft, type OpenDie, openDice, type Pending, type Task } from './pending.ts';

/** Answers an ask, or changes a die in a preview. `answers` are for the rolls from `index` on. */
export interface Answering {
  who: string;
  purpose: Purpose;
  index: number;
  answers: Answer[];
  /** The dice that those rolls were when the answers were given. These come before `index`. */
  keys?: string[] | undefined;
}

/** What a person wants of a campaign. */
export type Intent =
  /** `preview` overrides the preference, this once. */
  | { type: 'command'; command: Command; preview?: boolean }
  /** Waits out the rest of a long wait that has stopped, with its last orders unless given others. */
  | { type: 'carry-on'; orders?: Orders }
  /** Gives up the rest of it. */
  | { type: 'end-wait' }
  | ({ type: 'correct' } & Correction)
  | ({ type: 'answer' } & Answering)
  /** Leaves the dice that are now being asked for to the generator: all, or those with these keys. */
  | { type: 'roll-rest'; keys?: string[] }
  /** Plays the open correction with the standing orders that its preview suggests. */
  | { type: 'give-orders' }
  | { type: 'apply' }
  | { type: 'cancel' }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'prefer'; preferences: Partial<Preferences> };

type RollIntent = Extract<Intent, { type: 'answer' | 'roll-rest' | 'give-orders' | 'apply' | 'cancel' }>;

export function isForOpenRolls(intent: Intent): intent is RollIntent {
  return ['answer', 'roll-rest', 'give-orders', 'apply', 'cancel'].includes(intent.type);
}

function checkedCorrection(rules: Rules, correction: unknown): Correction {
  const { command } = schemasOf(rules);
  const schema = z.strictObject({
    index: z.int(),
    insert: command.optional(),
    replace: command.nullable().optional(),
    swap: z.tuple([z.string(), z.string()]).optional(),
  });
  return validate(schema, correction);
}

/** Works out what an intent does, for `applyChange` to carry out. Bad input throws a `Refusal`. */
export function decide(campaign: Campaign, intent: Intent): Change {
  const { pending, preferences } = campaign;
  if (intent.type === 'prefer') {
    const wanted = validate(preferencesSchema, { ...preferences, ...intent.preferences });
    const isShowing = preferences.blank && areEqual(wanted, { ...preferences, blank: false });
    return (isShowing && showing(campaign)) || { type: 'preferences', preferences: wanted };
  }
  if (isForOpenRolls(intent)) {
    if (!pending) throw new Refusal('not-allowed', 'no rolls are open');
    return decideOpenRolls(campaign, pending, intent);
  }
  if (pending) throw new Refusal('not-allowed', 'some rolls are still open: finish or cancel them first');
  const begin = (task: Task, preview?: boolean): Change =>
    advance(campaign, { task, typed: {}, preview: preview ?? preferences.preview }, preview);
  switch (intent.type) {
    case 'command':
      return begin({ command: checkedCommand(campaign.state.rules, intent.command) }, intent.preview);
    case 'carry-on':
    case 'end-wait':
      return begin(restOfWait(campaign, intent));
    case 'correct': {
      const { type: _, ...correction } = intent;
      return begin({ correction: checkedCorrection(campaign.state.rules, correction) }, true);
    }
    case 'undo':
    case 'redo': {
      const reached = campaign[intent.type]?.top;
      if (!reached) throw new Refusal('not-allowed', `there is nothing to ${intent.type}`);
      // What was done behind blank screens was never shown, and may be a slip.
      return { type: intent.type, ...(reached.timeline?.top.unseen && { blank: true }) };
    }
  }
}

function restOfWait(
  { timeline, state }: Campaign,
  intent: Extract<Intent, { type: 'carry-on' | 'end-wait' }>,
): Task {
  const wait = longWaitOf(timeline);
  if (!wait?.left) throw new Refusal('not-allowed', 'no wait has been stopped');
  if (intent.type === 'end-wait') return { command: { do: 'wait', for: '0 rounds' }, part: 'end' };
  const { left, latest } = wait;
  const command =
    latest.command.do === 'march'
      ? withOrders(
          restOfMarch(latest.command, left, state.rules),
          isRoute(latest.command, state.rules) ? undefined : intent.orders,
        )
      : { ...(intent.orders ?? latest.command), do: 'wait', for: spanText(left) };
  return { command: checkedCommand(state.rules, command), part: 'carry-on' };
}

/** What each preview has shown, so that accepting a long correction does not mean playing it again. */
const previewed = new WeakMap<Pending, { change: LogChange; wasBlank: boolean }>();

function decideOpenRolls(campaign: Campaign, pending: Pending, intent: RollIntent): Change {
  const withTyped = (typed: [key: string, answer: Answer][]): Change =>
    advance(campaign, { ...pending, typed: { ...pending.typed, ...Object.fromEntries(typed) } }, true);
  switch (intent.type) {
    case 'cancel':
      return { type: 'pending', pending: null };
    case 'apply': {
      if (pending.asks.length > 0) throw new Refusal('not-allowed', 'some dice have not been rolled yet');
      const shown = previewed.get(pending);
      // Players witness an action, or do not, as their screens are when it is applied.
      return shown?.wasBlank === Boolean(campaign.preferences.blank)
        ? shown.change
        : advance(campaign, { ...pending, preview: false });
    }
    case 'answer':
      return withTyped(
        diceAnswered(pending, intent, campaign.state.rules).map(({ key }, nth) => [
          key,
          intent.answers[nth]!,
        ]),
      );
    case 'give-orders': {
      const { task, suggestedOrders } = pending;
      if (!suggestedOrders || 'command' in task)
        throw new Refusal('not-allowed', 'no orders have been suggested');
      return advance(
        campaign,
        { ...pending, task: { ...task, orders: { ...task.orders, ...suggestedOrders } } },
        true,
      );
    }
    case 'roll-rest': {
      const meant = intent.keys && new Set(intent.keys);
      const left = openDice(pending).filter(({ key, roll }) => !roll && (meant?.has(key) ?? true));
      return withTyped(left.map(({ key }) => [key, 'auto']));
    }
  }
}

/** The dice that some answers are for. It refuses any that is not open, or cannot show its answer. */
export function diceAnswered(
  pending: Pending,
  { who, purpose, index, answers, keys }: Answering,
  rules: Rules,
): OpenDie[] {
  const isCheck =
    ruleSetOf(rules).rolls[purpose]?.isCheck ??
    pending.asks.some((ask) => ask.purpose === purpose && ask.check);
  const own = openDice(pending).filter(({ die }) => die.who === who && die.purpose === purpose);
  return answers.map((answer, nth) => {
    const open = own.find((each) => (keys ? each.key === keys[nth] : each.index === index + nth));
    if (!open) throw new Refusal('bad-roll', 'that roll is not needed');
    const fault = faultIn(answer, parseDice(open.die.dice), isCheck);
    if (fault) throw new Refusal('bad-roll', fault);
    return open;
  });
}

/** Plays an action as far as its dice allow. The standing preference previews only what has dice. */
export function advance(
  campaign: Campaign,
  draft: Draft,
  isAskedFor: boolean = false,
  loose?: LooseAnswers,
): Change {
  const { task } = draft;
  const attempt: Attempt =
    'command' in task
      ? attemptCommand(campaign, { ...draft, task }, loose)
      : attemptCorrection(campaign, { ...draft, task }, loose);
  const { draft: bound, result, ...progress } = attempt;
  const isWorthShowing = isAskedFor || progress.events.some(({ rolls }) => rolls);
  if (result && !(draft.preview && isWorthShowing)) return result.change;
  const changesOf = 'command' in task ? characterChanges : correctionChanges;
  const pending = {
    ...bound,
    ...progress,
    changes: result ? changesOf(campaign.state, result.state) : [],
  };
  if (result)
    previewed.set(pending, { change: result.change, wasBlank: Boolean(campaign.preferences.blank) });
  return { type: 'pending', pending };
}
