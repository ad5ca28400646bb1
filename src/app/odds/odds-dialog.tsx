import { type ReactNode, useState } from 'react';
import { type Level, worse } from '../../base/level.ts';
import { pacesName } from '../../base/time.ts';
import { capitalised } from '../../base/words.ts';
import { standsStill } from '../../campaign/absence.ts';
import { ExposureReader, paceOfStay } from '../../campaign/exposure.ts';
import type { Creature, State } from '../../campaign/state.ts';
import { hasLaterSickness } from '../../odds/aftermath.ts';
import { itemNames } from '../../rules/gear-items.ts';
import type { Recovery } from '../../rules/odds-hooks.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Group } from '../ui/field.tsx';
import { LevelPicker, useLevels } from '../ui/level.tsx';
import { PartyAgainstLevels, Treatments } from './comparisons.tsx';
import { GearOdds } from './gear-odds.tsx';
import { OutingDialog } from './outing-dialog.tsx';
import { HowLong, LaterDeaths, StayCharts } from './staying.tsx';
import './odds.css';

const ROUND_COUNTS = [3, 5, 10, 20, 50, 100];
const PARTY = 'party';
const VIEWS = { stay: 'Staying', gear: 'Compare gear', recovery: 'Recovery' };

/** How treatments are compared, if the game has any and this creature is sick. */
function recoveryFor(creature: Creature, { rules, clock }: State): Recovery | undefined {
  const recovery = ruleSetOf(rules).forecasts?.recovery;
  return recovery?.wellAt(creature, rules, clock) === null ? undefined : recovery;
}

/** `about` is the character to start with. */
export function OddsDialog({ about }: { about?: string }): ReactNode {
  const { state, open, close } = useTable();
  const exposures = new ExposureReader(state);
  const trueLevelOf = (each: Creature): Level => worse(exposures.felt(each), each.steppedUp);
  const living = state.creatures.filter(({ dead }) => !dead).sort((a, b) => Number(a.npc) - Number(b.npc));
  const atRisk =
    living.find(
      (each) => !each.npc && !standsStill(state, each) && (trueLevelOf(each) > 0 || recoveryFor(each, state)),
    ) ?? living[0];
  const [chosen, choose] = useState(about ?? atRisk?.id);
  const creature = living.find(({ id }) => id === chosen);
  return (
    <Dialog title="Odds" subtitle="From how things stand now." onClose={close} isWide>
      {living.length === 0 ? (
        <p className="soft">Add a character first.</p>
      ) : (
        <>
          <div className="row bottom">
            <Choice
              label="Character"
              className="odds-who"
              value={creature?.id ?? PARTY}
              options={[...living.map(({ id, name }) => [id, name] as const), [PARTY, 'Everyone']]}
              onChange={({ target }) => choose(target.value)}
            />
            <Button aria-pressed={!creature} onClick={() => choose(creature ? PARTY : atRisk?.id)}>
              Party against each level
            </Button>
            <Button onClick={() => open(<OutingDialog />)}>Is tonight too deadly?</Button>
          </div>
          {creature ? (
            <OwnOdds key={creature.id} creature={creature} here={exposures.felt(creature)} />
          ) : (
            <PartyAgainstLevels />
          )}
        </>
      )}
    </Dialog>
  );
}

interface OwnProps {
  creature: Creature;
  /** The level that the creature stands in, whatever it has crossed to get there. */
  here: Level;
}

/** One view at a time, so that every button lies above the answers and none moves when they arrive. */
function OwnOdds({ creature, here }: OwnProps): ReactNode {
  const { state } = useTable();
  const recovery = recoveryFor(creature, state);
  const hasGear = creature.gear !== undefined || itemNames(state.rules, state.gear).length > 0;
  const views = [VIEWS.stay, ...(hasGear ? [VIEWS.gear] : []), ...(recovery ? [VIEWS.recovery] : [])];
  const [view, setView] = useState(
    recovery && !here ? VIEWS.recovery : creature.gear ? VIEWS.gear : VIEWS.stay,
  );
  return (
    <>
      {views.length > 1 && (
        <div className="row odds-views">
          {views.map((each) => (
            <Button key={each} aria-pressed={each === view} onClick={() => setView(each)}>
              {each}
            </Button>
          ))}
        </div>
      )}
      {recovery && view === VIEWS.recovery ? (
        <Treatments who={creature.id} recovery={recovery} />
      ) : (
        <Stay creature={creature} here={here} comparesGear={view === VIEWS.gear} />
      )}
    </>
  );
}

function Stay({ creature, here, comparesGear }: OwnProps & { comparesGear: boolean }): ReactNode {
  const { state } = useTable();
  const { rules } = state;
  const [level, setLevel] = useState<Level>(here || creature.steppedUp || 1);
  const [rounds, setRounds] = useState(10);
  const { labelOf } = useLevels();
  const elsewhere = level === here ? undefined : level;
  const pace = paceOfStay(state, creature, elsewhere);
  const crossed = creature.steppedUp > here && labelOf(creature.steppedUp);
  return (
    <>
      <div className="halves odds-controls">
        <Group title={level === here ? 'Staying where they are' : 'If they stood in'}>
          <LevelPicker label="Level" value={level} onlyHot onPick={setLevel} />
        </Group>
        <Group title={capitalised(pacesName(pace))}>
          <div className="row">
            {ROUND_COUNTS.map((count) => (
              <Button
                key={count}
                className="grow"
                aria-pressed={count === rounds}
                onClick={() => setRounds(count)}
              >
                {count}
              </Button>
            ))}
          </div>
        </Group>
      </div>
      {crossed && (
        <p className="soft small">
          {creature.name} has just crossed {crossed}, which is still to be rolled for. That is{' '}
          {elsewhere ? 'not ' : ''}counted here.
        </p>
      )}
      <HowLong who={creature.id} level={elsewhere} />
      {hasLaterSickness(rules) && (
        <LaterDeaths who={creature.id} level={elsewhere} rounds={rounds} pace={pace} />
      )}
      {comparesGear ? (
        <GearOdds creature={creature} rounds={rounds} level={elsewhere} />
      ) : (
        <StayCharts who={creature.id} level={elsewhere} rounds={rounds} where={`in ${labelOf(level)}`} />
      )}
    </>
  );
}
