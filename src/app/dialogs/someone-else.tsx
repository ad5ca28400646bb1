import type { ReactNode } from 'react';
import type { Named } from '../../base/named.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import type { Correction } from '../../campaign/journal/pending.ts';
import type { Entry } from '../../campaign/journal/timeline.ts';
import type { State } from '../../campaign/state.ts';
import { Button } from '../ui/button.tsx';
import { Group } from '../ui/field.tsx';
import { usePaged } from '../ui/paged.tsx';

const MOST_BUTTONS = 8;

interface SomeoneElseProps {
  entry: Entry;
  /** The state just before it. */
  then: State;
  correct: (correction: Omit<Correction, 'index'>) => void;
}

/** Those whom an entry was for. A round is for everyone, so there it is those whose real dice were typed. */
function subjectsOf({ command, events, made = {} }: Entry, { creatures }: State): Named[] {
  if (command.do === 'add') return command.characters.length > 1 ? Object.values(made) : [];
  // A path starts where its own walker stands.
  if (command.do === 'move' || command.do === 'sequence') return [];
  const text = JSON.stringify('map' in command ? { ...command, map: null } : command);
  const hasRealDice = (id: string): boolean =>
    events.some(({ who, rolls }) => who === id && rolls?.some(({ by }) => by === 'hand'));
  return creatures.filter(({ id }) => (command.do === 'wait' ? hasRealDice(id) : text.includes(`"${id}"`)));
}

/** A command for several characters, without one of them. */
function without(command: Command, { id, name }: Named): Command | undefined {
  if (command.do === 'add')
    return { ...command, characters: command.characters.filter((sheet) => sheet.name.trim() !== name) };
  if (!('who' in command) || !Array.isArray(command.who) || command.who.length < 2) return undefined;
  return { ...command, who: command.who.filter((other) => other !== id) } as Command;
}

/** One step for an entry that went to the wrong character. Its dice go with it. */
export function SomeoneElse({ entry, then, correct }: SomeoneElseProps): ReactNode {
  const { command } = entry;
  const subjects = subjectsOf(entry, then);
  const [shown, more] = usePaged(subjects, 12);
  const isUnordered =
    command.do === 'add' ||
    ('who' in command && Array.isArray(command.who) && !entry.events.some(({ rolls }) => rolls));
  const choicesFor = (subject: Named): [label: string, Omit<Correction, 'index'>][] => {
    const others = command.do === 'add' ? [] : then.creatures.filter(({ id }) => id !== subject.id);
    const fewer = without(command, subject);
    return [
      ...others
        .filter((other) => !isUnordered || !subjects.includes(other))
        .map(({ id, name }): [string, Omit<Correction, 'index'>] => [name, { swap: [subject.id, id] }]),
      ...(fewer ? [['Nobody', { replace: fewer }] as [string, Omit<Correction, 'index'>]] : []),
    ];
  };
  if (shown.every((subject) => choicesFor(subject).length === 0)) return null;
  return (
    <Group title={command.do === 'wait' ? 'The dice were someone else’s' : 'It was someone else'}>
      <div className={subjects.length > 1 ? 'columns roomy' : undefined}>
        {shown.map((subject) => {
          const choices = choicesFor(subject);
          const label = `Not ${subject.name}, but`;
          return (
            <fieldset key={subject.id} className="row" aria-label={label}>
              <span className={subjects.length > 1 ? 'grow' : undefined}>{label}</span>
              {subjects.length === 1 && choices.length <= MOST_BUTTONS ? (
                choices.map(([name, correction]) => (
                  <Button key={name} onClick={() => correct(correction)}>
                    {name}
                  </Button>
                ))
              ) : (
                <select
                  className="someone"
                  aria-label={label}
                  value=""
                  onChange={({ target }) => correct(choices[Number(target.value)]![1])}
                >
                  <option value="">Who</option>
                  {choices.map(([name], nth) => (
                    <option key={name} value={nth}>
                      {name}
                    </option>
                  ))}
                </select>
              )}
            </fieldset>
          );
        })}
      </div>
      {more}
    </Group>
  );
}
