import { type ReactNode, useState } from 'react';
import { pacesName } from '../../base/time.ts';
import { readNumber } from '../../base/typed-number.ts';
import { capitalised } from '../../base/words.ts';
import { isInParty } from '../../campaign/players/party-sight.ts';
import type { Scene } from '../../campaign/state.ts';
import { mapPace } from '../../campaign/travel.ts';
import type { Square } from '../../map/game-map.ts';
import { readSquare, squareText } from '../../map/square-text.ts';
import type { Risks } from '../../routes/outing-fates.ts';
import { MOST_STAY, USUAL_LIMIT } from '../../routes/outing-limits.ts';
import type { Help, OutingQuestion } from '../../routes/outing-odds.ts';
import { RISK_VERBS, risksIn } from '../../routes/outing-wording.ts';
import { itemNames } from '../../rules/gear-items.ts';
import { Targets } from '../dialogs/targets.tsx';
import { useTable } from '../table/context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Field, NumberField, Tick } from '../ui/field.tsx';
import { usePaged } from '../ui/paged.tsx';
import { Answered } from './answered.tsx';
import { ByStage, HelpChart, Verdict } from './outing-figures.tsx';
import { OutingMap } from './outing-map.tsx';
import { useOdds } from './use-odds.ts';
import './odds.css';
import './outing.css';

const ITEMS_AT_FIRST = 6;
const STAYS = { min: 0, max: MOST_STAY };
const PERCENTS = { min: 0, max: 100, isDecimal: true };

type End = 'from' | 'to';

export function OutingDialog(): ReactNode {
  const { state, close } = useTable();
  const scene = state.scenes.find(({ id }) => id === state.shown);
  return (
    <Dialog title="Is tonight too deadly?" subtitle="Nothing in the campaign changes." onClose={close} isFull>
      {scene ? (
        <Outing key={scene.id} scene={scene} />
      ) : (
        <p className="soft">Put a map on the table first, under Maps.</p>
      )}
    </Dialog>
  );
}

function Outing({ scene }: { scene: Scene }): ReactNode {
  const { state } = useTable();
  const risks = risksIn(state.rules);
  const candidates = state.creatures.filter((each) => isInParty(each) && !each.dead);
  const [ids, choose] = useState(candidates.flatMap(({ id, away }) => (away ? [] : id)));
  const going = candidates.filter(({ id }) => ids.includes(id));
  const who = going.map(({ id }) => id);
  const [ends, setEnds] = useState<Partial<Record<End, Square>>>({});
  const here = going.find(({ token }) => token?.scene === scene.id)?.token;
  const { from = here ? { x: here.x, y: here.y } : undefined, to } = ends;
  const [picking, setPicking] = useState<End>(from ? 'to' : 'from');
  const [rest, setRest] = useState({
    rounds: 3,
    risk: 'death' as keyof Risks,
    limit: USUAL_LIMIT,
    secretDoors: false,
  });
  const [help, setHelp] = useState<Help>({});
  const [items, more] = usePaged(itemNames(state.rules, state.gear), ITEMS_AT_FIRST);

  const { rounds, risk, limit, secretDoors } = rest;
  const plain: OutingQuestion | undefined = from &&
    to && { who, map: scene.id, from, to, rounds, secretDoors };
  const odds = useOdds('oddsOfOuting', plain && [{ ...plain, risk, limit, ...help }]);
  const compared = useOdds('compareHelp', plain && [plain, items]);
  const pick = (end: End, square: Square): void => {
    setEnds({ ...ends, [end]: square });
    setPicking('to');
  };
  const endField = (end: End, label: string, square: Square | undefined): ReactNode => (
    <Field
      label={label}
      className={picking === end ? 'picking' : ''}
      placeholder="Tap the map"
      defaultValue={square ? squareText(square) : ''}
      check={readSquare}
      onFocus={({ target }) => {
        target.select();
        setPicking(end);
      }}
      isLive
      onEnter={(text) => setEnds({ ...ends, [end]: readSquare(text) })}
    />
  );
  return (
    <div className="outing">
      <div className="stack">
        <Targets candidates={candidates} chosen={who} choose={choose} />
        <OutingMap {...{ scene, from, to }} ways={odds.answer} onPick={(square) => pick(picking, square)} />
        <div className="outing-fields">
          {endField('from', 'Start', from)}
          {endField('to', 'Goal', to)}
          <NumberField
            label={`${capitalised(pacesName(mapPace(state, scene)))} there`}
            required
            isLive
            {...STAYS}
            defaultValue={rounds}
            onEnter={(text) => setRest({ ...rest, rounds: readNumber(text, STAYS) })}
          />
          <Choice
            label="Limit the chance that anyone"
            className="two"
            value={risk}
            options={risks.map((each) => [each, RISK_VERBS[each]] as const)}
            onChange={({ target }) => setRest({ ...rest, risk: target.value as keyof Risks })}
          />
          <NumberField
            label="At most, in %"
            required
            isLive
            {...PERCENTS}
            defaultValue={Number((limit * 100).toPrecision(6))}
            onEnter={(text) => setRest({ ...rest, limit: readNumber(text, PERCENTS) / 100 })}
          />
        </div>
        {scene.map.doors.some(({ secret, open }) => secret && !open) && (
          <Tick
            label="They know the secret doors"
            checked={secretDoors}
            onChange={() => setRest({ ...rest, secretDoors: !secretDoors })}
          />
        )}
      </div>
      {plain ? (
        <div className="stack">
          <Answered odds={odds}>
            {(answer) => (
              <>
                <Verdict odds={answer} />
                <ByStage odds={answer} />
              </>
            )}
          </Answered>
        </div>
      ) : (
        <p className="outing-prompt">
          {who.length === 0
            ? 'Choose who goes.'
            : `Tap the map where they ${from ? 'must get to' : 'set out from'}.`}
        </p>
      )}
      {plain && !odds.refusal && (
        <section className="stack outing-help">
          <h3 className="caption">Gear and cures, side by side</h3>
          <Answered odds={compared}>
            {(answer) => (
              <>
                <HelpChart compared={answer} chosen={help} choose={setHelp} />
                {more}
              </>
            )}
          </Answered>
        </section>
      )}
    </div>
  );
}
