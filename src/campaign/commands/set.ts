import { Refusal } from '../../base/refusal.ts';
import { quote, suggest } from '../../base/words.ts';
import { parseDuration } from '../../dice/duration.ts';
import { attributesOf } from '../../rules/body.ts';
import { saveTarget } from '../../rules/labyrinth-lord/body.ts';
import { setSickness } from '../../rules/labyrinth-lord/sickness.ts';
import { differences, type Rules, SYSTEM_LABELS } from '../../rules/rules.ts';
import type { Turn } from '../../rules/turn.ts';
import { setLoss } from '../../rules/under/attack.ts';
import { isUnconscious } from '../../rules/under/body.ts';
import { UNDER_ATTRIBUTES } from '../../rules/under/numbers.ts';
import { HOT_LEVEL_NAMES } from '../../rules/values.ts';
import type { CommandContext, CreatureOf, RulesOf } from '../context.ts';
import { ExposureReader } from '../exposure.ts';
import { creaturesNamed, named } from '../lookup.ts';
import { overridesOf } from '../overrides.ts';
import { forgetHidden } from '../players/survey.ts';
import { freeSquareNear } from '../room.ts';
import type { Creature } from '../state.ts';
import { putToken } from './movement.ts';
import { bringBack, refuseTakenName } from './party.ts';
import type { CommandOf, Overrides } from './schema.ts';

export function set(context: CommandContext, { who, to }: CommandOf<'set'>): void {
  for (const creature of creaturesNamed(context.state, who)) override(context, creature, to);
}

function override(context: CommandContext, creature: Creature, to: Overrides): void {
  const { state } = context;
  const before = overridesOf(creature, state.clock);
  refuseStrangers(Object.keys(to), Object.keys(before), creature);
  refuseStrangers(Object.keys(to.attributes ?? {}), attributesOf(creature.system), creature);
  if (to.name !== undefined) refuseTakenName(state, to.name, creature);
  if (to.dead === false && creature.dead) bringBack(context, creature, to.hp);
  for (const { path, from, to: value } of differences(before, to)) {
    if (path[0] !== 'dead' && value !== undefined)
      context.tell({ type: 'set', field: path.join('.'), from, to: value }, creature);
  }
  const wasUnconscious = creature.system === 'under' && isUnconscious(creature);
  for (const [key, value] of Object.entries(to)) {
    if (value === undefined || key === 'dead' || key === 'sickness') continue;
    if (key === 'attributes')
      Object.assign(creature, { attributes: { ...creature.attributes, ...to.attributes } });
    else if (key in creature || key === 'class' || key === 'level') Object.assign(creature, { [key]: value });
  }
  if (to.hp !== undefined && to.hp > creature.maxHp) {
    throw new Refusal(
      'bad-input',
      `${to.hp} HP is more than ${creature.name}'s maximum of ${creature.maxHp}`,
    );
  }
  creature.hp = Math.min(creature.hp, creature.maxHp);
  if (creature.hidden && !before.hidden && state.sources.some(({ carrier }) => carrier === creature.id))
    forgetHidden(state);
  if (creature.token && creature.size > before.size!) {
    const scene = named(state.scenes, creature.token.scene, 'map');
    putToken(state, creature, scene, freeSquareNear(state, scene, creature.token, creature));
  }
  if (creature.system === 'under') {
    context.atOnce<'under'>(creature, (body, turn) => overrideUnder(context, body, to, wasUnconscious, turn));
  } else context.atOnce<'labyrinth-lord'>(creature, (body, turn) => overrideLabyrinthLord(body, to, turn));
  if (creature.dead) return;
  context.atOnce(creature, (_, turn) => {
    if (to.dead) turn.kill('gm');
    else if (creature.hp !== before.hp) turn.survives();
  });
}

function refuseStrangers(keys: string[], known: readonly string[], { system }: Creature): void {
  const stranger = keys.find((key) => !known.includes(key));
  if (stranger === undefined) return;
  const cause = `${quote(stranger)} is no part of a character under the ${SYSTEM_LABELS[system]} rules`;
  throw new Refusal('bad-input', `${cause}. ${suggest(stranger, known)}`);
}

/** When a timer of this length ends, or null for none. A dead character's timers run from its death. */
function endOf(duration: string, { diedAt }: Creature, turn: Turn<Rules>): number | null {
  const seconds = parseDuration(duration, turn.rules.numbers.roundSeconds);
  return seconds === 0 ? null : (diedAt ?? turn.now) + seconds;
}

function overrideUnder(
  context: CommandContext,
  body: CreatureOf<'under'>,
  to: Overrides,
  wasUnconscious: boolean,
  turn: Turn<RulesOf<'under'>>,
): void {
  for (const attribute of UNDER_ATTRIBUTES) {
    const points = to.lost?.[attribute];
    if (points !== undefined) setLoss(body, attribute, points, turn);
  }
  for (const level of HOT_LEVEL_NAMES) {
    const duration = to.penaltyFor?.[level];
    if (duration === undefined) continue;
    const until = endOf(duration, body, turn);
    if (until === null) delete body.penalties[level];
    else body.penalties[level] = { amount: turn.rules.numbers.levels[level].penalty, until };
  }
  if (to.conditionsFor !== undefined) body.conditionsUntil = endOf(to.conditionsFor, body, turn);
  if (to.roundsExposed !== undefined) {
    const level = new ExposureReader(context.state).exposure(body).level || body.streak?.level || 1;
    body.streak = to.roundsExposed === 0 ? null : { level, rounds: to.roundsExposed };
  }
  if (!isUnconscious(body)) body.draining = false;
  if (!body.dead && isUnconscious(body) !== wasUnconscious)
    turn.tell({ type: wasUnconscious ? 'wake' : 'collapse' });
}

function overrideLabyrinthLord(
  body: CreatureOf<'labyrinth-lord'>,
  to: Overrides,
  turn: Turn<RulesOf<'labyrinth-lord'>>,
): void {
  const { deadlyLevel } = turn.rules.numbers;
  if (
    to.save === undefined &&
    (to.class ?? to.level) !== undefined &&
    body.class &&
    body.level !== undefined
  ) {
    body.save = saveTarget(body.class, body.level, turn.rules);
  }
  if (to.sickness !== undefined && to.sickness !== body.sickness) {
    if (to.sickness > deadlyLevel)
      throw new Refusal('bad-input', `sickness goes no higher than level ${deadlyLevel}`);
    setSickness(body, to.sickness, to.sickness > body.sickness ? 'worse' : 'cured', turn);
  }
  if (body.sickness === 0) body.delayed = false;
  else if (to.recoveryIn !== undefined) body.recoveryAt = endOf(to.recoveryIn, body, turn) ?? turn.now;
  if (to.bleeding !== undefined) body.bledRounds = to.bleeding ? (body.bledRounds ?? 0) : null;
}
