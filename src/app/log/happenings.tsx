import { Fragment, type ReactNode, useState } from 'react';
import { clockText } from '../../base/time.ts';
import type { GameEvent } from '../../campaign/event.ts';
import { BASIS_LABELS, basisOf, sentence, toneOf, workingOf } from '../../campaign/wording/events.ts';
import { type Summary, summariesOf } from '../../campaign/wording/summary.ts';
import { Button } from '../ui/button.tsx';
import { usePaged } from '../ui/paged.tsx';

const LINES_AT_FIRST = 50;
const SUMMARIES_AT_FIRST = 12;

interface HappeningsProps {
  /** What holds the events. React would keep a list that it was given, and a long wait's could then never be packed. */
  of: { readonly events: readonly GameEvent[] };
  /** Something to put beside a line, such as its dice. */
  beside?: (event: GameEvent) => ReactNode;
}

/** Events a line each or, when many rounds have made many of them, as a summary that opens into lines. */
export function Happenings({ of, beside }: HappeningsProps): ReactNode {
  const { events } = of;
  const [isInFull, setInFull] = useState(false);
  const spansRounds = events[0]?.at !== events.at(-1)?.at;
  if (isInFull || !spansRounds || events.length <= LINES_AT_FIRST / 2) {
    return <EventList of={of} beside={beside} showsTimes={spansRounds} />;
  }
  return (
    <div className="stack entry-note">
      <Summaries summaries={summariesOf(events)} />
      <Button onClick={() => setInFull(true)}>Show all {events.length.toLocaleString('en')} lines</Button>
    </div>
  );
}

export function Summaries({
  summaries,
  after,
}: {
  summaries: Summary[];
  after?: (who: string) => ReactNode;
}): ReactNode {
  const [shown, more] = usePaged(summaries, SUMMARIES_AT_FIRST);
  return (
    <>
      {shown.map(({ who, name, lines }) => (
        <div key={who} className="summary" data-testid="summary">
          <strong>{name}</strong>
          {[...new Set(lines)].map((line) => (
            <p key={line}>{line}</p>
          ))}
          {after?.(who)}
        </div>
      ))}
      {more}
    </>
  );
}

function EventList({
  of: { events },
  beside,
  showsTimes,
}: HappeningsProps & { showsTimes: boolean }): ReactNode {
  const [shown, more] = usePaged(events, LINES_AT_FIRST);
  return (
    <div className="lines">
      {shown.map((event, index) => {
        const previous = events[index - 1];
        return (
          <Fragment key={index}>
            {showsTimes && event.at !== previous?.at && (
              <p className="caption moment">{clockText(event.at)}</p>
            )}
            {previous && previous.who !== event.who && <div className="line-gap" />}
            <div className="line-row">
              <EventSentence event={event} />
              {beside?.(event)}
            </div>
          </Fragment>
        );
      })}
      {more}
    </div>
  );
}

function EventSentence({ event }: { event: GameEvent }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="grow">
      <button
        type="button"
        className={`line ${toneOf(event)}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {sentence(event)}
      </button>
      {isOpen && (
        <div className="working">
          {workingOf(event).map((line, index) => (
            <p key={index}>{line}</p>
          ))}
          {basisOf(event).map(({ from, text }) => (
            <p key={text} className="soft">
              <b>{BASIS_LABELS[from]}:</b> {text}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
