import { type ReactNode, useMemo } from 'react';
import { Refusal } from '../../base/refusal.ts';
import { asSentence, listOf } from '../../base/words.ts';
import { usersOfLevel } from '../../campaign/commands/level-changes.ts';
import type { Command } from '../../campaign/commands/schema.ts';
import { execute } from '../../campaign/execute.ts';
import type { State } from '../../campaign/state.ts';
import { sentence, toneOf } from '../../campaign/wording/events.ts';
import { Choice } from '../ui/field.tsx';
import { type LevelFate, nameOf, type Row } from './draft.ts';

const MOST_NAMED = 4;

interface HeirsProps {
  state: State;
  fates: readonly LevelFate[];
  rows: readonly Row[];
  onChoose: (name: string, row: number) => void;
}

/** Asks which level takes the place of each one that is gone but still in use. */
export function Heirs({ state, fates, rows, onChoose }: HeirsProps): ReactNode {
  return fates.map(({ name, level, row, isRemoved }) => {
    const users = isRemoved ? usersOfLevel(state, level) : [];
    if (users.length === 0) return null;
    const named = users.length > MOST_NAMED ? [...users.slice(0, MOST_NAMED - 1), 'others'] : users;
    return (
      <Choice
        key={name}
        className="heir"
        label={`${name} is gone. For ${listOf(named)}, it becomes`}
        value={row.id}
        options={rows.map((each) => [String(each.id), nameOf(each)])}
        onChange={({ currentTarget }) => onChoose(name, Number(currentTarget.value))}
      />
    );
  });
}

function effectsOf(state: State, command: Command): { text: string; isGrave: boolean }[] {
  try {
    const events = execute(state, command).events.filter(({ type }) => type !== 'rule');
    return events.map((event) => ({ text: sentence(event), isGrave: toneOf(event) === 'grave' }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ text: asSentence(error.message), isGrave: true }];
  }
}

/** What putting the draft in force would do at once. */
export function useEffects(
  state: State | undefined,
  command: Command | undefined,
): ReturnType<typeof effectsOf> {
  return useMemo(() => (state && command ? effectsOf(state, command) : []), [state, JSON.stringify(command)]);
}

export function Effects({ effects }: { effects: ReturnType<typeof effectsOf> }): ReactNode {
  if (effects.length === 0) return null;
  return (
    <section className="stack effects" aria-label="In this campaign">
      <h3 className="caption">In this campaign, at once</h3>
      <ul>
        {effects.map(({ text, isGrave }, place) => (
          <li key={place}>{isGrave ? <b>{text}</b> : text}</li>
        ))}
      </ul>
    </section>
  );
}
