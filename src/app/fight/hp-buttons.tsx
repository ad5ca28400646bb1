import { type ReactNode, useLayoutEffect } from 'react';
import type { Creature } from '../../campaign/state.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { NoteButton } from './note-button.tsx';
import './fight.css';

/** The ways to the HP pad, from a card, the turn order or the map. */

interface HpButtonProps {
  creature: Creature;
  className: string;
  children: ReactNode;
}

/** Opens the pad for a creature. While it is open, each tap adds one more, or takes one out. */
export function HpButton({
  creature: { id, name, hp, maxHp },
  className,
  children,
}: HpButtonProps): ReactNode {
  const { hpTargets, setHpTargets } = useTable();
  // A token that happens to be selected must not share the damage.
  const chosen = hpTargets?.from === 'list' ? hpTargets.ids : [];
  const isChosen = chosen.includes(id);
  const ids = isChosen ? chosen.filter((other) => other !== id) : [...chosen, id];
  return (
    <button
      type="button"
      className={className}
      title={`Damage or heal ${name}`}
      aria-label={`Damage or heal ${name}, at ${hp} of ${maxHp} HP`}
      aria-pressed={isChosen}
      onClick={() => setHpTargets({ ids, from: 'list' })}
    >
      {children}
    </button>
  );
}

interface TokenButtonsProps {
  creatures: readonly Creature[];
  /** Closes the panel, which would otherwise cover the next token to be hit. */
  onDone: () => void;
}

/** For the panel of selected tokens. The pad is open for them from the start, as that is most of a fight. */
export function TokenButtons({ creatures, onDone }: TokenButtonsProps): ReactNode {
  const { hpTargets, setHpTargets } = useTable();
  const ids = creatures.map(({ id }) => id);
  const openPad = (): void => setHpTargets({ ids, from: 'map', onDone });
  useLayoutEffect(() => {
    openPad();
    return () => setHpTargets((targets) => (targets?.from === 'map' ? undefined : targets));
  }, [ids.join()]);
  if (creatures.every(({ dead }) => dead)) return null;
  const isOpen = hpTargets?.from === 'map';
  return (
    <>
      <Button aria-pressed={isOpen} onClick={isOpen ? () => setHpTargets(undefined) : openPad}>
        HP
      </Button>
      <NoteButton ids={ids}>Note</NoteButton>
    </>
  );
}
