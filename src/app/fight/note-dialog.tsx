import { type ReactNode, useEffect, useId } from 'react';
import { Refusal } from '../../base/refusal.ts';
import { listOf, quote } from '../../base/words.ts';
import { parseDuration } from '../../dice/duration.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, Tick, textIn } from '../ui/field.tsx';
import { NoteList } from './note-list.tsx';

const SPANS = ['1 round', '2 rounds', '3 rounds', '1 minute', '10 minutes', '1 hour', '1 day'];

/** A note or a timed condition of the GM's own, for one creature or several. */
export function NoteDialog({ ids }: { ids: string[] }): ReactNode {
  const { state, run, close } = useTable();
  const [formId, listId] = [useId(), useId()];
  const creatures = state.creatures.filter(({ id }) => ids.includes(id));
  // Another tab may remove them.
  useEffect(() => void (creatures.length === 0 && close()));
  const inUse = new Set(state.creatures.flatMap(({ gmNotes = [] }) => gmNotes.map(({ text }) => text)));
  const add = (data: FormData): unknown => {
    const [pressed, typed] = [textIn(data, 'span'), textIn(data, 'lasts')];
    if (pressed && typed)
      throw new Refusal('bad-input', `you typed ${quote(typed)} as well: clear it, or add the note`);
    const lasts = pressed || typed;
    const note = { text: textIn(data, 'text'), ...(lasts && { lasts }), shown: data.has('shown') };
    return run({ do: 'add-note', who: creatures.map(({ id }) => id), ...note }) && close();
  };
  const footer = (
    <Button look="primary" type="submit" form={formId}>
      Add the note
    </Button>
  );
  return (
    <Dialog
      title={`Note on ${listOf(creatures.map(({ name }) => name))}`}
      subtitle="It shows on the card, and changes no roll."
      onClose={close}
      footer={footer}
    >
      <Form id={formId} className="stack spaced" onDone={add}>
        {/* Enter presses the first submit button, which must not be one of the times. */}
        <input type="submit" hidden />
        <Field
          label="Note"
          name="text"
          placeholder="Blessed, prone, owes 50 gp"
          list={listId}
          required
          data-autofocus
        />
        <datalist id={listId}>
          {Array.from(inUse, (text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
        <Tick label="Players see it too" name="shown" />
        <Group title="Add it for">
          <div className="row">
            {SPANS.map((span) => (
              <Button key={span} type="submit" name="span" value={span}>
                {span}
              </Button>
            ))}
          </div>
          <Field
            label="Any other time"
            name="lasts"
            placeholder="Empty: until you remove it"
            check={(text) => parseDuration(text, state.rules.numbers.roundSeconds)}
          />
        </Group>
      </Form>
      {creatures.length === 1 && <NoteList creature={creatures[0]!} />}
    </Dialog>
  );
}
