import { expect, test } from 'vitest';
import { after, startingState } from '../../../tests/support/arbitraries.ts';
import { refuseIdleOverrides } from './idle-overrides.ts';

const trying = (state, to) => () => refuseIdleOverrides(state, state.creatures[0], to);

test('an override that would be passed over is refused, and one that takes is not', () => {
  const well = startingState('labyrinth-lord');
  expect(trying(well, { recoveryIn: '3 days' })).toThrow('has no effect on Ada');
  expect(trying(well, { sickness: 1, recoveryIn: '3 days' })).not.toThrow();
  const sick = after(well, { do: 'set', who: 'Ada', to: { sickness: 1 } });
  expect(trying(sick, { recoveryIn: '7 days' })).not.toThrow();
  expect(trying(startingState('under'), { draining: true })).toThrow('has no effect on Ada');
});
