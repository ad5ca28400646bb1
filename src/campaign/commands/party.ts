import { LIMITS, refuseAbove } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/words.ts';
import { postpone } from '../../rules/body.ts';
import { bodyOf, type Sheet, sheetOf, USUAL_SPEED } from '../../rules/sheet.ts';
import { creaturesNamed, freshId, freshName, isSameName, named } from '../lookup.ts';
import { freeSquareNear } from '../room.ts';
import type { Creature, State } from '../state.ts';
import type { Table } from '../table.ts';
import { putToken } from './movement.ts';
import type { CommandOf } from './schema.ts';

export function refuseTakenName(state: State, name: string, own?: Creature): void {
  if (!state.creatures.some((other) => other !== own && isSameName(other.name, name))) return;
  throw new Refusal('bad-input', `there is already a character called ${quote(name)}`);
}

/** `at` is the sheet's place in the command, for a refusal to name. */
export function enlist(table: Table, sheet: Sheet, at: PropertyKey[] = []): Creature {
  const { state } = table;
  refuseAbove(LIMITS.creatures, state.creatures.length + 1, 'creatures');
  const body = bodyOf(sheet, state.rules, at);
  refuseTakenName(state, body.name);
  const creature: Creature = {
    ...body,
    id: freshId(body.name, state.creatures),
    speed: sheet.speed ?? USUAL_SPEED,
    size: sheet.size ?? 1,
    token: null,
    standsIn: 0,
    fallout: [],
    steppedUp: 0,
    shrugged: 0,
    carriedBy: null,
    diedAt: body.dead ? state.clock : null,
    realDice: [],
    draws: 0,
    npc: false,
    hidden: false,
    sicknessHidden: false,
    geiger: false,
  };
  state.creatures.push(creature);
  table.tell({ type: 'added' }, creature);
  return creature;
}

export function add(table: Table, { characters, realDice = [], hidden = false }: CommandOf<'add'>): void {
  characters.forEach((sheet, index) => {
    // One who joins in secret is no player's character, and stays outside the party when revealed.
    Object.assign(enlist(table, sheet, ['characters', index]), {
      realDice: [...realDice],
      hidden,
      npc: hidden,
    });
  });
}

/** A copy is a fresh one of the same kind, in the same place, with the same sources. */
export function copy(table: Table, { who }: CommandOf<'copy'>): void {
  const { state } = table;
  for (const model of creaturesNamed(state, who)) {
    const twin = enlist(table, {
      ...sheetOf(model),
      hp: model.maxHp,
      name: freshName(model.name, state.creatures),
    });
    Object.assign(twin, {
      npc: true,
      hidden: model.hidden,
      standsIn: model.standsIn,
      fallout: structuredClone(model.fallout),
    });
    if (model.token) {
      const scene = named(state.scenes, model.token.scene, 'map');
      putToken(state, twin, scene, freeSquareNear(state, scene, model.token, twin));
    }
    for (const source of state.sources.filter(({ carrier }) => carrier === model.id)) {
      refuseAbove(LIMITS.sources, state.sources.length + 1, 'sources');
      state.sources.push({ ...source, id: freshId(source.id + twin.id, state.sources), carrier: twin.id });
    }
  }
}

/** A creature takes the sources that it carries with it. */
export function remove(table: Table, { who }: CommandOf<'remove'>): void {
  const { state } = table;
  for (const creature of creaturesNamed(state, who)) {
    state.creatures = state.creatures.filter((other) => other !== creature);
    state.sources = state.sources.filter(({ carrier }) => carrier !== creature.id);
    for (const other of state.creatures) if (other.carriedBy === creature.id) other.carriedBy = null;
    table.tell({ type: 'removed' }, creature);
  }
}

export function bringBack(table: Table, creature: Creature, wantedHp: number | undefined): void {
  const { clock, rules } = table.state;
  const { deathAt } = rules.rulings;
  const hp = Math.min(creature.maxHp, wantedHp ?? Math.max(1, deathAt + 1, creature.hp));
  if (hp <= deathAt) throw new Refusal('bad-input', `${creature.name} needs more than ${deathAt} HP to live`);
  postpone(creature, clock - (creature.diedAt ?? clock));
  if (creature.system === 'under') Object.assign(creature, { streak: null, draining: false });
  else creature.bledRounds = null;
  Object.assign(creature, { dead: false, diedAt: null, hp });
  table.tell({ type: 'revived', hp }, creature);
}

export function revive(table: Table, { who, hp }: CommandOf<'revive'>): void {
  for (const creature of creaturesNamed(table.state, who)) {
    if (!creature.dead) throw new Refusal('not-allowed', `${creature.name} is not dead`);
    bringBack(table, creature, hp);
  }
}
