import type { ReactNode } from 'react';
import { distanceText } from '../../base/scale.ts';
import { requireScene } from '../../campaign/lookup.ts';
import { chanceText } from '../../odds/chance.ts';
import type { Walk } from '../../routes/walk.ts';
import {
  damageText,
  gearWarningOf,
  notesOn,
  timeText,
  warningOf,
  type waysOf,
} from '../../routes/wording.ts';
import { Words } from '../map/panels/panel.tsx';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { useOdds } from './use-odds.ts';

type NamedWay = ReturnType<typeof waysOf>[number];

interface WaysProps {
  ways: NamedWay[];
  /** The name of the one whose chances these are, and the ids of all who go. */
  walker: string;
  company: string[];
  isStale: boolean;
  onPlay: (walk: Walk, called: string) => void;
}

/** The ways in the panel of routes. None can be played until all warnings are in. */
export function Ways({ ways, isStale, ...rest }: WaysProps): ReactNode {
  const [first, second] = isStale ? [] : ways;
  const warnings = [useWarning(rest.company, first?.walk), useWarning(rest.company, second?.walk)];
  const isReady = ways.every((_, nth) => warnings[nth] !== undefined);
  return (
    <div className="ways">
      {ways.map((way, nth) => (
        <Way key={way.name} way={way} warning={isReady ? warnings[nth] : undefined} {...rest} />
      ))}
    </div>
  );
}

interface WayProps extends Omit<WaysProps, 'ways' | 'isStale'> {
  way: NamedWay;
  /** Missing until it is known. */
  warning: string | undefined;
}

function Way({ way: { name, walk, isBest }, walker, company, warning, onPlay }: WayProps): ReactNode {
  const { map } = requireScene(useTable().state);
  const [verb, called] = [walk.pace ? 'March' : 'Play', name.toLowerCase().replace(/ found$/, '')];
  const length = walk.pace ? `${distanceText(walk.squares, map.scale)} in ` : '';
  const whose = company.length > 1 ? `for ${walker} ` : '';
  return (
    <div className={`way odds-answer${isBest ? ' best' : ''}`} aria-busy={warning === undefined}>
      <Words title={`${chanceText(walk.standing, walk)} ${whose}to arrive conscious`}>
        <i /> {name}: {length}
        {timeText(walk)}, {damageText(walk.expectedDamage, walk)} damage on average.{' '}
        {walk.dead > 0 && `${chanceText(walk.dead, walk)} to die on the way. `}
        <b>{notesOn(walk).join(' ')}</b>
        {warning && <span className="way-warning">{warning}</span>}
      </Words>
      <Button
        aria-label={`${verb} the ${called}`}
        disabled={warning === undefined}
        onClick={() => onPlay(walk, called)}
      >
        {verb}
      </Button>
    </div>
  );
}

/** Says whose gear will run out, and who else may fall, in the time that a way takes. It gives nothing until it knows. */
function useWarning(company: string[], walk: Walk | undefined): string | undefined {
  const { rules } = useTable().state;
  const rounds = walk?.rounds.map(({ path, opens, beyond }) => ({
    path,
    ...(opens && { opens }),
    ...(beyond && { beyond }),
  }));
  const gear = useOdds('gearEnds', rounds && [company, { rounds }]);
  const risks = useOdds('risksToOthers', rounds && [company, { rounds }]);
  if (!walk || gear.isStale || risks.isStale) return undefined;
  return [
    gear.answer && gearWarningOf(gear.answer, walk, rules),
    risks.answer && warningOf(risks.answer),
    risks.refusal && `The risk to others is not known. ${risks.refusal}`,
  ]
    .filter(Boolean)
    .join(' ');
}
