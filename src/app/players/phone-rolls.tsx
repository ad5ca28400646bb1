import { Check, Hourglass } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listOf } from '../../base/words.ts';
import type { Seating } from '../../campaign/players/phone.ts';
import type { PlayersView } from '../../campaign/players/view.ts';
import { OwnRoll } from './own-roll.tsx';
import type { PhoneLink } from './phone-link.ts';

export interface PhoneProps {
  link: PhoneLink;
  view: PlayersView;
  seating: Seating;
  connection: string;
}

/** The rolls that this phone must make, what its last one was counted as, and who else the table is waiting for. */
export function PhoneRolls({ link, view, seating, connection }: PhoneProps): ReactNode {
  const [counted, setCounted] = useState<string>();
  const nameOf = (who: string): string => view.party.find(({ id }) => id === who)!.name;
  const others = [...new Set(view.asks.flatMap(({ who }) => (seating.own.includes(who) ? [] : nameOf(who))))];
  return (
    <div className="phone-rolls">
      {Object.entries(seating.tickets).map(([who, ticket]) => {
        const ask = view.asks.find((each) => each.who === who)!;
        const { label, dice } = ask;
        const onAnswer = async (typed: string | null): Promise<void> => {
          const shown = listOf((await link.answer(who, ticket, typed)).map(String));
          const whose = seating.own.length > 1 ? `${nameOf(who)}, ` : '';
          const outcome =
            typed !== null ? `counted as ${shown}` : shown ? `you rolled ${shown}` : 'left to Hotzone';
          setCounted(`${whose}${label}: ${outcome}.`);
        };
        const open = { who, roll: `${view.clock} ${label} ${dice}`, ticket, connection };
        return <OwnRoll key={ticket} ask={ask} name={nameOf(who)} open={open} onAnswer={onAnswer} />;
      })}
      <div aria-live="polite">
        {counted && (
          <p className="phone-news">
            <Check /> {counted}
          </p>
        )}
        {others.length > 0 && (
          <p className="phone-news soft">
            <Hourglass /> Waiting for {listOf(others)} to roll.
          </p>
        )}
      </div>
    </div>
  );
}
