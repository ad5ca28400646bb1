import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../base/limits.ts';
import { scaleText } from '../../base/scale.ts';
import { numberTyped } from '../../base/typed-number.ts';
import { shownScene } from '../../campaign/lookup.ts';
import { useTable } from '../table/context.ts';
import { Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { NumberField, Tick } from '../ui/field.tsx';

/** The fog of the whole map on the table. Each control takes effect by itself. */
export function FogDialog(): ReactNode {
  const { state, run, close } = useTable();
  const scene = shownScene(state);
  if (!scene) return null;
  return (
    <Dialog title="Fog" subject={`fog ${scene.id}`} subtitle={scene.name} onClose={close}>
      <Tick
        label="Players see only what the party has seen"
        checked={!scene.noFog}
        onChange={({ target }) => run({ do: 'edit-map', fog: target.checked })}
      />
      {scene.noFog ? (
        <p className="soft">
          They see all of this map and whoever is on it, except what is hidden or secret.
        </p>
      ) : (
        <>
          <div className="stack">
            <NumberField
              label="Sight range in squares"
              placeholder="No limit"
              min={1}
              max={LIMITS.mapSide}
              defaultValue={scene.sightRange}
              onEnter={(text) => run({ do: 'edit-map', sightRange: numberTyped(text) ?? null })}
            />
            <p className="soft small">For the dark. {scaleText(scene.map.scale)}.</p>
          </div>
          <Tile
            icon={Eye}
            note="The ground as it is now, secret rooms too. Creatures still show only in sight."
            onClick={() => run({ do: 'reveal', all: true }) && close()}
          >
            Reveal all
          </Tile>
          <Tile
            icon={EyeOff}
            note="The party forgets this map, and starts again from what it now sees."
            onClick={() => run({ do: 'hide', all: true }) && close()}
          >
            Hide all
          </Tile>
        </>
      )}
    </Dialog>
  );
}
