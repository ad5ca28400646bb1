import type { ReactNode } from 'react';
import { type Scale, UNITS, USUAL_SCALE } from '../../base/scale.ts';
import type { Scene } from '../../campaign/state.ts';
import { termsOf } from '../../rules/levels.ts';
import { useTable } from '../table/context.ts';
import { Choice, Form, NumberField, numberIn, Tick } from '../ui/field.tsx';
import { PaceChoice } from '../ui/pace-choice.tsx';

/** A map's square size and pace, and whether it runs without the party. Each takes effect at once. */
export function ScaleAndPace({ scene }: { scene: Scene }): ReactNode {
  const { state, run } = useTable();
  const { id: map, pace, running = false } = scene;
  const { length, unit } = scene.map.scale ?? USUAL_SCALE;
  const rescale = (data: FormData): void => {
    const scale = { length: numberIn(data, 'length')!, unit: data.get('unit') as Scale['unit'] };
    if (scale.length !== length || scale.unit !== unit) run({ do: 'edit-map', map, scale });
  };
  return (
    <>
      <Form className="files-scale" onDone={rescale}>
        <NumberField
          key={length}
          label="One square is"
          name="length"
          min={0.01}
          isDecimal
          required
          defaultValue={length}
          onBlur={({ target }) => target.form!.requestSubmit()}
        />
        <Choice
          label="Unit"
          name="unit"
          value={unit}
          options={Object.keys(UNITS).map((name) => [name, name] as const)}
          onChange={({ target }) => target.form!.requestSubmit()}
        />
        <PaceChoice
          rules={state.rules}
          paces={[pace]}
          onPick={(picked) => run({ do: 'edit-map', map, pace: picked })}
        />
      </Form>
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
