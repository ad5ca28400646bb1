import { type ReactNode, useContext, useSyncExternalStore } from 'react';
import { scaleText } from '../../base/scale.ts';
import { type LevelLook, levelLooks, PATTERN_SIDE, UNKNOWN_PATTERN } from '../../formats/level-looks.ts';
import { LevelLabels } from '../ui/level.tsx';
import { memoByValue } from '../ui/memo.ts';
import type { BoardModel } from './board-model.ts';
import { currentPalette, fogPalette, type Palette, watchPalette } from './canvas/palette.ts';

interface Entry {
  label: string;
  /** Any CSS background. */
  colour: string;
  pattern?: LevelLook['pattern'];
  patternInk?: string;
}

function Swatch({ colour, pattern, patternInk = '#00000073' }: Omit<Entry, 'label'>): ReactNode {
  return (
    <svg viewBox={`0 0 ${PATTERN_SIDE} ${PATTERN_SIDE}`} aria-hidden="true" style={{ background: colour }}>
      {pattern && (
        <path
          d={pattern.outline}
          fill={patternInk}
          stroke={patternInk}
          strokeWidth={pattern.stroke}
          opacity={pattern.opacity}
        />
      )}
    </svg>
  );
}

const Entries = memoByValue(({ entries }: { entries: readonly Entry[] }) => (
  <ul aria-label="Legend">
    {entries.map(({ label, ...swatch }, place) => (
      <li key={place}>
        <Swatch {...swatch} />
        {label}
      </li>
    ))}
  </ul>
));

/** The swatches for plain ground are made of the very colours that the map is drawn in. */
function groundEntries({ unknown, fog }: LegendProps, palette: Palette): Entry[] {
  const { floor, veil, sheerRemembered, sheerFog } = palette;
  if (fog?.isSheer) {
    const remembered = `linear-gradient(${sheerRemembered} 0 0), ${floor}`;
    return [
      { label: 'In sight', colour: floor },
      { label: 'Remembered', colour: remembered },
      { label: 'Unseen', colour: `linear-gradient(${sheerFog} 0 0), ${remembered}` },
    ];
  }
  if (!unknown) return [];
  return [
    { label: 'Clear', colour: floor },
    { label: 'Unknown', colour: floor, pattern: UNKNOWN_PATTERN, patternInk: veil },
  ];
}

type LegendProps = Pick<BoardModel, 'map' | 'shading' | 'unknown' | 'fog' | 'picture'>;

export function Legend(props: LegendProps): ReactNode {
  const { map, shading } = props;
  const labels = useContext(LevelLabels);
  const palette = useSyncExternalStore(watchPalette, currentPalette);
  const entries: readonly Entry[] = shading?.shades ?? [
    ...levelLooks(labels.length).map((look, place) => ({ ...look, label: labels[place]! })),
    ...groundEntries(props, fogPalette(palette, props.picture)),
  ];
  return (
    <div className="board-legend board-plate">
      {shading && <p>{shading.title}</p>}
      <Entries entries={entries} />
      {map.scale && <p className="board-scale">{scaleText(map.scale)}</p>}
    </div>
  );
}
