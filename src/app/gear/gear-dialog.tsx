import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listOf, plural } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import { itemSentence } from '../../campaign/wording/gear.ts';
import { parseSpan } from '../../dice/duration.ts';
import { type GearItem, wornBy } from '../../rules/gear.ts';
import { knownReadyMade, type OwnItem, readyMadeItems } from '../../rules/gear-items.ts';
import { useTable } from '../table/context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Group } from '../ui/field.tsx';
import { leaveDialog } from '../ui/leaving.tsx';
import { usePaged } from '../ui/paged.tsx';
import { ItemForm } from './item-form.tsx';
import './gear.css';

const NAMES_AT_FIRST = 24;
const MOST_NAMED_WEARERS = 6;

function namesOf(creatures: Creature[]): string {
  if (creatures.length > MOST_NAMED_WEARERS) return plural(creatures.length, 'creature');
  return listOf(creatures.map(({ name }) => name)) || 'nobody';
}

/** Puts gear on, and takes it off. It is for the whole party until a name is tapped, or `only` gives one. */
export function GearDialog({ only }: { only?: string }): ReactNode {
  const { state, run, close } = useTable();
  const { rules, gear: own = [] } = state;
  const [picked, pick] = useState(only === undefined ? [] : [only]);
  const [lasts, setLasts] = useState('');
  /** What the form starts with, while it is open. */
  const [draft, setDraft] = useState<OwnItem | undefined>(
    readyMadeItems(rules).length + own.length === 0 ? { name: '' } : undefined,
  );
  const living = state.creatures.filter(({ dead }) => !dead);
  const chosen = living.filter(({ id, npc, away }) =>
    picked.length > 0 ? picked.includes(id) : !npc && !away,
  );
  const away = living.filter((each) => each.away && !each.npc);
  const party = away.length > 0 ? `the whole party but ${namesOf(away)} (away)` : 'the whole party';
  const wear = (item: string | GearItem): void =>
    void (run({ do: 'wear', who: chosen.map(({ id }) => id), item }) && close());
  const tile = (item: OwnItem, given: string | GearItem, note?: string): ReactNode => (
    <Button key={item.name} className="tile grow" disabled={chosen.length === 0} onClick={() => wear(given)}>
      <span className="grow">
        {item.name}{' '}
        <small>
          {itemSentence(item, rules)} {note}
        </small>
      </span>
    </Button>
  );
  const time = lasts.trim() ? { lasts: lasts.trim() } : {};
  const readyMade = (areOurs: boolean, title: string): ReactNode => {
    const items = readyMadeItems(rules).filter(({ ours = false }) => ours === areOurs);
    if (items.length === 0) return null;
    return (
      <Group title={title}>
        <div className="columns roomy">
          {items.map((item) =>
            tile({ ...knownReadyMade(rules, item), ...time }, { name: item.name, ...time }, item.note),
          )}
        </div>
      </Group>
    );
  };
  return (
    <Dialog
      title="Gear"
      subtitle={`Tap a suit, drug or ward to put it on ${picked.length > 0 ? namesOf(chosen) : party}.`}
      onClose={close}
    >
      <Wearers living={living} picked={picked} pick={pick} />
      <WornNow creatures={chosen} />
      {readyMade(false, 'Ready-made')}
      {readyMade(true, 'Ready-made by Hotzone, not from the rule texts')}
      {readyMadeItems(rules).length > 0 && (
        <Field
          label="Make a ready-made item last"
          placeholder="Such as 5 hours"
          value={lasts}
          check={parseSpan}
          onChange={({ target }) => setLasts(target.value)}
        />
      )}
      <Group title="Your own">
        {own.map((item) => (
          <div key={item.name} className="row gear-row">
            {tile(item, item.name)}
            <IconButton
              label={`Change ${item.name}`}
              icon={Pencil}
              onClick={() => leaveDialog(() => setDraft(item))}
            />
            <IconButton
              label={`Forget ${item.name}`}
              icon={Trash2}
              onClick={() => run({ do: 'forget-item', item: item.name })}
            />
          </div>
        ))}
        {draft ? (
          <ItemForm key={draft.name} start={draft} canWear={chosen.length > 0} onDone={wear} />
        ) : (
          <Button icon={Plus} onClick={() => setDraft({ name: '' })}>
            New item
          </Button>
        )}
      </Group>
    </Dialog>
  );
}

interface WearersProps {
  living: Creature[];
  picked: string[];
  pick: (ids: string[]) => void;
}

function Wearers({ living, picked, pick }: WearersProps): ReactNode {
  // Someone who was picked before the dialog opened must be in view.
  const [first] = useState(picked[0]);
  const isFarDown = living.findIndex(({ id }) => id === first) >= NAMES_AT_FIRST;
  const listed = isFarDown
    ? living.toSorted((a, b) => Number(b.id === first) - Number(a.id === first))
    : living;
  const [shown, more] = usePaged(listed, NAMES_AT_FIRST);
  const toggle = (id: string): void =>
    pick(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  return (
    <Group title="Who">
      {living.length === 0 && <p className="soft">Add a character first.</p>}
      <div className="row">
        {living.some(({ npc }) => !npc) && (
          <Button aria-pressed={picked.length === 0} onClick={() => pick([])}>
            The whole party
          </Button>
        )}
        {shown.map(({ id, name }) => (
          <Button key={id} aria-pressed={picked.includes(id)} onClick={() => toggle(id)}>
            {name}
          </Button>
        ))}
        {more}
      </div>
    </Group>
  );
}

/** Each item that any of `creatures` has on, with a button that takes it off them all. */
function WornNow({ creatures }: { creatures: Creature[] }): ReactNode {
  const { run } = useTable();
  const items = [...new Set(creatures.flatMap((creature) => wornBy(creature).map(({ name }) => name)))];
  if (items.length === 0) return null;
  return (
    <Group title="Worn now">
      {items.map((item) => {
        const wearers = creatures.filter((creature) => wornBy(creature).some(({ name }) => name === item));
        return (
          <div key={item} className="row gear-row">
            <p className="grow">
              <b>{item}</b> <span className="soft">on {namesOf(wearers)}</span>
            </p>
            <Button
              aria-label={`Take off ${item}`}
              onClick={() => run({ do: 'take-off', who: wearers.map(({ id }) => id), item })}
            >
              Take off
            </Button>
          </div>
        );
      })}
    </Group>
  );
}
