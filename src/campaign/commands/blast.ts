import { Refusal } from '../../base/refusal.ts';
import { straightDistance } from '../../map/distance.ts';
import { blastWith, sufferBlast } from '../../rules/under/blast.ts';
import type { CommandContext } from '../context.ts';
import { ExposureReader, steppingUp } from '../exposure.ts';
import { creatureNamed, requireScene } from '../lookup.ts';
import type { Creature, State } from '../state.ts';
import type { CommandOf } from './schema.ts';
import { putSource } from './sources.ts';

/** Each creature that a blast concerns, and how many squares it is from the centre. Walls make no difference. */
export function blastDistances(
  state: State,
  { at, distances, map }: CommandOf<'blast'>,
): Map<Creature, number> {
  if (!at === !distances)
    throw new Refusal('bad-input', 'a blast needs either distances or a square to go off at');
  const found = new Map<Creature, number>();
  for (const [who, distance] of Object.entries(distances ?? {}))
    found.set(creatureNamed(state, who), distance);
  if (!at) return found;
  const scene = requireScene(state, map);
  for (const creature of state.creatures) {
    const { token, size, dead } = creature;
    if (token?.scene !== scene.id || dead) continue;
    found.set(
      creature,
      straightDistance({ x: token.x, y: token.y, size }, at, state.rules.rulings.diagonals),
    );
  }
  return found;
}

export function blast(context: CommandContext, command: CommandOf<'blast'>): void {
  const { state } = context;
  const numbers = blastWith(command, context.rulesOf('under', 'A blast'));
  const { radius, band } = numbers;
  const targets = blastDistances(state, command);
  context.tell({ type: 'blast', radius, band });
  steppingUp(state, [...targets.keys()], () => {
    if (command.at)
      putSource(context, { name: 'Fallout', level: 'severe', band, at: command.at }).fallout = true;
    else for (const [creature, distance] of targets) creature.fallout.push({ distance, band });
  });
  const exposures = new ExposureReader(state);
  for (const [creature, distance] of targets) {
    context.toLiving<'under'>(creature.id, (body, turn) => {
      context.tell(
        { type: 'caught', distance, inBlast: distance <= radius, level: exposures.around(body) },
        body,
      );
      sufferBlast(body, numbers, distance, turn);
    });
  }
}
