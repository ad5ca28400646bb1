import { HeartPulse } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Creature } from '../../campaign/state.ts';
import { type HpTargets, useTable } from '../table/context.ts';
import { IconButton } from '../ui/button.tsx';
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

/** For the head of the panel of selected tokens. An empty pad that was opened for them goes when it does. */
export function TokenButtons({ creatures }: { creatures: readonly Creature[] }): ReactNode {
  const { setHpTargets } = useTable();
  const ids = creatures.map(({ id }) => id);
  const isTheirs = (targets: HpTargets | undefined): targets is HpTargets =>
    targets?.from === 'map' &&
    targets.ids.length === ids.length &&
    targets.ids.every((id) => ids.includes(id));
  useEffect(
    () => () => setHpTargets((targets) => (isTheirs(targets) ? { ...targets, isLetGo: true } : targets)),
    [ids.join()],
  );
  if (creatures.every(({ dead }) => dead)) return null;
  return (
    <>
      <IconButton
        label="Damage or heal"
        icon={HeartPulse}
        onClick={() => setHpTargets({ ids, from: 'map' })}
      />
      <NoteButton ids={ids} look="quiet" className="icon" aria-label="Note" title="Note" />
    </>
  );
}
