import { deepCopy } from '../../base/deep-copy.ts';
import { named } from '../../base/named.ts';
import { setOptional } from '../../base/optional.ts';
import { Refusal } from '../../base/refusal.ts';
import { validate } from '../../base/validate.ts';
import { parseDuration } from '../../dice/duration.ts';
import { checkLeastHp, valuesOf } from '../../rules/character.ts';
import { fieldNamed } from '../../rules/fields.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import type { OverrideContext } from '../../rules/rule-set.ts';
import { differences, merged } from '../../rules/rules.ts';
import type { Turn } from '../../rules/turn.ts';
import type { CommandContext } from '../context.ts';
import { ExposureReader } from '../exposure.ts';
import { creaturesNamed } from '../lookup.ts';
import { overridesOf } from '../overrides.ts';
import { forgetSources } from '../players/survey.ts';
import type { Creature } from '../state.ts';
import { putToken } from './movement.ts';
import { bringBack, refuseStillFatal, refuseTakenName } from './party.ts';
import type { CommandOf, Overrides } from './schema.ts';

export function set(context: CommandContext, { who, to }: CommandOf<'set'>): void {
  for (const creature of creaturesNamed(context.state, who)) override(context, creature, to);
}

export function override(context: CommandContext, creature: Creature, to: Overrides): void {
  const { state } = context;
  const before = overridesOf(creature, state.clock);
  if (to.pace && creature.token)
    throw new Refusal('not-allowed', `${creature.name} is on a map, and goes at its pace`);
  if (to.name !== undefined) refuseTakenName(state, to.name, creature);
  const isRevived = to.dead === false && creature.dead;
  if (isRevived) bringBack(context, creature, to.hp);
  for (const { path, from, to: value } of differences(before, to)) {
    if (path[0] !== 'dead' && value !== undefined)
      context.tell({ type: 'set', field: path.join('.'), from, to: value }, creature);
  }
  context.atOnce(creature, (_, turn) => {
    setValues(context, creature, to, turn);
    if (isRevived) refuseStillFatal(creature, state.rules);
    if (to.dead) turn.kill('gm');
    else if (creature.hp !== before.hp) turn.survives();
  });
  if (to.away) context.dropLoad(creature);
}

function setValues(context: CommandContext, creature: Creature, to: Overrides, turn: Turn): void {
  const { state } = context;
  const { overrides, overrideFields, body, bodySchema } = ruleSetOf(creature);
  const { hidden: wasHidden, size: oldSize } = creature;
  const timerFor: OverrideContext['timerFor'] = (duration) => {
    const seconds = parseDuration(duration, state.rules.numbers.roundSeconds);
    // A dead character's timers run from its death.
    return seconds === 0 ? null : (creature.diedAt ?? state.clock) + seconds;
  };
  const values = valuesOf(creature);
  for (const [key, value] of Object.entries(deepCopy(to))) {
    if (value === undefined || key === 'dead' || (overrides && fieldNamed(overrideFields, key))) continue;
    values[key] =
      fieldNamed(body, key)?.type === 'timer' ? timerFor(value as string) : merged(values[key], value);
  }
  if (to.hp !== undefined && to.hp > creature.maxHp) {
    throw new Refusal(
      'bad-input',
      `${to.hp} HP is more than ${creature.name}'s maximum of ${creature.maxHp}`,
    );
  }
  checkLeastHp(creature.hp, state.rules, ['to', 'hp']);
  creature.hp = Math.min(creature.hp, creature.maxHp);
  for (const key of ['away', 'pace'] as const) setOptional(creature, key, creature[key]);
  const carried = state.sources.filter(({ carrier, hidden }) => carrier === creature.id && !hidden);
  if (creature.hidden && !wasHidden && carried.length > 0) forgetSources(state, carried);
  if (creature.token && creature.size > oldSize) {
    const scene = named(state.scenes, creature.token.scene, 'map');
    putToken(state, creature, scene, context.landingFor(scene, creature.token, creature));
  }
  overrides?.write(creature, to, turn, {
    level: new ExposureReader(state).exposure(creature).level,
    timerFor,
  });
  // Part of a group may have been given where there was none to complete it.
  for (const key of Object.keys(to))
    if (fieldNamed(body, key)) validate(bodySchema.shape[key]!, values[key], ['to', key]);
}
