import type { ReactNode } from 'react';
import { plural } from '../../../base/words.ts';
import type { SceneField } from '../../../campaign/exposure.ts';
import type { Explanation } from '../../../map/field.ts';
import type { Square } from '../../../map/game-map.ts';
import { valueAt } from '../../../map/layer.ts';
import { LevelBadge } from '../../ui/level.tsx';
import { Panel, Words } from './panel.tsx';

interface SquareProps {
  at: Square;
  spec: SceneField;
  explanation: Explanation;
  onClose: () => void;
}

function causeOf({ at, spec, explanation: { painted, emitter, distance } }: SquareProps): string {
  if (emitter !== undefined)
    return `${plural(distance!, 'square')} from ${spec.emitters[emitter]!.source.name}`;
  if (painted) return 'You painted this level on';
  return valueAt(spec.map.rock, at.x, at.y) ? 'Solid rock' : 'No radiation gets here';
}

export function SquareInspector(props: SquareProps): ReactNode {
  const { at, explanation, onClose } = props;
  const head = (
    <>
      <Words title={`Square ${at.x}, ${at.y}`}>{causeOf(props)}</Words>
      <LevelBadge level={explanation.level} />
    </>
  );
  return <Panel label="Selected square" head={head} onClose={onClose} />;
}
