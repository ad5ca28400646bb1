import { Delete, X } from 'lucide-react';
import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { listOf } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import { useTable } from '../table/context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Form, Input, textIn } from '../ui/field.tsx';
import { hpChanges, hpCommand, readAmount } from './hp-change.ts';

/** A phone's own keyboard would cover the map, and its number pad has no `d`. */
const KEYS = [...'12345d', 'Delete', ...'67890+-'];

/** Damage and healing for whoever is chosen. It lies over the log, and leaves the map and the cards in use. */
export function HpPad(): ReactNode {
  const { state, hpTargets } = useTable();
  const targets = state.creatures.filter(({ id, dead }) => !dead && hpTargets?.ids.includes(id));
  return targets.length > 0 && <Pad targets={targets} />;
}

function Pad({ targets }: { targets: Creature[] }): ReactNode {
  const { campaign, state, run, hpTargets, setHpTargets } = useTable();
  const [amount, setAmount] = useState('');
  const box = useRef<HTMLInputElement>(null);
  const close = (): void => setHpTargets(undefined);
  useTypingInto(box, hpTargets!.isSteering ?? false);
  // A selected token leaves the keyboard with the map, until an amount is typed.
  useLayoutEffect(() => void (hpTargets!.from === 'list' && box.current!.focus()), [hpTargets]);
  // Whatever else is done has its line in the log, which an idle pad must not cover.
  const [openedAt] = useState(campaign.timeline);
  useLayoutEffect(
    () => void ((campaign.timeline !== openedAt || hpTargets!.isLetGo) && amount === '' && close()),
    [campaign.timeline, hpTargets],
  );
  const ids = targets.map(({ id }) => id);
  const apply = (data: FormData): void => {
    if (!run(hpCommand(textIn(data, 'change'), ids.length === 1 ? ids[0]! : ids, amount.trim()))) return;
    hpTargets!.onDone?.();
    close();
  };
  const press = (key: string): void => {
    box.current!.ariaInvalid = null;
    setAmount(key === 'Delete' ? amount.slice(0, -1) : amount + key);
  };
  const note =
    targets.length > 1
      ? /d/i.test(amount) && 'rolled for each'
      : `${targets[0]!.hp} of ${targets[0]!.maxHp} HP`;
  return (
    <Form
      className="hp-pad"
      data-has-panel={hpTargets!.from === 'map' && !hpTargets!.isLetGo}
      aria-label="Damage or heal"
      onDone={apply}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <p className="hp-pad-names">
        <strong>{listOf(targets.map(({ name }) => name))}</strong> <span className="soft">{note}</span>
      </p>
      <div className="hp-pad-row">
        <Input
          ref={box}
          aria-label="Amount"
          placeholder="7 or 2d6"
          inputMode="none"
          required
          check={readAmount}
          value={amount}
          onFocus={undefined}
          onChange={({ target }) => setAmount(target.value)}
        />
        {hpChanges(state.rules).map((change) => (
          <Button key={change} type="submit" name="change" value={change}>
            {change}
          </Button>
        ))}
        <IconButton label="Close the HP pad" icon={X} onClick={close} />
      </div>
      <div className="hp-pad-keys">
        {KEYS.map((key) => (
          <Button key={key} aria-label={key === 'Delete' ? 'Backspace' : key} onClick={() => press(key)}>
            {key === 'Delete' ? <Delete /> : key}
          </Button>
        ))}
      </div>
    </Form>
  );
}

/** An amount that is typed outside any box goes to this one, from its first key: `d6` must not open a door and do 6. */
function useTypingInto(box: RefObject<HTMLInputElement | null>, isSteering: boolean): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).matches('input, select, textarea, dialog *');
      // Someone who works the map by keyboard needs the number pad to steer, D for doors, and + and - to zoom.
      const isForAmount = isSteering
        ? /^\d$/.test(event.key) && !event.code.startsWith('Numpad')
        : /^[\dd+-]$/i.test(event.key);
      if (isTaken || !isForAmount || event.ctrlKey || event.metaKey || event.altKey) return;
      event.stopPropagation();
      box.current!.focus();
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [isSteering]);
}
