import type { ReactNode } from 'react';
import { requireScene } from '../../campaign/lookup.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { FogDialog } from './fog-dialog.tsx';
import type { ToolOptions } from './gestures/tools.ts';

const FOG_MODES = {
  reveal: { label: 'Reveal', hint: 'Drag to show ground to players.' },
  hide: { label: 'Hide', hint: 'Hides ground until it is walked on.' },
  room: { label: 'Room', hint: 'Tap a room to reveal it.' },
};

interface FogOptionsProps {
  mode: ToolOptions['fogMode'];
  onChange: (changes: Partial<ToolOptions>) => void;
  /** The choice of brush, for the modes that have one. */
  children: ReactNode;
}

export function FogOptions({ mode, onChange, children }: FogOptionsProps): ReactNode {
  const { state, run, open } = useTable();
  if (requireScene(state).noFog) {
    return (
      <>
        <Button onClick={() => run({ do: 'edit-map', fog: true })}>Switch fog on</Button>
        <p>Players see the whole of this map.</p>
      </>
    );
  }
  return (
    <>
      {Object.entries(FOG_MODES).map(([each, { label, hint }]) => (
        <Button
          key={each}
          title={hint}
          aria-pressed={each === mode}
          onClick={() => onChange({ fogMode: each as typeof mode })}
        >
          {label}
        </Button>
      ))}
      {mode !== 'room' && children}
      <Button title="Reveal all, sight range, and fog on or off" onClick={() => open(<FogDialog />)}>
        More
      </Button>
      <p className="fog-hint">{FOG_MODES[mode].hint}</p>
    </>
  );
}
