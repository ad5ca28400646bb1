import type { ReactNode } from 'react';
import { HOT_LEVELS, type HotLevel, LEVEL_COLOURS, LEVEL_LABELS } from '../../base/level.ts';
import { PATTERN_SIDE, PATTERNS } from '../../formats/level-patterns.ts';
import type { Shading } from './board-model.ts';

function Swatch({ colour, level }: { colour: string; level?: HotLevel }): ReactNode {
  const pattern = level && PATTERNS[level];
  return (
    <svg viewBox={`0 0 ${PATTERN_SIDE} ${PATTERN_SIDE}`} aria-hidden="true" style={{ background: colour }}>
      {pattern && (
        <path
          d={pattern.outline}
          stroke="#000"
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
  const entries = shading?.shades ?? [
    ...HOT_LEVELS.map((level) => ({ colour: LEVEL_COLOURS[level], label: LEVEL_LABELS[level], level })),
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
