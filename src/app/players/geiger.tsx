import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVEL_LABELS, LEVELS, type Level } from '../../base/level.ts';
import { IconButton } from '../ui/button.tsx';
import { LevelBadge } from '../ui/level.tsx';
import { useClicks } from './clicks.ts';
import './geiger.css';

/** The dial is drawn round the needle's pivot, in degrees from straight up. */
const BAND_DEGREES = 22;
const TICKS_IN_BAND = 5;
const FIRST_DEGREE = (-LEVELS.length * BAND_DEGREES) / 2;

function middleOf(level: Level): number {
  return FIRST_DEGREE + (level + 0.5) * BAND_DEGREES;
}

function pointAt(degrees: number, radius: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}

const HALF_BAND = BAND_DEGREES / 2 - 0.4;
const BAND = `M${pointAt(-HALF_BAND, 140)}A140 140 0 0 1 ${pointAt(HALF_BAND, 140)}`;
const TICKS = Array.from({ length: LEVELS.length * TICKS_IN_BAND + 1 }, (_, nth) => {
  const degrees = FIRST_DEGREE + (nth * BAND_DEGREES) / TICKS_IN_BAND;
  return `M${pointAt(degrees, 131)}L${pointAt(degrees, nth % TICKS_IN_BAND === 0 ? 117 : 124)}`;
}).join('');

export function Geiger({ level, owner }: { level: Level; owner: string }): ReactNode {
  const [isClicking, toggleClicks] = useClicks(level);
  return (
    <div className={`geiger level-${level}`}>
      <meter
        className="unseen"
        aria-label={`${owner}’s Geiger counter`}
        max={4}
        value={level}
        aria-valuetext={LEVEL_LABELS[level]}
      />
      <svg className="geiger-dial" viewBox="-140 -172 280 188" aria-hidden="true">
        {LEVELS.map((band) => (
          <g
            key={band}
            className={`level-${band}${band === level ? ' lit' : ''}`}
            transform={`rotate(${middleOf(band)})`}
          >
            <path className="geiger-band" d={BAND} />
            <text y={-153}>{LEVEL_LABELS[band]}</text>
          </g>
        ))}
        <path className="geiger-ticks" d={TICKS} />
        <g className="geiger-swing" style={{ rotate: `${middleOf(level)}deg` }}>
          <path className="geiger-needle" d="M-3 12L-0.7-136h1.4L3 12z" />
        </g>
        <circle className="geiger-pivot" r={8} />
      </svg>
      <LevelBadge level={level} />
      <IconButton
        label={`Clicks for ${owner}`}
        icon={isClicking ? Volume2 : VolumeX}
        aria-pressed={isClicking}
        onClick={toggleClicks}
      />
    </div>
  );
}
