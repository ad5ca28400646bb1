import { ChevronsDown, ChevronsUp, PencilLine } from 'lucide-react';
import { memo, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { clockText } from '../../base/time.ts';
import { entryTitle } from '../../campaign/journal/long-wait.ts';
import { type Entry, isListed, sizeOf, type Timeline } from '../../campaign/journal/timeline.ts';
import type { Rules } from '../../rules/types.ts';
import { CorrectDialog } from '../dialogs/correct-dialog.tsx';
import { useTable } from '../table/context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Happenings } from './happenings.tsx';
import './log.css';

const ENTRIES_AT_FIRST = 12;

/** The latest entries that the log lists, newest first, each with its index. */
function listedEntries(timeline: Timeline, count: number): [index: number, entry: Entry][] {
  const entries: [number, Entry][] = [];
  for (let link = timeline; link && entries.length < count; link = link.rest)
    if (isListed(link.top)) entries.push([sizeOf(link) - 1, link.top]);
  return entries;
}

export function Log(): ReactNode {
  const { campaign, open } = useTable();
  const { timeline } = campaign;
  const [count, setCount] = useState(ENTRIES_AT_FIRST);
  const [isTall, setTall] = useState(false);
  const pane = useRef<HTMLElement>(null);
  const size = sizeOf(timeline);
  const entries = listedEntries(timeline, count);
  const correct = useCallback(
    (index: number, entry: Entry) => open(<CorrectDialog index={index} entry={entry} />),
    [open],
  );
  // Scrolling makes the browser lay the page out at once, so it is done only when there is a way to go.
  const isScrolled = useRef(false);
  useEffect(() => void (isScrolled.current && pane.current!.scrollTo(0, 0)), [timeline]);
  return (
    <section
      ref={pane}
      className="log"
      aria-labelledby="log-title"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      onScroll={({ currentTarget }) => {
        isScrolled.current = currentTarget.scrollTop > 0;
      }}
    >
      <h2 id="log-title" className="unseen">
        Log
      </h2>
      {size === 0 && (
        <p className="empty">
          What happens is told here, newest first. Tap a line to see its dice and its rule.
        </p>
      )}
      <div aria-live="polite">
        {entries.map(([index, entry]) => (
          <LogEntry
            rules={campaign.state.rules}
            key={index}
            entry={entry}
            index={index}
            onCorrect={correct}
          />
        ))}
      </div>
      {entries.length === count && entries.at(-1)![0] > 0 && (
        <Button onClick={() => setCount(count * 3)}>Show earlier</Button>
      )}
      <IconButton
        label="Tall log"
        className="log-height"
        icon={isTall ? ChevronsDown : ChevronsUp}
        aria-pressed={isTall}
        onClick={() => setTall(!isTall)}
      />
    </section>
  );
}

interface EntryProps {
  entry: Entry;
  rules: Rules;
  index: number;
  onCorrect: (index: number, entry: Entry) => void;
}

const LogEntry = memo(({ entry, rules, index, onCorrect }: EntryProps): ReactNode => {
  const title = entryTitle(entry, rules);
  return (
    <article className="entry">
      <div className="entry-head">
        <div className="row grow">
          <h3>{title}</h3>
          <span className="soft small">{clockText(entry.to)}</span>
        </div>
        <IconButton label={`Correct: ${title}`} icon={PencilLine} onClick={() => onCorrect(index, entry)} />
      </div>
      {entry.events.length === 0 && entry.to > entry.from && (
        <p className="soft entry-note">Nothing happens.</p>
      )}
      <Happenings of={entry} />
    </article>
  );
});
