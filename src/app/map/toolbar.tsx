import {
  BrickWall,
  Brush,
  CloudFog,
  DoorOpen,
  Eraser,
  type LucideIcon,
  Mountain,
  MousePointer2,
  PaintBucket,
  Pickaxe,
  SquareDashed,
  SquareDashedMousePointer,
} from 'lucide-react';
import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import { capitalised } from '../../base/words.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { LevelPicker } from '../ui/level.tsx';
import { FogOptions } from './fog-options.tsx';
import type { ToolName, ToolOptions } from './gestures/tools.ts';
import { WallKindChoice } from './panels/barrier-inspector.tsx';

const LOOKS: Record<ToolName, { label: string; icon: LucideIcon; hint: string }> = {
  play: { label: 'Play', icon: MousePointer2, hint: 'Drag a token or a source. Tap a door, or any square.' },
  select: {
    label: 'Select',
    icon: SquareDashedMousePointer,
    hint: 'Tap tokens, or drag a box round them.',
  },
  rock: { label: 'Rock', icon: Mountain, hint: 'Drag to fill squares with rock.' },
  dig: { label: 'Dig', icon: Pickaxe, hint: 'Drag to clear rock away.' },
  wall: { label: 'Wall', icon: BrickWall, hint: 'Drag from corner to corner.' },
  door: { label: 'Door', icon: DoorOpen, hint: 'Tap a wall or a gap, or drag a wide door.' },
  paint: { label: 'Paint', icon: PaintBucket, hint: 'Drag to give squares a level.' },
  erase: { label: 'Erase', icon: Eraser, hint: 'Tap or cross walls, doors and sources.' },
  fog: { label: 'Fog', icon: CloudFog, hint: 'Reveal or hide ground, and set the sight range.' },
};

interface OptionsProps {
  options: ToolOptions;
  onChange: (changes: Partial<ToolOptions>) => void;
}

export const Toolbar: NamedExoticComponent<OptionsProps> = memo(({ options, onChange }) => (
  <div className="map-toolbar">
    <fieldset className="map-tools" aria-label="Map tools">
      {Object.entries(LOOKS).map(([tool, { label, icon, hint }]) => (
        <Button
          key={tool}
          look="quiet"
          icon={icon}
          title={hint}
          aria-pressed={tool === options.tool}
          onClick={() => onChange({ tool: tool as ToolName })}
        >
          {label}
        </Button>
      ))}
    </fieldset>
    <p className="map-hint">{LOOKS[options.tool].hint}</p>
    {options.tool !== 'play' && (
      <div className="map-options">
        <Options options={options} onChange={onChange} />
        {options.tool !== 'paint' && options.tool !== 'fog' && <p>{LOOKS[options.tool].hint}</p>}
      </div>
    )}
  </div>
));

function Options({ options, onChange }: OptionsProps): ReactNode {
  const { tool } = options;
  const shapes = (['brush', 'rectangle'] as const).map((shape) => (
    <IconButton
      key={shape}
      label={capitalised(shape)}
      icon={shape === 'brush' ? Brush : SquareDashed}
      aria-pressed={options.shape === shape}
      onClick={() => onChange({ shape })}
    />
  ));
  return (
    <>
      {tool === 'fog' && (
        <FogOptions mode={options.fogMode} onChange={onChange}>
          {shapes}
        </FogOptions>
      )}
      {(tool === 'rock' || tool === 'dig' || tool === 'paint') && shapes}
      {tool === 'paint' && (
        <LevelPicker
          label="Level to paint"
          value={options.paintLevel}
          onPick={(paintLevel) => onChange({ paintLevel })}
        />
      )}
      {tool === 'wall' && (
        <WallKindChoice
          label="Kind of wall"
          value={options.wallKind}
          onPick={(wallKind) => onChange({ wallKind })}
        />
      )}
      {(tool === 'wall' || tool === 'door') && (
        <Button aria-pressed={options.isFree} onClick={() => onChange({ isFree: !options.isFree })}>
          Off the grid
        </Button>
      )}
      {tool === 'door' && (
        <Button aria-pressed={options.isSecret} onClick={() => onChange({ isSecret: !options.isSecret })}>
          Secret
        </Button>
      )}
    </>
  );
}
