import type { ReactNode } from 'react';
import type { Command, SingleCommand } from '../../campaign/commands/schema.ts';
import type { Creature, Preset } from '../../campaign/state.ts';
import type { Square } from '../../map/game-map.ts';
import { levelName } from '../../rules/levels.ts';
import type { TableContext } from '../table/context.ts';
import { Button } from '../ui/button.tsx';

export function HiddenSwitch({
  isOn,
  onSwitch,
}: {
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
}): ReactNode {
  return (
    <Button aria-pressed={isOn} title="Hidden from players" onClick={() => onSwitch(!isOn)}>
      Hidden
    </Button>
  );
}

/** Puts creatures on a square. Given `hidden`, it hides or shows them in the same action, so that nothing is glimpsed. */
export function placing(creatures: readonly Creature[], at: Square, hidden?: boolean): Command {
  const place: SingleCommand = { do: 'place', who: creatures.map(({ id }) => id), at };
  const who = creatures.filter((creature) => creature.hidden === !hidden).map(({ id }) => id);
  if (hidden === undefined || who.length === 0) return place;
  const set: SingleCommand = { do: 'set', who, to: { hidden } };
  return hidden
    ? { do: 'sequence', title: 'Placed in hiding', steps: [set, place] }
    : { do: 'sequence', title: 'Placed in the open', steps: [place, set] };
}

/** Asks for a square, and puts creatures there without their walking. */
export function askToPlace(table: TableContext, creatures: readonly Creature[], hidden?: boolean): void {
  const { requestSquare, run } = table;
  const isHidden = hidden ?? creatures.every((creature) => creature.hidden);
  requestSquare({
    prompt: `Tap where to put ${creatures.length > 1 ? 'them' : creatures[0]!.name}`,
    otherwise: <HiddenSwitch isOn={isHidden} onSwitch={(isOn) => askToPlace(table, creatures, isOn)} />,
    onPick: (at) => run(placing(creatures, at, hidden)) && requestSquare(undefined),
  });
}

export type NewMonsters = Extract<Command, { do: 'add-monster' | 'add-preset' }>;

/** Asks where new monsters go. They are added only then, so that the players glimpse them nowhere else. */
export function askToPlaceMonsters(
  table: TableContext,
  command: NewMonsters,
  name: string,
  hidden: boolean,
): void {
  const { requestSquare, run } = table;
  requestSquare({
    prompt: `Tap where ${name} goes`,
    otherwise: (
      <HiddenSwitch isOn={hidden} onSwitch={(isOn) => askToPlaceMonsters(table, command, name, isOn)} />
    ),
    onPick: (at) => run({ ...command, hidden, at }) && requestSquare(undefined),
  });
}

/** Asks where a source goes, or who carries it. It is one source for one asking. */
export function askToPlaceSource(table: TableContext, preset: Preset, hidden: boolean): void {
  const { requestSquare, run, state } = table;
  const { name, level, band, ignoresWalls, monster } = preset;
  const commandFor = (at: Square, carrier: string | undefined): Command =>
    carrier && !monster
      ? { do: 'add-source', name, level: levelName(state.rules, level), band, ignoresWalls, hidden, carrier }
      : { do: 'add-preset', preset, hidden, at };
  requestSquare({
    prompt: `Tap where ${name} goes${monster ? '' : ', or who carries it'}`,
    otherwise: <HiddenSwitch isOn={hidden} onSwitch={(isOn) => askToPlaceSource(table, preset, isOn)} />,
    onPick: (at, token) => run(commandFor(at, token)) && requestSquare(undefined),
  });
}
