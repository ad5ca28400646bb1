import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { after, sheet } from '../../../tests/support/arbitraries.ts';
import { newState } from '../../campaign/state.ts';
import { Context } from '../table/context.ts';
import { StandingOrders } from './standing-orders.tsx';
import { urgentCareIn } from './urgent-care.tsx';
import { milestonesOf } from './wait-dialog.tsx';

const who = 'Ada';

test('a wait neither tends someone who is away nor offers to wait for their recovery', () => {
  const hurt = after(
    newState({ rules: 'labyrinth-lord', seed: 1 }),
    { do: 'add', characters: [sheet('labyrinth-lord', who)] },
    { do: 'set', who, to: { sickness: 2, bleeding: true } },
  );
  expect(urgentCareIn(hurt)).toHaveLength(1);
  expect(milestonesOf(hurt)).not.toEqual([]);
  const away = after(hurt, { do: 'set', who, to: { away: true } });
  expect([...urgentCareIn(away), ...milestonesOf(away)]).toEqual([]);
});

test('a march offers no order to rest, which it would not follow', () => {
  const value = { state: newState({ rules: 'labyrinth-lord', seed: 1 }) };
  const shown = (isMarch) =>
    renderToStaticMarkup(
      createElement(
        Context,
        { value },
        createElement(StandingOrders, { title: 'Orders', orders: {}, isMarch }),
      ),
    );
  expect(shown(false)).toMatch(/bleed.*Resting/);
  expect(shown(true)).toContain('bleed');
  expect(shown(true)).not.toContain('Resting');
});
