import { deepCopy } from '../../base/deep-copy.ts';
import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { isSameName, named } from '../../base/named.ts';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import { bodyOf, checkLeastHp, isFatal, isHpFatal, sheetOf } from '../../rules/character.ts';
import { USUAL_SPEED } from '../../rules/game.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { Body, Rules, Sheet } from '../../rules/types.ts';
import { standStill } from '../absence.ts';
import type { CommandContext } from '../context.ts';
import { creaturesNamed } from '../lookup.ts';
import type { Creature, State } from '../state.ts';
import { hasTurnOrder } from '../turn-order.ts';
import { dress, gearOnSheet } from './gear.ts';
import { putToken } from './movement.ts';
import type { CommandOf } from './schema.ts';

export function refuseTakenName(state: State, name: string, own?: Creature): void {
  if (!state.creatures.some((other) => other !== own && isSameName(other.name, name))) return;
  throw new Refusal('bad-input', `there is already a character called ${quote(name)}`);
}

/** Adds a creature, under the next free name if its own is taken. `origin` says what it is made from. */
export function enlist(
  context: CommandContext,
  origin: string,
  sheet: Sheet,
  body: Body = bodyOf(sheet, context.state.rules),
): Creature {
  const { state } = context;
  refuseAbove(LIMITS.creatures, state.creatures.length + 1, 'creatures');
  const { id, name } = context.identify(origin, state.creatures, body.name);
  const placing = {
    id,
    name,
    speed: sheet.speed ?? USUAL_SPEED,
    size: sheet.size ?? 1,
    token: null,
    standsIn: 0,
    fallout: [],
    steppedUp: 0,
    immunityLogged: 0,
    carriedBy: null,
    diedAt: body.dead ? state.clock : null,
    realDice: [],
    draws: state.departed?.[id] ?? 0,
    // One who joins in secret is no player's character, and stays outside the party when revealed.
    npc: sheet.npc ?? sheet.hidden ?? false,
    hidden: sheet.hidden ?? false,
    sicknessHidden: sheet.sicknessHidden ?? false,
    geiger: false,
  };
  // In V8, spreading gives each creature a shape of its own, and assigning gives it none. Both are far slower to read.
  const entries = [...Object.entries(body), ...Object.entries(placing)];
  const creature: Creature = Object.fromEntries(entries) as Body & typeof placing;
  // One who arrives in mid-fight acts last until given an initiative.
  if (hasTurnOrder(state)) creature.turnSlot = {};
  state.creatures.push(creature);
  context.tell({ type: 'added' }, creature);
  return creature;
}

/** A newcomer left at a round's pace would die in seconds of a level that the others feel by the hour. */
function sharedPace({ creatures }: State): string | undefined {
  const offMap = creatures.filter(({ dead, token, away }) => !dead && !token && !away);
  const paces = new Set(offMap.map(({ pace }) => pace));
  return paces.size === 1 ? [...paces][0] : undefined;
}

export function add(
  context: CommandContext,
  { characters, realDice = [], hidden = false }: CommandOf<'add'>,
): void {
  const pace = sharedPace(context.state);
  characters.forEach((sheet, index) => {
    const body = bodyOf(sheet, context.state.rules, ['characters', index]);
    refuseTakenName(context.state, body.name);
    const joining = hidden ? { ...sheet, hidden } : sheet;
    const creature = Object.assign(enlist(context, `character ${body.name}`, joining, body), {
      realDice: [...realDice],
      ...(pace && { pace }),
    });
    dress(context, creature, sheet, ['characters', index]);
  });
}

/** Monsters are never in the party, and take the next free names: Ghoul, Ghoul 2. */
export function addMonster(
  context: CommandContext,
  { sheet, count = 1, at, hidden = false }: CommandOf<'add-monster'>,
): void {
  const { state } = context;
  const pace = sharedPace(state);
  for (let made = 0; made < count; made++) {
    const body = bodyOf(sheet, state.rules, ['sheet']);
    const monster = enlist(context, `monster ${body.name}`, sheet, body);
    Object.assign(monster, { npc: true, hidden, ...(pace && { pace }) });
    dress(context, monster, sheet, ['sheet']);
    if (!at) continue;
    const scene = context.scene();
    putToken(state, monster, scene, context.landingFor(scene, at, monster));
  }
}

/** A copy is a fresh one of the same kind, in the same place, with the same sources and gear. */
export function copy(context: CommandContext, { who }: CommandOf<'copy'>): void {
  const { state } = context;
  for (const model of creaturesNamed(state, who)) {
    const sheet = sheetOf(model);
    const twin = enlist(context, `copy ${model.id}`, { ...sheet, hp: sheet.maxHp! });
    Object.assign(twin, {
      npc: true,
      hidden: model.hidden,
      standsIn: model.standsIn,
      ...(model.pace && { pace: model.pace }),
      ...(model.portrait && { portrait: model.portrait }),
      ...(model.npc && model.colour && { colour: model.colour }),
      fallout: deepCopy(model.fallout),
    });
    if (model.turnSlot) twin.turnSlot = { ...model.turnSlot };
    else delete twin.turnSlot;
    dress(context, twin, { gear: gearOnSheet(model, state) }, []);
    if (model.token) {
      const scene = named(state.scenes, model.token.scene, 'map');
      putToken(state, twin, scene, context.landingFor(scene, model.token, twin));
    }
    for (const source of state.sources.filter(({ carrier }) => carrier === model.id)) {
      refuseAbove(LIMITS.sources, state.sources.length + 1, 'sources');
      const { id } = context.identify(`source ${twin.id}`, state.sources);
      state.sources.push({ ...source, id, carrier: twin.id });
    }
  }
}

/** A creature takes the sources that it carries with it. */
export function remove(context: CommandContext, { who }: CommandOf<'remove'>): void {
  const { state } = context;
  for (const creature of creaturesNamed(state, who)) {
    state.creatures = state.creatures.filter((other) => other !== creature);
    state.sources = state.sources.filter(({ carrier }) => carrier !== creature.id);
    for (const other of state.creatures) if (other.carriedBy === creature.id) other.carriedBy = null;
    if (creature.draws > 0) state.departed = { ...state.departed, [creature.id]: creature.draws };
    context.tell({ type: 'removed' }, creature);
  }
}

export function bringBack(context: CommandContext, creature: Creature, wantedHp: number | undefined): void {
  const { clock, rules } = context.state;
  standStill(creature, clock - (creature.diedAt ?? clock));
  // This comes first, as it may give back maximum HP.
  ruleSetOf(rules).revive?.(creature, rules);
  const { deathAt = 0 } = rules.rulings;
  const hp = Math.min(creature.maxHp, wantedHp ?? Math.max(1, deathAt + 1, creature.hp));
  if (isHpFatal(hp, rules))
    throw new Refusal('bad-input', `${creature.name} needs more than ${deathAt} HP to live`);
  checkLeastHp(hp, rules, ['hp']);
  Object.assign(creature, { dead: false, diedAt: null, hp });
  context.tell({ type: 'revived', hp }, creature);
}

export function refuseStillFatal(creature: Creature, rules: Rules): void {
  if (isFatal(creature, rules))
    throw new Refusal(
      'not-allowed',
      `${creature.name} would die again at once: first override what killed them`,
    );
}

export function revive(context: CommandContext, { who, hp }: CommandOf<'revive'>): void {
  for (const creature of creaturesNamed(context.state, who)) {
    if (!creature.dead) throw new Refusal('not-allowed', `${creature.name} is not dead`);
    bringBack(context, creature, hp);
    refuseStillFatal(creature, context.state.rules);
  }
}
