import * as z from 'zod';
import { nameSchema, wholeNumber } from '../base/validate.ts';
import { DAMAGE_TYPES } from './values.ts';

/** A moment on the clock, in seconds. */
export const moment = z.int().min(0);

/** What a character has under either rule set. */
export const vitals = {
  name: nameSchema,
  hp: z.int(),
  maxHp: wholeNumber(1),
  dead: z.boolean(),
  immune: z.array(z.enum(DAMAGE_TYPES)),
};
