import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { notesOf } from '../../campaign/notes.ts';
import type { Creature } from '../../campaign/state.ts';
import { afflictionText } from '../../campaign/wording/status.ts';
import { useTable } from '../table/context.ts';
import { IconButton } from '../ui/button.tsx';

/** The GM's notes on a creature, each with a button that removes it. */
export function NoteList({ creature }: { creature: Creature }): ReactNode {
  const { state, run } = useTable();
  const notes = notesOf(creature, state, 'gm');
  if (notes.length === 0) return null;
  return (
    <ul aria-label="Notes">
      {notes.map((note) => (
        <li key={note.label} className="row">
          <span className="grow">
            {afflictionText(note)} {note.outward && <small className="soft">Players see it</small>}
          </span>
          <IconButton
            label={`Remove ${note.label}`}
            icon={X}
            onClick={() => run({ do: 'remove-note', who: creature.id, text: note.label })}
          />
        </li>
      ))}
    </ul>
  );
}
