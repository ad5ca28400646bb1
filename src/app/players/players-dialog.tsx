import { ClipboardCopy, Smartphone, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Overrides } from '../../campaign/commands/schema.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { detectorLabel } from '../../campaign/wording/labels.ts';
import { termsOf } from '../../rules/levels.ts';
import { copyForPlayers } from '../print/copy-log.ts';
import { openSecondScreen } from '../route.ts';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Group, Tick } from '../ui/field.tsx';
import { complain } from '../ui/notice.tsx';
import { usePaged } from '../ui/paged.tsx';
import { PhonesPanel, useSharing } from './phones-panel.tsx';
import { FOLLOWED, useFollowed, useMapOnly } from './screen-settings.ts';
import { freeSeat } from './sharing.ts';
import './players-dialog.css';

const FIELDS: [State['fieldSeen'], label: string, note: string][] = [
  ['none', 'None of it', 'Only what they suffer, and what their instruments read'],
  ['explored', 'What they have explored', 'Squares that they walked or measured, as they found them'],
  ['all', 'All of it', 'Every source and its field, unless it is hidden'],
];

export function PlayersDialog(): ReactNode {
  const { campaign, state, session, run, close } = useTable();
  const sharing = useSharing();
  const [followed, setFollowed] = useFollowed();
  const [isMapOnly, setMapOnly] = useMapOnly();
  const [creatures, more] = usePaged(state.creatures, 24);
  const seated = sharing.status?.campaign === session.id ? sharing.status.seated : [];
  return (
    <Dialog title="Players" subtitle="What they see, and where they see it" onClose={close} isWide>
      <div className="players-halves">
        <PhonesPanel {...sharing} />
        <div className="players-column">
          <Group title="Second screen">
            <Tile
              icon={Tv}
              note="A window for a TV or a screen share"
              onClick={() => openSecondScreen(session)}
            >
              Open the players’ screen
            </Tile>
            <Choice
              label="What its map shows"
              options={FOLLOWED}
              value={followed}
              onChange={({ target }) => setFollowed(target.value)}
            />
            <Tick
              label="Map only"
              checked={isMapOnly}
              onChange={({ target }) => setMapOnly(target.checked)}
            />
            <p className="soft small">Players see a map once one of the party is on it.</p>
          </Group>
          <Group title="On a call">
            <Tile
              icon={ClipboardCopy}
              note="The last round or wait, as they may know it"
              onClick={() => copyForPlayers(campaign).catch(complain)}
            >
              Copy for players
            </Tile>
          </Group>
          <Group title="How much of the field they see">
            {FIELDS.map(([fieldSeen, label, note]) => (
              <Tile
                key={fieldSeen}
                note={note}
                aria-pressed={fieldSeen === state.fieldSeen}
                onClick={() => fieldSeen === state.fieldSeen || run({ do: 'settings', fieldSeen })}
              >
                {label}
              </Tile>
            ))}
          </Group>
        </div>
      </div>
      <Group title="Characters">
        {creatures.length === 0 && <p className="soft">Add characters, and their switches will be here.</p>}
        {creatures.map((creature) => (
          <Switches key={creature.id} creature={creature}>
            {seated.includes(creature.id) && (
              <Button
                icon={Smartphone}
                aria-label={`Free ${creature.name} for another phone`}
                onClick={() => sharing.act(freeSeat(creature.id))}
              >
                Free
              </Button>
            )}
          </Switches>
        ))}
        {more}
        <p className="soft small">
          Of anyone outside the party, players see only the token. Of anyone hidden, they see nothing. A
          player is asked for the rolls that you have set to real dice.
        </p>
      </Group>
    </Dialog>
  );
}

function Switches({ creature, children }: { creature: Creature; children: ReactNode }): ReactNode {
  const { state, run } = useTable();
  const { id, name, npc, geiger, hidden, sicknessHidden } = creature;
  const set = (to: Overrides) => (): boolean => run({ do: 'set', who: id, to });
  const isReal = creature.realDice.length > 0;
  return (
    <fieldset className="players-switches" aria-label={name}>
      <div className="row">
        <p className="grow">
          <strong>{name}</strong> {isReal && <small className="soft">Real dice</small>}
        </p>
        {children}
      </div>
      <Tick label="In the party" checked={!npc} onChange={set({ npc: !npc })} />
      <Tick
        label={detectorLabel(termsOf(state.rules))}
        checked={geiger}
        onChange={set({ geiger: !geiger })}
      />
      <Tick label="Hidden" checked={hidden} onChange={set({ hidden: !hidden })} />
      <Tick
        label="Sickness hidden"
        checked={sicknessHidden}
        onChange={set({ sicknessHidden: !sicknessHidden })}
      />
    </fieldset>
  );
}
