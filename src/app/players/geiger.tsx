import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level } from '../../base/level.ts';
import { IconButton } from '../ui/button.tsx';
import { LevelBadge, useLevels } from '../ui/level.tsx';
import { useClicks } from './clicks.ts';
import './geiger.css';

/** The dial is drawn round the needle's pivot, in degrees from straight up. It has a band for each level. */
const DIAL_DEGREES = 110;
const TICKS = 25;

function degreesAt(share: number): number {
  return (share - 0.5) * DIAL_DEGREES;
}

function pointAt(degrees: number, radius: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}

function bandOutline(bands: number): string {
  const half = DIAL_DEGREES / bands / 2 - 0.4;
  return `M${pointAt(-half, 140)}A140 140 0 0 1 ${pointAt(half, 140)}`;
}

function ticksOutline(bands: number): string {
  const inBand = Math.round(TICKS / bands);
  return Array.from({ length: bands * inBand + 1 }, (_, nth) => {
    const degrees = degreesAt(nth / (bands * inBand));
    return `M${pointAt(degrees, 131)}L${pointAt(degrees, nth % inBand === 0 ? 117 : 124)}`;
  }).join('');
}

export function Geiger({ level, owner, name }: { level: Level; owner: string; name: string }): ReactNode {
  const { all, hot, labelOf, styleOf, isCrowded } = useLevels();
  const heat = level / hot.length;
  const [isClicking, toggleClicks] = useClicks(heat);
  const middleOf = (band: Level): number => degreesAt((band + 0.5) / all.length);
  return (
    <div className={`geiger ${heat === 0 ? 'idle' : heat <= 0.5 ? 'calm' : ''}`} style={styleOf(level)}>
      <meter
        className="unseen"
        aria-label={`${owner}’s ${name}`}
        max={hot.length}
        value={level}
        aria-valuetext={labelOf(level)}
      />
      <svg className="geiger-dial" viewBox="-140 -172 280 188" aria-hidden="true">
        {all.map((band) => (
          <g
            key={band}
            className={`level-${band}${band === level ? ' lit' : ''}`}
            style={band > 0 ? styleOf(band) : undefined}
            transform={`rotate(${middleOf(band)})`}
          >
            <path className="geiger-band" d={bandOutline(all.length)} />
            <text y={-153}>{isCrowded ? band : labelOf(band)}</text>
          </g>
        ))}
        <path className="geiger-ticks" d={ticksOutline(all.length)} />
        <g className="geiger-swing" style={{ transform: `rotate(${middleOf(level)}deg)` }}>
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
