import type { ReactNode } from 'react';
import type { Answer } from '../../campaign/dice-source.ts';
import type { GameEvent, NumberedRoll } from '../../campaign/event.ts';
import type { Answering } from '../../campaign/journal/intent.ts';
import { typedAnswers } from '../../campaign/wording/typed-roll.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { Happenings } from '../log/happenings.tsx';
import { useTable } from '../table/context.ts';
import { attempt } from '../ui/notice.tsx';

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
        <DieField
          key={`${each.roll.purpose} ${each.index} ${each.roll.shown}`}
          rolled={each}
          onAnswer={onAnswer}
        />
      ));
  return <Happenings events={events} beside={beside} />;
}

function DieField({
  rolled,
  onAnswer,
}: { rolled: Rolled } & Pick<EventsWithDiceProps, 'onAnswer'>): ReactNode {
  const { event, roll, index } = rolled;
  const label = ruleSetOf(useTable().state.rules).rolls[roll.purpose]?.label ?? roll.purpose;
  const change = (input: HTMLInputElement): void => {
    if (input.value.trim() === String(roll.shown)) return;
    const answers = (): Answer[] =>
      /^(pass|fail)$/.test(input.value) ? [input.value as Answer] : typedAnswers(input.value, { count: 1 });
    const went = attempt(() =>
      onAnswer({ who: event.who!, purpose: roll.purpose, index, answers: answers() }),
    );
    // What was refused stays to be put right, and until then it holds up any form that it is in.
    if (!went) input.setCustomValidity(`Type what the ${roll.dice} showed. It was ${roll.shown}.`);
  };
  return (
    <label className="die">
      <span className="soft">{roll.dice}</span>
      <input
        aria-label={`${event.name}: ${label} ${index + 1}, ${roll.dice}`}
        inputMode="numeric"
        autoComplete="off"
        defaultValue={roll.shown}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => target.setCustomValidity('')}
        onBlur={({ target }) => change(target)}
        onKeyDown={(press) => {
          if (press.key !== 'Enter') return;
          // The same press must not go on to whichever button takes the focus next.
          press.preventDefault();
          press.currentTarget.blur();
        }}
      />
    </label>
  );
}
