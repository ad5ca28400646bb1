import type { HotLevel } from '../../base/level.ts';
import { isRadiation } from '../../base/level.ts';
import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { named } from '../../base/named.ts';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import { checkOnMap } from '../../map/size.ts';
import { ordinarySheet } from '../../rules/character.ts';
import { levelName, levelNamed, levelsOf, termsOf, topLevel } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Rules } from '../../rules/types.ts';
import type { CommandContext } from '../context.ts';
import type { SourceChange } from '../event.ts';
import { creatureNamed } from '../lookup.ts';
import { forgetSources } from '../players/survey.ts';
import type { Preset, Source } from '../state.ts';
import { putToken } from './movement.ts';
import { enlist } from './party.ts';
import type { CommandOf, GivenPreset, SourceSettings } from './schema.ts';

function defaultName(rules: Rules, level: HotLevel): string {
  return `${levelsOf(rules)[level]!.label} source`;
}

function adjust(context: CommandContext, source: Source, settings: SourceSettings): void {
  const { state } = context;
  const { at, carrier } = settings;
  if (at && carrier) throw new Refusal('bad-input', 'a source lies at a square or has a carrier, not both');
  if (carrier) Object.assign(source, { spot: null, carrier: creatureNamed(state, carrier).id });
  if (at) {
    const scene = context.scene();
    checkOnMap(scene.map, at, 1, 'the source');
    Object.assign(source, { spot: { scene: scene.id, x: at.x, y: at.y }, carrier: null });
  }
  const hadDefaultName = source.name === defaultName(state.rules, source.level);
  if (settings.level) source.level = levelNamed(state.rules, settings.level);
  source.name = settings.name ?? (hadDefaultName ? defaultName(state.rules, source.level) : source.name);
  source.band = settings.band ?? source.band;
  for (const key of ['on', 'hidden', 'ignoresWalls'] as const) source[key] = settings[key] ?? source[key];
}

export function putSource(context: CommandContext, settings: SourceSettings): Source {
  const { state } = context;
  if (!settings.at && !settings.carrier)
    throw new Refusal('bad-input', 'a source needs a square or a carrier');
  refuseAbove(LIMITS.sources, state.sources.length + 1, 'sources');
  const source: Source = {
    id: context.identify(`source ${settings.carrier ?? `${settings.at!.x},${settings.at!.y}`}`, state.sources)
      .id,
    name: defaultName(state.rules, 1),
    level: 1,
    band: state.rules.numbers.band,
    spot: null,
    carrier: null,
    on: true,
    hidden: false,
    ignoresWalls: ruleSetOf(state.rules).sourcesIgnoreWalls?.(state.rules) ?? false,
    fallout: false,
  };
  adjust(context, source, settings);
  state.sources.push(source);
  return source;
}

function report(context: CommandContext, { name, level, band }: Source, change: SourceChange): void {
  context.tell({ type: 'source', change, source: name, level, band });
}

export function addSource(context: CommandContext, command: CommandOf<'add-source'>): void {
  report(context, putSource(context, command), 'added');
}

function changeIn({ at, carrier, on, hidden }: SourceSettings): SourceChange {
  if (at) return 'moved';
  if (carrier) return 'given';
  if (on !== undefined) return on ? 'on' : 'off';
  if (hidden !== undefined) return hidden ? 'hidden' : 'revealed';
  return 'changed';
}

export function setSource(context: CommandContext, command: CommandOf<'set-source'>): void {
  const source = named(context.state.sources, command.source, 'source');
  const wasHidden = source.hidden;
  adjust(context, source, command);
  if (source.hidden && !wasHidden) forgetSources(context.state, [source]);
  report(context, source, changeIn(command));
}

export function removeSource(context: CommandContext, command: CommandOf<'remove-source'>): void {
  const source = named(context.state.sources, command.source, 'source');
  context.state.sources = context.state.sources.filter((other) => other !== source);
  report(context, source, 'removed');
}

/** Brings in a ready-made source. A monster needs no map: it joins the table, carrying its source. */
export function presetLevel(rules: Rules, { name, level }: GivenPreset): HotLevel {
  const number = typeof level === 'string' ? levelNamed(rules, level) : level;
  if (number === 0) throw new Refusal('bad-input', `${quote(name)} needs a level other than clear`);
  refuseAbove(topLevel(rules), number, 'as a level');
  return number;
}

export function addPreset(
  context: CommandContext,
  { preset, at, hidden = false }: CommandOf<'add-preset'>,
): void {
  const { state } = context;
  const { name, band, ignoresWalls, monster } = preset;
  const settings = {
    name,
    band,
    ignoresWalls,
    level: levelName(state.rules, presetLevel(state.rules, preset)),
  };
  if (!monster) {
    report(context, putSource(context, { ...settings, at, hidden }), 'added');
    return;
  }
  const { id: system, immunities } = ruleSetOf(state.rules);
  // It must not suffer from its own source.
  const immune = immunities.filter((kind) => kind === 'radiation');
  const sheet = { ...ordinarySheet(system, name), ...monster, immune };
  const creature = enlist(context, `monster ${name}`, sheet);
  Object.assign(creature, { npc: true, hidden });
  if (at) {
    const scene = context.scene();
    putToken(state, creature, scene, context.landingFor(scene, at, creature));
  }
  report(context, putSource(context, { ...settings, carrier: creature.id }), 'added');
}

/** Ready-made sources and monsters. They are Hotzone's own: neither rule text has any. */
const PRESETS: readonly Preset[] = [
  { name: 'Tainted puddle', level: 1, band: 2 },
  { name: 'Ore cart', level: 2, band: 3 },
  { name: 'Cracked vein', level: 3, band: 4 },
  { name: 'Bare crystal', level: 4, band: 4 },
  { name: 'Glow rat', level: 1, band: 1, monster: { hp: 6, size: 1, speed: 8 } },
  { name: 'Pitchblende ghoul', level: 2, band: 2, monster: { hp: 22, size: 1, speed: 6 } },
  { name: 'Slag golem', level: 3, band: 2, monster: { hp: 70, size: 2, speed: 4 } },
];

/** The ready-made sources that these rules have the levels for. Hotzone's own are all radioactive. */
export function presetsOf(rules: Rules): Preset[] {
  const { hazard, levels } = termsOf(rules);
  const { presets = isRadiation(hazard) ? PRESETS : [] } = ruleSetOf(rules);
  return presets.filter(({ level }) => level <= levels.length);
}
