import { Refusal } from '../base/refusal.ts';
import type { Command } from '../campaign/commands/schema.ts';
import { execute } from '../campaign/execute.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import type { State } from '../campaign/state.ts';
import type { Values } from '../rules/fields.ts';
import { ruleSetOf } from '../rules/registry.ts';
import { type Estimable, marginAmong } from './chance.ts';
import { effortForEach } from './effort.ts';
import { oddsAfter } from './plan-odds.ts';
import { chanceToLive } from './survival.ts';

/** How one treatment goes. Its other keys are the arguments of that treatment. */
export type Prognosis = Values &
  Estimable & {
    /** The chance of living until the sickness is over. */
    lives: number;
    /** How long that takes. */
    seconds: number;
    /** For a sickness with no fixed end, the chance of being alive and over it after `seconds`. */
    well?: number;
  };

/** How a sick character fares out of radiation after each of the game's treatments, under the orders in `care`. */
export function prognoses(state: State, who: string, care?: Values): Prognosis[] {
  const { rules, clock } = state;
  const { label, forecasts } = ruleSetOf(rules);
  const recovery = forecasts?.recovery;
  if (!recovery) throw new Refusal('not-allowed', `The ${label} rules have no treatments to compare`);
  const patient = creatureNamed(state, who);
  const { id } = patient;
  const alone = { ...state, creatures: [patient], sources: [] };
  const safe = execute(alone, { do: 'expose', who: id, level: 'none' }).state;
  return recovery.treatments.map(({ do: action, args, orders = recovery.orders }) => {
    const treatment = action ? execute(safe, { ...args, do: action, who: id } as Command) : undefined;
    if (treatment?.asks.length || treatment?.events.some(({ rolls }) => rolls))
      throw new Refusal('unsupported', 'treatments that roll dice cannot be compared');
    const treated = treatment?.state ?? safe;
    const seconds = (recovery.wellAt(treated.creatures[0]!, rules, clock) ?? clock) - clock;
    const wait = {
      do: 'wait',
      for: `${Math.max(0, seconds)} seconds`,
      ...(care ?? orders),
    } as const;
    const odds = oddsAfter(treated, [wait], id, effortForEach(recovery.treatments.length))[0]!;
    const well = recovery.track ? { well: odds[recovery.track]![0]! } : {};
    return {
      ...args,
      lives: chanceToLive(odds),
      seconds,
      ...well,
      ...marginAmong([odds]),
    };
  });
}
