import { Refusal } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { parseDice } from '../../dice/notation.ts';
import { CHECK_PURPOSES, type Purpose } from '../../rules/turn.ts';
import { type Command, commandSchema } from '../commands/schema.ts';
import { type Answer, type Answers, faultIn } from '../dice-source.ts';
import { numberedRolls } from '../event.ts';
import { answersIn, execute } from '../execute.ts';
import type { Campaign, Change, Preferences } from './campaign.ts';
import { attempt, type Correction, type Pending, pendingOf } from './pending.ts';

/** What a person wants of a campaign. */
export type Intent =
  /** `preview` overrides the preference, this once. */
  | { type: 'command'; command: Command; preview?: boolean }
  | ({ type: 'correct' } & Correction)
  /** Answers an ask, or changes a die in a preview. `answers` fill the rolls from `index` on. */
  | { type: 'answer'; who: string; purpose: Purpose; index: number; answers: Answer[] }
  /** Leaves all the dice that are now being asked for to the generator. */
  | { type: 'roll-rest' }
  | { type: 'apply' }
  | { type: 'cancel' }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'prefer'; preferences: Partial<Preferences> };

type Request = Pick<Pending, 'task' | 'preview' | 'answers'>;

/** Works out what an intent does, for `applyChange` to carry out. Bad input throws a `Refusal`. */
export function decide(campaign: Campaign, intent: Intent): Change {
  const { pending } = campaign;
  if (intent.type === 'prefer') {
    return { type: 'preferences', preferences: { ...campaign.preferences, ...intent.preferences } };
  }
  if (
    intent.type === 'undo' ||
    intent.type === 'redo' ||
    intent.type === 'command' ||
    intent.type === 'correct'
  ) {
    if (pending) throw new Refusal('not-allowed', 'some rolls are still open: finish or cancel them first');
    if (intent.type === 'command') return begin(campaign, intent.command, intent.preview);
    if (intent.type === 'correct') return correct(campaign, intent);
    if (!campaign[intent.type]) throw new Refusal('not-allowed', `there is nothing to ${intent.type}`);
    return { type: intent.type };
  }
  if (!pending) throw new Refusal('not-allowed', 'no rolls are open');
  switch (intent.type) {
    case 'cancel':
      return { type: 'pending', pending: null };
    case 'apply':
      if (pending.asks.length > 0) throw new Refusal('not-allowed', 'some dice have not been rolled yet');
      return advance(campaign, { ...pending, preview: false });
    case 'answer':
      refuseBadAnswer(pending, intent);
      return advance(campaign, { ...pending, answers: answered(pending.answers, intent) });
    case 'roll-rest': {
      const automatic = pending.asks.map((ask) => ({
        ...ask,
        answers: Array<Answer>(ask.count).fill('auto'),
      }));
      return advance(campaign, { ...pending, answers: automatic.reduce(answered, pending.answers) });
    }
  }
}

/** A command as the journal keeps it. Its dice are kept in its events. */
function checked(command: Command): Command {
  const { rolls: _, ...rest } = validate(commandSchema, command);
  return rest;
}

function begin(campaign: Campaign, command: Command, preview: boolean | undefined): Change {
  const task = { command: checked(command) };
  // Only `execute` holds given rolls to being possible and needed.
  if (command.rolls) execute(campaign.state, command);
  const answers = answersIn(campaign.state, command);
  return advance(campaign, { task, answers, preview: preview ?? campaign.preferences.preview }, preview);
}

function correct(campaign: Campaign, { index, insert, replace }: Correction): Change {
  const correction = { index, insert: insert && checked(insert), replace: replace && checked(replace) };
  return advance(campaign, { task: { correction }, answers: {}, preview: true });
}

/** The standing preference previews only what has dice. A preview that `isAskedFor` is always shown. */
function advance(campaign: Campaign, request: Request, isAskedFor: boolean = false): Change {
  const result = attempt(campaign, request.task, request.answers);
  const isWorthShowing =
    isAskedFor || 'correction' in request.task || result.events.some(({ rolls }) => rolls);
  if (result.asks.length > 0 || (request.preview && isWorthShowing)) {
    return { type: 'pending', pending: pendingOf(campaign, request, result) };
  }
  return { type: 'record', replaces: result.replaces, entries: result.entries };
}

type Answering = Omit<Extract<Intent, { type: 'answer' }>, 'type'>;

function refuseBadAnswer(pending: Pending, { who, purpose, index, answers }: Answering): void {
  const made = numberedRolls(pending.events).filter(
    ({ event, roll }) => event.who === who && roll.purpose === purpose,
  );
  const ask = pending.asks.find((open) => open.who === who && open.purpose === purpose);
  answers.forEach((answer, nth) => {
    const isAsked = ask && index + nth >= made.length && index + nth < ask.index + ask.count;
    const dice = isAsked ? ask.dice : made[index + nth]?.roll.dice;
    if (!dice) throw new Refusal('bad-roll', 'that roll is not needed');
    const fault = faultIn(answer, parseDice(dice), CHECK_PURPOSES.includes(purpose));
    if (fault) throw new Refusal('bad-roll', fault);
  });
}

function answered(all: Answers, { who, purpose, index, answers }: Answering): Answers {
  const known = all[who]?.[purpose] ?? [];
  const length = Math.max(known.length, index + answers.length);
  const list = Array.from({ length }, (_, nth) => answers[nth - index] ?? known[nth] ?? null);
  return { ...all, [who]: { ...all[who], [purpose]: list } };
}
