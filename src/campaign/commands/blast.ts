import { Refusal } from '../../base/refusal.ts';
import { type Scale, squaresAt } from '../../base/scale.ts';
import { straightDistance } from '../../map/distance.ts';
import { isDown } from '../../rules/character.ts';
import type { Values } from '../../rules/fields.ts';
import { levelName, topLevel } from '../../rules/levels.ts';
import type { BlastAction } from '../../rules/rule-set.ts';
import type { Rules } from '../../rules/types.ts';
import type { CommandContext } from '../context.ts';
import { ExposureReader, steppingUp } from '../exposure.ts';
import { creatureNamed, creaturesNamed, requireScene } from '../lookup.ts';
import { isInParty } from '../players/party-sight.ts';
import type { Creature, State } from '../state.ts';
import { runFurther } from './run-on.ts';
import type { ActionCommand } from './schema.ts';
import { putSource } from './sources.ts';

/** Each creature that a blast concerns, and how many squares it is from the centre. Walls make no difference. */
export function blastDistances(state: State, { at, distances, map }: ActionCommand): Map<Creature, number> {
  if (!at === !distances)
    throw new Refusal('bad-input', 'a blast needs either distances or a square to go off at');
  const found = new Map<Creature, number>();
  for (const [who, distance] of Object.entries(distances ?? {})) {
    const creature = creatureNamed(state, who);
    if (found.has(creature)) throw new Refusal('bad-input', `distances: ${creature.name} is named twice`);
    found.set(creature, distance);
  }
  if (!at) return found;
  const scene = requireScene(state, map);
  for (const creature of state.creatures) {
    const { token, size, dead, away } = creature;
    if (token?.scene !== scene.id || dead || away) continue;
    found.set(
      creature,
      straightDistance({ x: token.x, y: token.y, size }, at, state.rules.rulings.diagonals),
    );
  }
  return found;
}

/** A blast's settings. On a map with a scale, the rules' own sizes keep their real length, as nearly as squares allow. */
export function blastSettings(
  action: BlastAction,
  args: Values,
  rules: Rules,
  scale: Scale | undefined,
): ReturnType<BlastAction['settings']> {
  const settings = action.settings(args, rules);
  const inSquares = (key: 'radius' | 'band', least: number): number =>
    args[key] === undefined ? Math.max(least, Math.round(squaresAt(scale, settings[key]))) : settings[key];
  return scale ? { ...settings, radius: inSquares('radius', 0), band: inSquares('band', 1) } : settings;
}

export function blast(context: CommandContext, action: BlastAction, command: ActionCommand): void {
  const { state } = context;
  const targets = blastDistances(state, command);
  const settings = blastSettings(action, command, state.rules, command.at && context.scene().map.scale);
  const { radius, band } = settings;
  context.tell({ type: 'blast', radius, band });
  // With no map to go by, the party knows of a blast only if it is given a distance for one of them.
  if (!command.at && ![...targets.keys()].some(isInParty)) delete context.events.at(-1)?.knownTo;
  steppingUp(state, [...targets.keys()], () => {
    const level = levelName(state.rules, topLevel(state.rules));
    if (command.at) putSource(context, { name: 'Fallout', level, band, at: command.at }).fallout = true;
    else for (const [creature, distance] of targets) creature.fallout.push({ distance, band });
  });
  const exposures = new ExposureReader(state);
  for (const [creature, distance] of targets) {
    context.toLiving(creature.id, (body, turn) => {
      const inBlast = distance <= radius;
      context.tell({ type: 'caught', distance, inBlast, level: exposures.around(body) }, body);
      if (inBlast) action.apply(body, settings, turn);
    });
  }
}

/** Whether a creature can run from a blast that was given by distance, and still has reason to. */
export function canFlee(creature: Creature, rules: Rules): boolean {
  const isInReach = creature.fallout.some(({ distance, band }) => distance <= topLevel(rules) * band);
  return isInReach && creature.speed > 0 && !creature.carriedBy && !creature.away && !isDown(creature, rules);
}

export function flee(context: CommandContext, { who }: ActionCommand): void {
  const { state } = context;
  const chosen = who ? creaturesNamed(state, who) : state.creatures;
  for (const runner of chosen.filter((each) => canFlee(each, state.rules)))
    runFurther(context, runner, runner.speed);
}
