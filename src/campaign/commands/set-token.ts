import { setOptional } from '../../base/optional.ts';
import { Refusal } from '../../base/refusal.ts';
import type { CommandContext } from '../context.ts';
import { creaturesNamed } from '../lookup.ts';
import type { CommandOf } from './schema.ts';

export function setToken({ state }: CommandContext, { who, colour, portrait }: CommandOf<'set-token'>): void {
  // Players are sent the whole of a portrait, with no fog over it.
  if (portrait && state.scenes.some(({ map }) => map.picture?.id === portrait))
    throw new Refusal('not-allowed', "a map's picture cannot be a portrait");
  for (const creature of creaturesNamed(state, who)) {
    if (colour !== undefined) setOptional(creature, 'colour', colour);
    if (portrait !== undefined) setOptional(creature, 'portrait', portrait);
  }
}
