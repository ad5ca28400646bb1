import type { ReactNode } from 'react';
import { type Scale, UNITS, USUAL_SCALE } from '../../base/scale.ts';
import { numberTyped } from '../../base/typed-number.ts';
import type { Scene } from '../../campaign/state.ts';
import { termsOf } from '../../rules/levels.ts';
import { useTable } from '../table/context.ts';
import { Choice, NumberField, Tick } from '../ui/field.tsx';
import { PaceChoice } from '../ui/pace-choice.tsx';

/** A map's square size and pace, and whether it runs without the party. Each takes effect at once. */
export function ScaleAndPace({ scene }: { scene: Scene }): ReactNode {
  const { state, run } = useTable();
  const { id: map, pace, running = false } = scene;
  const { length, unit } = scene.map.scale ?? USUAL_SCALE;
  const rescale = (change: Partial<Scale>): boolean =>
    run({ do: 'edit-map', map, scale: { length, unit, ...change } });
  return (
    <>
      <div className="files-scale">
        <NumberField
          key={map}
          label="One square is"
          min={0.01}
          isDecimal
          required
          defaultValue={length}
          onEnter={(text) => rescale({ length: numberTyped(text)! })}
        />
        <Choice
          label="Unit"
          value={unit}
          options={Object.keys(UNITS).map((name) => [name, name] as const)}
          onChange={({ target }) => rescale({ unit: target.value as Scale['unit'] })}
        />
        <PaceChoice
          rules={state.rules}
          paces={[pace]}
          onPick={(picked) => run({ do: 'edit-map', map, pace: picked })}
        />
      </div>
      {pace && (
        <p className="soft small">
          The {termsOf(state.rules).hazard} acts once in each pace, and a move takes one.
        </p>
      )}
      <Tick
        label="Time runs here without the party"
        checked={running}
        onChange={() => run({ do: 'edit-map', map, running: !running })}
      />
    </>
  );
}
