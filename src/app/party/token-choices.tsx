import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import type { Creature } from '../../campaign/state.ts';
import { COLOUR_NAMES } from '../../campaign/token-colours.ts';
import { allLooks } from '../../campaign/token-looks.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Group } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { complain } from '../ui/notice.tsx';
import { Token } from './token.tsx';

/** A creature's colour and portrait. Each takes effect as it is chosen. */
export function TokenChoices({ creature: { id: who, portrait } }: { creature: Creature }): ReactNode {
  const { state, session, run } = useTable();
  const look = allLooks(state.creatures).get(who)!;
  const choose = async (file: File): Promise<void> => {
    const { portraitFrom } = await import('./portrait-file.ts');
    run({ do: 'set-token', who, portrait: await session.addPicture(await portraitFrom(file)) });
  };
  return (
    <Group title="Token">
      <div className="token-colours">
        {COLOUR_NAMES.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={capitalised(colour)}
            aria-pressed={colour === look.colour}
            onClick={() => run({ do: 'set-token', who, colour })}
          >
            <Token look={{ colour, initials: look.initials, isMonster: look.isMonster }} />
          </button>
        ))}
      </div>
      <div className="row">
        <FileButton
          icon={ImagePlus}
          accept="image/png,image/jpeg,image/webp"
          onFiles={([file]) => choose(file!).catch(complain)}
        >
          {portrait ? 'Change portrait' : 'Add a portrait'}
        </FileButton>
        {portrait && (
          <Button onClick={() => run({ do: 'set-token', who, portrait: null })}>Remove portrait</Button>
        )}
      </div>
    </Group>
  );
}
