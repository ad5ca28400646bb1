import { spanText } from '../base/time.ts';
import { paceOf } from '../rules/pace.ts';
import { standsStill } from './absence.ts';
import type { CommandOf } from './commands/schema.ts';
import { ONE_ROUND } from './commands/wait.ts';
import { ExposureReader } from './exposure.ts';
import { shownScene } from './lookup.ts';
import type { State } from './state.ts';
import { hasTurnOrder } from './turn-order.ts';

/**
 * The seconds by which the table goes forward, if that is more than a round. It is the pace of the map on the table,
 * or of those on no map, but never longer than that of anyone who is in radiation. A fight goes by rounds.
 */
export function tablePace(state: State): number | undefined {
  if (hasTurnOrder(state)) return undefined;
  const { rules } = state;
  const { roundSeconds } = rules.numbers;
  const scene = shownScene(state);
  let pace = scene ? paceOf(rules, 0, scene.pace) : Infinity;
  const exposures = new ExposureReader(state);
  for (const creature of state.creatures) {
    if (pace === roundSeconds) break;
    if (creature.dead || standsStill(state, creature)) continue;
    const exposure = exposures.exposure(creature);
    if (exposure.level > 0) pace = Math.min(pace, exposure.pace ?? roundSeconds);
    else if (!scene && creature.pace) pace = Math.min(pace, paceOf(rules, 0, creature.pace));
  }
  return pace > roundSeconds && pace < Infinity ? pace : undefined;
}

/** The wait of one pace, or of one round without any. */
export function onePace(pace: number | undefined): CommandOf<'wait'> {
  return pace ? { do: 'wait', for: spanText(pace) } : ONE_ROUND;
}
