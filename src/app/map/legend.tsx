import { type ReactNode, useContext } from 'react';
import { type LevelLook, levelLooks, PATTERN_SIDE } from '../../formats/level-looks.ts';
import { LevelLabels } from '../ui/level.tsx';
import type { Shading } from './board-model.ts';

function Swatch({ colour, pattern, isDark }: Partial<LevelLook>): ReactNode {
  const ink = isDark ? '#fff' : '#000';
  return (
    <svg viewBox={`0 0 ${PATTERN_SIDE} ${PATTERN_SIDE}`} aria-hidden="true" style={{ background: colour }}>
      {pattern && (
        <path
          d={pattern.outline}
          fill={ink}
          stroke={ink}
          strokeWidth={pattern.stroke}
          opacity={pattern.opacity * 0.45}
        />
      )}
    </svg>
  );
}

export function Legend({
  shading,
  hasUnknown,
}: {
  shading: Shading | undefined;
  hasUnknown: boolean;
}): ReactNode {
  const labels = useContext(LevelLabels);
  const entries = shading?.shades ?? [
    ...levelLooks(labels.length).map((look, place) => ({ ...look, label: labels[place]! })),
    ...(hasUnknown ? [{ colour: 'var(--edge)', label: 'Unknown' }] : []),
  ];
  return (
    <div className="board-legend board-plate">
      {shading && <p>{shading.title}</p>}
      <ul aria-label="Legend">
        {entries.map(({ label, ...swatch }) => (
          <li key={label}>
            <Swatch {...swatch} />
            {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
