import { EyeOff, ListOrdered } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { capitalised } from '../../base/words.ts';
import { ONE_ROUND } from '../../campaign/commands/wait.ts';
import { allLooks } from '../../campaign/token-looks.ts';
import { stillToAct, turnOrder, whyLast } from '../../campaign/turn-order.ts';
import { isDown } from '../../rules/character.ts';
import { termsOf } from '../../rules/levels.ts';
import { Token } from '../party/token.tsx';
import { ACTIONS } from '../table/actions.tsx';
import { useTable } from '../table/context.ts';
import { IconButton } from '../ui/button.tsx';
import { HpButton } from './hp-buttons.tsx';

/** Who acts when, with the hazard at the round's end. A tap on someone opens the HP pad for them. */
export function TurnStrip(): ReactNode {
  const table = useTable();
  const { state, run } = table;
  const list = useRef<HTMLOListElement>(null);
  const toAct = stillToAct(state);
  const [acting] = toAct;
  const order = turnOrder(state);
  useEffect(() => {
    // The one before stays partly in view, to show that the list goes on that way.
    const current = list.current!.querySelector<HTMLElement>('[aria-current="true"]')!;
    list.current!.scrollTo({ left: current.offsetLeft - 40 });
  }, [acting?.id, order.length, state.clock]);
  return (
    <div className="turn-strip">
      <ol ref={list} aria-label="Turn order">
        {order.map((creature) => {
          const { id, name, hp, hidden } = creature;
          const remark = isDown(creature, state.rules) ? 'down' : whyLast(creature, state.rules);
          return (
            <li
              key={id}
              aria-current={creature === acting}
              className={toAct.includes(creature) ? '' : 'over'}
            >
              <HpButton creature={creature} className="turn">
                <Token look={allLooks(state.creatures).get(id)!} />
                <span>
                  <b>{name}</b>
                  <small>{[`${hp} HP`, remark].filter(Boolean).join(', ')}</small>
                </span>
                {hidden && <EyeOff role="img" aria-label="Hidden from players" />}
              </HpButton>
            </li>
          );
        })}
        <li aria-current={!acting}>
          <button type="button" className="turn" onClick={() => run(ONE_ROUND)}>
            <span>
              <b>{capitalised(termsOf(state.rules).hazard)}</b>
              <small>End the round</small>
            </span>
          </button>
        </li>
      </ol>
      <IconButton
        label="Change or end the turn order"
        icon={ListOrdered}
        onClick={() => ACTIONS.turns.run(table)}
      />
    </div>
  );
}
