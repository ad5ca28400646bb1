import type { Level } from '../../base/level.ts';
import { Refusal } from '../../base/refusal.ts';
import { atPath, InvalidValue } from '../../base/validate.ts';
import { quote } from '../../base/words.ts';
import type { Layer } from '../../map/game-map.ts';
import { cellsOf, layerOf } from '../../map/layer.ts';
import type { StoredItem } from '../../rules/gear.ts';
import { levelNamed, levelsOf } from '../../rules/levels.ts';
import type { Rules } from '../../rules/types.ts';
import type { TableHappening } from '../event.ts';
import type { Scene, State } from '../state.ts';

/**
 * A state holds levels by number. When a change of rules renames, reorders, adds or removes levels, every such number
 * is changed to go on meaning the level that it did.
 */

/** By a level's old name: its new name, or for one that is removed, the level that takes over what was in it. */
export interface LevelFates {
  renamed?: Record<string, string> | undefined;
  removed?: Record<string, string> | undefined;
}

/** By old number. `to` is missing for a level that is gone, if nothing was said of it. */
type Moves = { to: Level | undefined; isRemoved: boolean }[];

function hotLevelNamed(rules: Rules, name: string, at: string[]): Level {
  return atPath(at, () => {
    const level = levelNamed(rules, name);
    if (level === 0) throw new Refusal('bad-input', 'clear ground is not one of the levels that can change');
    return level;
  });
}

/** What the command says comes first. Then a level is known by its name, and a new name in its place is a renaming. */
export function levelMoves(before: Rules, after: Rules, fates: LevelFates): Moves {
  const [olds, levels] = [levelsOf(before), levelsOf(after)];
  const moves: (Moves[number] | undefined)[] = olds.map(() => undefined);
  const isTaken = (to: Level): boolean => moves.some((move) => move?.to === to && !move.isRemoved);
  for (const key of ['renamed', 'removed'] as const) {
    for (const [from, name] of Object.entries(fates[key] ?? {})) {
      const [level, to] = [hotLevelNamed(before, from, [key, from]), hotLevelNamed(after, name, [key, from])];
      if (moves[level]) throw new InvalidValue([key, from], 'this level is named twice');
      if (key === 'renamed' && isTaken(to))
        throw new InvalidValue([key, from], `another level is renamed to ${quote(name)} already`);
      moves[level] = { to, isRemoved: key === 'removed' };
    }
  }
  for (const [level, { name }] of olds.entries()) {
    const to = levels.findIndex((other) => other.name === name);
    if (to >= 0 && !isTaken(to)) moves[level] ??= { to, isRemoved: false };
  }
  for (const level of olds.keys())
    if (level < levels.length && !isTaken(level)) moves[level] ??= { to: level, isRemoved: false };
  return moves.map((move) => move ?? { to: undefined, isRemoved: true });
}

/** The names of the creatures, sources, maps and items that have a level. */
export function usersOfLevel(
  { creatures, sources, presets, scenes, gear = [] }: State,
  level: Level,
): string[] {
  const items = [...creatures.flatMap((creature) => creature.gear ?? []), ...gear];
  const users = [
    ...creatures.filter(({ standsIn, steppedUp }) => standsIn === level || steppedUp === level),
    ...[...sources, ...presets].filter((source) => source.level === level),
    ...scenes.filter(
      ({ paint, map }) => paint.length > 0 && cellsOf(paint, map.width, map.height).includes(level),
    ),
    ...items.filter(({ counts }) => counts?.some((count) => count.level === level || count.as === level)),
  ];
  return [...new Set(users.map(({ name }) => name))];
}

/** Gives everything in a working copy of the state, which still has the old rules, its new level. */
export function moveLevels(state: State, moves: Moves): void {
  if (moves.every(({ to, isRemoved }, level) => to === level && !isRemoved)) return;
  for (const [level, { to }] of moves.entries()) {
    const [user] = to === undefined ? usersOfLevel(state, level) : [];
    if (user === undefined) continue;
    const { label } = levelsOf(state.rules)[level]!;
    throw new Refusal(
      'not-allowed',
      `${quote(user)} has the level ${label}, which the new rules lack: say under "removed" which level takes its place`,
    );
  }
  const moved = (level: Level): Level => moves[level]?.to ?? 0;
  const withCounts = <Item extends StoredItem>({ counts, ...item }: Item): Item => {
    // What an item did about a removed level must not pass to the level that takes its place.
    const kept = counts
      ?.filter(({ level }) => !moves[level]!.isRemoved)
      .map(({ level, as }) => ({ level: moved(level), as: moved(as) }))
      .filter(({ level, as }) => level !== as)
      .sort((a, b) => a.level - b.level);
    return (kept?.length ? { ...item, counts: kept } : item) as Item;
  };
  for (const creature of state.creatures) {
    for (const key of ['standsIn', 'steppedUp', 'immunityLogged'] as const)
      creature[key] = moved(creature[key]);
    if (creature.seemsIn) creature.seemsIn = moved(creature.seemsIn);
    if (creature.gear) creature.gear = creature.gear.map(withCounts);
  }
  for (const source of state.sources) source.level = moved(source.level);
  state.presets = state.presets.map((preset) => ({ ...preset, level: moved(preset.level) }));
  if (state.gear) state.gear = state.gear.map(withCounts);
  for (const scene of state.scenes) {
    scene.paint = mappedLayer(scene.paint, scene, moved);
    // A reading is one more than its level. One of a level that is gone without an heir is forgotten.
    const reread = (layer: Layer): Layer =>
      mappedLayer(layer, scene, (reading) => (moves[reading - 1]?.to ?? -1) + 1);
    const { measured, memory } = scene;
    scene.explored = reread(scene.explored);
    if (measured) scene.measured = reread(measured);
    if (!memory) continue;
    const sources = memory.sources.map((source) => ({ ...source, level: moved(source.level) }));
    scene.memory = {
      ...memory,
      sources: sources.filter(({ level }) => level > 0),
      ...(memory.levels && { levels: reread(memory.levels) }),
    };
  }
}

function mappedLayer(
  layer: Layer,
  { map: { width, height } }: Scene,
  change: (value: number) => number,
): Layer {
  return layer.length === 0 ? layer : layerOf(cellsOf(layer, width, height).map(change), width, height);
}

/** What the log says of the moves. */
export function levelHappenings(before: Rules, after: Rules, moves: Moves): TableHappening[] {
  const [olds, labels] = [before, after].map((rules) => levelsOf(rules).map(({ label }) => label)) as [
    string[],
    string[],
  ];
  const told: TableHappening[] = [];
  const type = 'levels-changed';
  for (const [level, { to, isRemoved }] of moves.entries()) {
    const [was, is] = [olds[level]!, to === undefined ? [] : [labels[to]!]];
    if (isRemoved || was !== is[0])
      told.push({ type, change: isRemoved ? 'removed' : 'renamed', labels: [was, ...is] });
  }
  const kept = moves.flatMap(({ to, isRemoved }) => (isRemoved ? [] : [to!]));
  for (const [level, label] of labels.entries())
    if (!kept.includes(level)) told.push({ type, change: 'added', labels: [label] });
  if (kept.some((to, place) => to !== place)) told.push({ type, change: 'order', labels: labels.slice(1) });
  return told;
}
