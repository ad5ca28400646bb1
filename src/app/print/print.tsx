import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { clockText } from '../../base/time.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import { entryTitle } from '../../campaign/journal/long-wait.ts';
import { type Entry, isListed, type Timeline } from '../../campaign/journal/timeline.ts';
import { beforeSecretStops } from '../../campaign/players/secret-stops.ts';
import { seenParty } from '../../campaign/players/view.ts';
import { sentence } from '../../campaign/wording/events.ts';
import { Afflictions, Hp, Scores } from '../party/condition.tsx';
import { RulesCard } from './rules-card.tsx';
import './print.css';

const SHEETS = { slips: Slips, rules: RulesCard, log: PrintedLog };
/** About 100 pages. A page freezes while it lays out many more. */
const MOST_PRINTED_LINES = 5000;
export type Printable = keyof typeof SHEETS;

const paper = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'paper' }));
const root = createRoot(paper);
addEventListener('afterprint', () => root.render(null));

/** Puts a sheet on the page for the printer alone to see, and opens the browser's print dialog. */
export function print(what: Printable, campaign: Campaign): void {
  const Sheet = SHEETS[what];
  flushSync(() => root.render(<Sheet campaign={campaign} />));
  window.print();
}

/** Prints a picture, as large as one page allows. */
export async function printPicture(picture: Blob, description: string): Promise<void> {
  const url = URL.createObjectURL(picture);
  flushSync(() => root.render(<img className="printed-picture" src={url} alt={description} />));
  await paper.querySelector('img')!.decode();
  addEventListener('afterprint', () => URL.revokeObjectURL(url), { once: true });
  window.print();
}

/** Slips are handed to the players, so they hold only what the players are told. */
function Slips({ campaign }: { campaign: Campaign }): ReactNode {
  const { state } = beforeSecretStops(campaign);
  return (
    <div className="slip-sheet">
      {seenParty(state).map(({ id, name, hp, maxHp, scores, afflictions }) => (
        <section key={id} className="slip stack">
          <div className="row">
            <h2 className="grow">{name}</h2>
            <Hp hp={hp} maxHp={maxHp} />
          </div>
          <Scores scores={scores} />
          <Afflictions afflictions={afflictions} withNotes />
          <p className="small">As of {clockText(state.clock)}</p>
        </section>
      ))}
    </div>
  );
}

/** The end of the log, oldest first. */
function printedEntries(timeline: Timeline): { entries: Omit<Entry, 'from' | 'delta'>[]; isWhole: boolean } {
  const entries: Omit<Entry, 'from' | 'delta'>[] = [];
  let room = MOST_PRINTED_LINES;
  let link = timeline;
  for (; link && room > 0; link = link.rest) {
    if (!isListed(link.top)) continue;
    const { command, wait, events, to } = link.top;
    entries.push({ command, wait, to, events: events.slice(-room) });
    room -= events.length + 1;
  }
  return { entries: entries.reverse(), isWhole: !link && room >= -1 };
}

function PrintedLog({ campaign: { state, timeline } }: { campaign: Campaign }): ReactNode {
  const { entries, isWhole } = printedEntries(timeline);
  return (
    <>
      <h1>{state.name}</h1>
      {!isWhole && (
        <p>
          These are the last {MOST_PRINTED_LINES.toLocaleString('en')} lines or so. “Copy log as Markdown”
          gives them all.
        </p>
      )}
      {entries.map(({ command, wait, events, to }, index) => (
        <section key={index} className="printed-entry">
          <h3>
            {entryTitle({ command, wait, to }, state.rules)} <small>{clockText(to)}</small>
          </h3>
          <p>
            {events
              .map((event) => `${event.at === to ? '' : `${clockText(event.at)}: `}${sentence(event)}`)
              .join('\n')}
          </p>
        </section>
      ))}
    </>
  );
}
