import type { ReactNode } from 'react';
import type { GameEvent, NumberedRoll } from '../../campaign/event.ts';
import type { Answering } from '../../campaign/journal/intent.ts';
import { typedAnswers } from '../../campaign/wording/typed-roll.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { Happenings } from '../log/happenings.tsx';
import { useTable } from '../table/context.ts';
import { Input } from '../ui/field.tsx';

type Rolled = Pick<NumberedRoll, 'event' | 'roll' | 'index'>;

interface EventsWithDiceProps {
  events: readonly GameEvent[];
  /** The rolls of these events, and perhaps of others. */
  dice: readonly Partial<Rolled>[];
  /** It throws a `Refusal` for an answer that will not do. */
  onAnswer: (answering: Answering) => void;
}

/** Lines of the log, each with its dice beside it for the GM to type over. */
export function EventsWithDice({ events, dice, onAnswer }: EventsWithDiceProps): ReactNode {
  const byEvent = new Map<GameEvent | undefined, Rolled[]>();
  for (const each of dice) byEvent.set(each.event, [...(byEvent.get(each.event) ?? []), each as Rolled]);
  const beside = (event: GameEvent): ReactNode =>
    byEvent
      .get(event)
      ?.map((each) => (
        <DieField key={`${each.roll.purpose} ${each.index}`} rolled={each} onAnswer={onAnswer} />
      ));
  return <Happenings of={{ events }} beside={beside} />;
}

function DieField({
  rolled,
  onAnswer,
}: { rolled: Rolled } & Pick<EventsWithDiceProps, 'onAnswer'>): ReactNode {
  const { event, roll, index } = rolled;
  const { label = roll.purpose, isCheck } = ruleSetOf(useTable().state.rules).rolls[roll.purpose] ?? {};
  const asked = { dice: roll.dice, count: 1, check: isCheck ?? typeof roll.shown === 'string' };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Input` is the control
    <label className="die">
      <span className="soft">{roll.dice}</span>
      <Input
        aria-label={`${event.name}: ${label} ${index + 1}, ${roll.dice}`}
        inputMode="decimal"
        required
        defaultValue={roll.shown}
        check={(text) => text === String(roll.shown) || typedAnswers(text, asked)}
        onEnter={(text) =>
          onAnswer({ who: event.who!, purpose: roll.purpose, index, answers: typedAnswers(text, asked) })
        }
      />
    </label>
  );
}
