import { type HotLevel, LEVEL_LABELS, LEVEL_NAMES, parseLevel } from '../../base/level.ts';
import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { checkOnMap } from '../../map/size.ts';
import { AVERAGE_SCORE } from '../../rules/sheet.ts';
import type { CommandContext } from '../context.ts';
import type { SourceChange } from '../event.ts';
import { creatureNamed, named } from '../lookup.ts';
import { forgetHidden } from '../players/survey.ts';
import { freeSquareNear } from '../room.ts';
import type { Source } from '../state.ts';
import { putToken } from './movement.ts';
import { enlist } from './party.ts';
import type { CommandOf, SourceSettings } from './schema.ts';

function defaultName(level: HotLevel): string {
  return `${LEVEL_LABELS[level]} source`;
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
  const hadDefaultName = source.name === defaultName(source.level);
  if (settings.level) source.level = parseLevel(settings.level) as HotLevel;
  source.name = settings.name ?? (hadDefaultName ? defaultName(source.level) : source.name);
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
    name: defaultName(1),
    level: 1,
    band: state.rules.numbers.band,
    spot: null,
    carrier: null,
    on: true,
    hidden: false,
    ignoresWalls: false,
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
  if (source.hidden && !wasHidden) forgetHidden(context.state);
  report(context, source, changeIn(command));
}

export function removeSource(context: CommandContext, command: CommandOf<'remove-source'>): void {
  const source = named(context.state.sources, command.source, 'source');
  context.state.sources = context.state.sources.filter((other) => other !== source);
  report(context, source, 'removed');
}

/** Brings in a ready-made source. A monster needs no map: it joins the table, carrying its source. */
export function addPreset(
  context: CommandContext,
  { preset, at, hidden = false }: CommandOf<'add-preset'>,
): void {
  const { state } = context;
  const { name, band, ignoresWalls, monster } = preset;
  const settings = { name, band, ignoresWalls, level: LEVEL_NAMES[preset.level] };
  if (!monster) {
    report(context, putSource(context, { ...settings, at, hidden }), 'added');
    return;
  }
  // It is immune, so these are only ever shown.
  const score = AVERAGE_SCORE.under;
  const defenses =
    state.rules.system === 'under'
      ? { bodilyDefense: 15, attributes: { physique: score, dexterity: score } }
      : { save: 12 };
  const creature = enlist(context, `monster ${name}`, {
    name,
    ...monster,
    ...defenses,
    immune: ['radiation'],
  });
  Object.assign(creature, { npc: true, hidden });
  if (at) {
    const scene = context.scene();
    putToken(state, creature, scene, freeSquareNear(state, scene, at, creature));
  }
  report(context, putSource(context, { ...settings, carrier: creature.id }), 'added');
}
