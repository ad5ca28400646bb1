import { type ReactNode, useState } from 'react';
import { thosePresent } from '../../campaign/absence.ts';
import type { Creature } from '../../campaign/state.ts';
import { radiationFelt } from '../../rules/character.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Group } from '../ui/field.tsx';
import { usePaged } from '../ui/paged.tsx';

export interface TargetChoice {
  candidates: Creature[];
  /** Their ids. */
  chosen: string[];
  choose: (ids: string[]) => void;
}

/** A choice among the living, which starts as all who are present and whom radiation can hurt. */
export function useTargets(): TargetChoice {
  const { state } = useTable();
  const { creatures, rules } = state;
  const candidates = creatures.filter(({ dead }) => !dead);
  const [ids, choose] = useState(
    thosePresent(state)
      .filter((each) => radiationFelt(each, rules) === 'all')
      .map(({ id }) => id),
  );
  return { candidates, chosen: candidates.map(({ id }) => id).filter((id) => ids.includes(id)), choose };
}

export function Targets({
  candidates,
  chosen,
  choose,
  noteOn,
}: TargetChoice & { noteOn?: (id: string) => ReactNode }): ReactNode {
  const [shown, more] = usePaged(candidates, 24);
  const toggle = (id: string): void =>
    choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <Group title="Who">
      {candidates.length === 0 && <p className="soft">Add a character first.</p>}
      <div className="row">
        {shown.map(({ id, name }) => (
          <Button
            key={id}
            aria-label={name}
            aria-describedby={noteOn && `note-${id}`}
            aria-pressed={chosen.includes(id)}
            onClick={() => toggle(id)}
          >
            <span>
              {name}
              {noteOn && <span id={`note-${id}`}>{noteOn(id)}</span>}
            </span>
          </Button>
        ))}
        {more}
        {candidates.length > 2 && (
          <Button
            look="quiet"
            className="soft"
            onClick={() => choose(chosen.length > 0 ? [] : candidates.map(({ id }) => id))}
          >
            {chosen.length > 0 ? 'Nobody' : 'Everyone'}
          </Button>
        )}
      </div>
    </Group>
  );
}
