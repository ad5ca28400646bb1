import { spanText } from '../../base/time.ts';
import { capitalised, plural } from '../../base/words.ts';
import type { Door, Square } from '../../map/game-map.ts';
import { type FieldSpec, fieldNamed } from '../../rules/fields.ts';
import { levelsOf, termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { differences } from '../../rules/rules.ts';
import { areEqual } from '../delta.ts';
import { notesOf } from '../notes.ts';
import { overrideFieldsOf, overridesOf } from '../overrides.ts';
import type { Creature, Scene, Source, State } from '../state.ts';
import { plainChange } from './changed-values.ts';
import { type CharacterChange, characterChanges, characterLines } from './comparison.ts';
import { fieldAt, pathLabel, valueLabel } from './labels.ts';
import { afflictionsOf, afflictionText } from './status.ts';

/** A correction's preview is saved after every die that is typed, so each map or table gets no more lines than this. */
const MOST_LINES = 8;

/** All that a correction does to the present: to each character, and then to the maps, the sources and the rules. */
export function correctionChanges(before: State, after: State): CharacterChange[] {
  const [oldScenes, scenes] = [byId(before.scenes), byId(after.scenes)];
  const maps = [...new Map([...oldScenes, ...scenes])].map(([id, { name }]) => ({
    who: `map ${id}`,
    name: `Map: ${name}`,
    lines: sceneLines(oldScenes.get(id), scenes.get(id)),
  }));
  const others = [
    ...maps,
    { who: 'sources', name: 'Sources', lines: sourceLines(before, after) },
    { who: 'settings', name: 'Rules and settings', lines: settingLines(before, after) },
  ];
  return [
    ...characterChanges(before, after, creatureLines),
    ...others.flatMap((each) => (each.lines.length > 0 ? [{ ...each, lines: shortened(each.lines) }] : [])),
  ];
}

function byId<Thing extends { id?: string | undefined }>(things: Thing[]): Map<Thing['id'], Thing> {
  return new Map(things.map((thing) => [thing.id, thing]));
}

function shortened(lines: string[]): string[] {
  const more = lines.length - MOST_LINES;
  return more > 1 ? [...lines.slice(0, MOST_LINES), `And ${more} more`] : lines;
}

function changed(label: string, from: unknown, to: unknown, field?: FieldSpec): string[] {
  return areEqual(from, to) ? [] : [`${label}: ${valueLabel(from, field)} → ${valueLabel(to, field)}`];
}

function nameIn(things: { id: string; name: string }[], id: string | null): string | undefined {
  return things.find((thing) => thing.id === id)?.name;
}

function spotText(spot: (Square & { scene: string }) | null, { scenes }: State): string {
  return spot ? `${spot.x},${spot.y} on ${nameIn(scenes, spot.scene)}` : 'no map';
}

function creatureLines(was: Creature, before: State, is: Creature, after: State): string[] {
  const compared = (label: string, read: (creature: Creature, state: State) => unknown): string[] =>
    changed(label, read(was, before), read(is, after));
  const onCard = [...characterLines(was, before, is, after), ...timerLines(was, before, is, after)];
  // What the rules track is on the card in better words, so it is listed only if the card shows nothing.
  const isSaid = (key: string): boolean =>
    ['hp', 'dead'].includes(key) ||
    ((onCard.length > 0 || is.dead) && fieldNamed(ruleSetOf(is).overrideFields, key) !== undefined);
  const values = differences(overridesOf(was, before.clock), overridesOf(is, after.clock))
    .filter(({ path }) => !isSaid(path[0]!))
    .flatMap(({ path, from, to }) => {
      const plain = plainChange(path[0]!, to, is.system, termsOf(after.rules));
      const fields = overrideFieldsOf(is);
      return plain ? [capitalised(plain)] : changed(pathLabel(fields, path), from, to, fieldAt(fields, path));
    });
  return [
    ...onCard,
    ...values,
    ...(areEqual(was.token, is.token)
      ? compared('Squares moved this round', ({ moved = 0 }) => String(moved))
      : compared('Place', ({ token }, state) => spotText(token, state))),
    ...compared('Colour', ({ colour }) => colour),
    ...(was.portrait === is.portrait ? [] : ['The portrait differs']),
    ...compared('Carried by', ({ carriedBy }, { creatures }) => nameIn(creatures, carriedBy) ?? 'nobody'),
    ...compared('Notes', (each, state) => notesOf(each, state, 'gm').map(afflictionText)),
    ...compared('Initiative', ({ turnSlot }) => turnSlot && (turnSlot.score ?? 'last')),
    ...compared('Has had this round’s turn', ({ turnSlot }) => turnSlot?.isOver ?? false),
    ...compared('Squares from a blast', ({ fallout }) => fallout.map(({ distance }) => distance)),
    ...compared('Crossed this round', ({ steppedUp }, { rules }) => levelsOf(rules)[steppedUp]!.label),
    // The card of the living lists their gear.
    ...(is.dead ? compared('Gear', ({ gear = [] }) => gear.map(({ name }) => name)) : []),
  ];
}

/** For each affliction that is there either way, but not for as long. */
function timerLines(was: Creature, before: State, is: Creature, after: State): string[] {
  const old = afflictionsOf(was, before.rules, before.clock);
  return afflictionsOf(is, after.rules, after.clock).flatMap(({ label, timer }) => {
    const oldTimer = old.find((each) => each.label === label)?.timer;
    return timer && oldTimer
      ? changed(`${label}, ${timer.until} in`, spanText(oldTimer.left), spanText(timer.left))
      : [];
  });
}

/** The things that are not the same in two lists, each with its old and new self. */
function pairsThatDiffer<Thing extends { id?: string | undefined }>(
  old: Thing[],
  now: Thing[],
): [was: Thing | undefined, is: Thing | undefined][] {
  if (old === now) return [];
  const [were, are] = [byId(old), byId(now)];
  return [...new Set([...were.keys(), ...are.keys()])].flatMap((id) =>
    areEqual(were.get(id), are.get(id)) ? [] : [[were.get(id), are.get(id)]],
  );
}

function doorLines([was, is]: [Door | undefined, Door | undefined]): string[] {
  const door = (is ?? was)!;
  const [x, y] = 'square' in door ? [door.square.x, door.square.y] : door.line.map(Math.floor);
  const text = (each: Door | undefined): string | undefined =>
    each && `${each.open ? 'open' : 'closed'}${each.secret ? ' and secret' : ''}`;
  return changed(`Door at ${x},${y}`, text(was), text(is));
}

function sceneLines(was: Scene | undefined, is: Scene | undefined): string[] {
  if (!was || !is) return [is ? 'Is in the campaign' : 'Is not in the campaign'];
  const walls = pairsThatDiffer(was.map.walls, is.map.walls).length;
  const differs = (line: string, read: (scene: Scene) => unknown): string[] =>
    areEqual(read(was), read(is)) ? [] : [line];
  return [
    ...changed('Name', was.name, is.name),
    ...(walls > 0 ? [plural(walls, 'wall differs', 'walls differ')] : []),
    ...differs('The rock differs', ({ map }) => map.rock),
    ...differs('The painted levels differ', ({ paint }) => paint),
    ...differs('The picture differs', ({ map }) => map.picture),
    ...differs('What the party has explored differs', ({ explored }) => explored),
    ...changed('Pace', was.pace, is.pace),
    ...changed('Time runs with nobody there', was.running ?? false, is.running ?? false),
    ...pairsThatDiffer(was.map.doors, is.map.doors).flatMap(doorLines),
  ];
}

function sourceLines(before: State, after: State): string[] {
  const partsOf = (source: Source, state: State): string[] => [
    source.name,
    levelsOf(state.rules)[source.level]!.label,
    `band ${source.band}`,
    source.carrier ? `with ${nameIn(state.creatures, source.carrier)}` : `at ${spotText(source.spot, state)}`,
    source.on ? 'on' : 'off',
    source.hidden ? 'hidden' : 'not hidden',
    source.ignoresWalls ? 'passes walls' : 'stopped by walls',
  ];
  return pairsThatDiffer(before.sources, after.sources).flatMap(([was, is]) => {
    if (!was || !is) return [`${(is ?? was)!.name} is ${is ? '' : 'not '}in the campaign`];
    const old = partsOf(was, before);
    return partsOf(is, after).flatMap((part, nth) => changed(is.name, old[nth], part));
  });
}

function settingLines(before: State, after: State): string[] {
  const { rulingFields, numberFields } = ruleSetOf(after.rules);
  const rules = differences(before.rules, after.rules).flatMap(({ path: [part, ...path], from, to }) => {
    const fields = part === 'rulings' ? rulingFields : numberFields;
    const label = pathLabel(fields, path);
    return Array.isArray(to) ? [`${label}: another table`] : changed(label, from, to, fieldAt(fields, path));
  });
  const compared = (label: string, read: (state: State) => unknown): string[] =>
    changed(label, read(before), read(after));
  return [
    ...rules,
    ...compared('Campaign', ({ name }) => name),
    ...compared('Map shown', ({ scenes, shown }) => nameIn(scenes, shown)),
    ...compared('Field that players see', ({ fieldSeen }) => fieldSeen),
    ...compared('Your own sources', ({ presets }) => presets.map(({ name }) => name)),
    ...compared('Your own gear', ({ gear = [] }) => gear.map(({ name }) => name)),
  ];
}
