import { Refusal } from '../base/refusal.ts';
import type { CreatureOf } from '../campaign/context.ts';
import { execute } from '../campaign/execute.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import type { State } from '../campaign/state.ts';
import { cleanAt } from '../rules/labyrinth-lord/body.ts';
import type { Spell } from '../rules/labyrinth-lord/numbers.ts';
import type { Orders } from '../rules/turn.ts';
import { oddsAfter } from './plan-odds.ts';

export interface Prognosis {
  /** Cast once, now. */
  spell: Spell | null;
  /** The chance of living until the last level of sickness has passed. */
  lives: number;
  /** How long that takes. */
  seconds: number;
}

const TREATMENTS = [null, 'delay-poison', 'neutralize-poison'] as const;

/** How a sick character fares out of radiation, with no spell, Delay Poison and Neutralize Poison. */
export function prognoses(
  state: State,
  who: string,
  care: Orders = { rest: true, mendAfter: 1 },
): Prognosis[] {
  const { rules } = state;
  if (rules.system === 'under')
    throw new Refusal('not-allowed', 'Sickness belongs to the Labyrinth Lord rules');
  const patient = creatureNamed(state, who);
  const { id } = patient;
  const ward = { ...state, creatures: [patient], sources: [] };
  const safe = execute(ward, { do: 'expose', who: id, level: 'none' }).state;
  return TREATMENTS.map((spell) => {
    const treated = spell ? execute(safe, { do: 'cast', who: id, spell }).state : safe;
    const seconds =
      (cleanAt(treated.creatures[0] as CreatureOf<'labyrinth-lord'>, rules) ?? state.clock) - state.clock;
    const [odds] = oddsAfter(treated, [{ do: 'wait', for: `${Math.max(0, seconds)} seconds`, ...care }]);
    return { spell, lives: odds!.standing, seconds };
  });
}
