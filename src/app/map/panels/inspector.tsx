import type { ReactNode } from 'react';
import { distanceText } from '../../../base/scale.ts';
import { fieldSpecOf, type SceneField } from '../../../campaign/exposure.ts';
import type { Scene } from '../../../campaign/state.ts';
import type { Explanation } from '../../../map/field.ts';
import type { Square } from '../../../map/game-map.ts';
import { valueAt } from '../../../map/layer.ts';
import { termsOf } from '../../../rules/levels.ts';
import type { MapQuery } from '../../odds/map-odds.tsx';
import { useTable } from '../../table/context.ts';
import { LevelBadge } from '../../ui/level.tsx';
import { type Selected, type Selection, squareOf } from '../selection.ts';
import { DoorInspector, WallInspector } from './barrier-inspector.tsx';
import { GroupInspector } from './group-inspector.tsx';
import { Panel, Words } from './panel.tsx';
import { SourceInspector } from './source-inspector.tsx';
import { StrandedInspector } from './stranded-inspector.tsx';
import { TokenInspector } from './token-inspector.tsx';

interface InspectorProps {
  scene: Scene;
  selected: Selected;
  /** Present for a square. */
  explanation: Explanation | undefined;
  onSelect: (selection: Selection | undefined) => void;
  onAsk: (query: MapQuery) => void;
}

/** The panel for whatever is selected. */
export function Inspector({ scene, selected, explanation, onSelect, onAsk }: InspectorProps): ReactNode {
  const { state } = useTable();
  const onClose = (): void => onSelect(undefined);
  const at = squareOf(selected.at);
  switch (selected.kind) {
    case 'square':
      return (
        <SquareInspector
          at={at}
          spec={fieldSpecOf(state, scene)}
          explanation={explanation!}
          onClose={onClose}
        />
      );
    case 'token':
      return <TokenInspector creature={selected.creature} scene={scene} onSelect={onSelect} onAsk={onAsk} />;
    case 'source':
      return (
        <SourceInspector
          key={selected.source.id}
          source={selected.source}
          at={at}
          scene={scene}
          onClose={onClose}
        />
      );
    case 'wall':
      return <WallInspector map={scene.map} wall={selected.wall} onClose={onClose} />;
    case 'door':
      return <DoorInspector door={selected.door} onClose={onClose} />;
    case 'group':
      return <GroupInspector creatures={selected.creatures} onClose={onClose} />;
    case 'stranded':
      return <StrandedInspector scene={scene} stranded={selected} onSelect={onSelect} />;
  }
}

interface SquareProps {
  at: Square;
  spec: SceneField;
  explanation: Explanation;
  onClose: () => void;
}

function causeOf(
  { at, spec, explanation: { painted, emitter, distance } }: SquareProps,
  hazard: string,
): string {
  if (emitter !== undefined)
    return `${distanceText(distance!, spec.map.scale)} from ${spec.emitters[emitter]!.source.name}`;
  if (painted) return 'You painted this level on';
  return valueAt(spec.map.rock, at.x, at.y) ? 'Solid rock' : `No ${hazard} gets here`;
}

function SquareInspector(props: SquareProps): ReactNode {
  const { at, explanation, onClose } = props;
  const { hazard } = termsOf(useTable().state.rules);
  const head = (
    <>
      <Words title={`Square ${at.x}, ${at.y}`}>{causeOf(props, hazard)}</Words>
      <LevelBadge level={explanation.level} />
    </>
  );
  return <Panel label="Selected square" head={head} onClose={onClose} />;
}
