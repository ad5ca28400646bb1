import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import type { Level } from '../../base/level.ts';
import { Refusal } from '../../base/refusal.ts';
import { capitalised } from '../../base/words.ts';
import { execute } from '../../campaign/execute.ts';
import { newState, type State } from '../../campaign/state.ts';
import { shortChanceText } from '../../odds/chance.ts';
import { type Fields, fieldLabel } from '../../rules/fields.ts';
import { termsOf } from '../../rules/levels.ts';
import { ruleSetOf } from '../../rules/registry.ts';
import { timesText } from '../../rules/toolkit.ts';
import type { Rules, Sheet } from '../../rules/types.ts';
import { Answered } from '../odds/answered.tsx';
import { EstimateNote } from '../odds/estimate-note.tsx';
import { Figures } from '../odds/figures.tsx';
import { useOddsOf } from '../odds/use-odds.ts';
import { Field } from '../ui/field.tsx';
import { fieldsWhere } from '../ui/form-values.ts';
import { LevelLabels, useLevels } from '../ui/level.tsx';
import { type Parts, partsOf, valuesOfParts } from './draft.ts';
import '../odds/odds.css';

const TIMES = [1, 3, 10];

interface PreviewProps {
  /** The last rules that made sense, and whether the draft has moved on from them. */
  rules: Rules;
  isStale: boolean;
  level: Level;
  onLevel: (level: Level) => void;
  sample: Sheet;
  children: ReactNode;
}

/** What a draft will do: in words, and as odds for a sample character. */
export function Preview({ rules, isStale, level, onLevel, sample, children }: PreviewProps): ReactNode {
  const [lead, ...more] = ruleSetOf(rules).builder!.describe(rules, level);
  return (
    <LevelLabels value={termsOf(rules).levels}>
      <aside className={isStale ? 'preview stale' : 'preview'} aria-label="What will happen">
        <Lead level={level}>{lead}</Lead>
        <ul className="aftermath">
          {[...new Set(more)].map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
        {children}
        <SampleOdds {...{ rules, level, onLevel, sample }} />
      </aside>
    </LevelLabels>
  );
}

function Lead({ level, children }: { level: Level; children: ReactNode }): ReactNode {
  return (
    <p className="lead" style={useLevels().styleOf(level)} aria-live="polite">
      {children}
    </p>
  );
}

function stateWith({ system, rulings, numbers }: Rules, sheet: Sheet): State | string {
  try {
    const empty = newState({ rules: system, seed: 0, rulings, numbers });
    return execute(empty, { do: 'add', characters: [sheet] }).state;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return capitalised(error.message.replace(/^characters #1, /, ''));
  }
}

function SampleOdds({
  rules,
  level,
  onLevel,
  sample,
}: Omit<PreviewProps, 'isStale' | 'children'>): ReactNode {
  const { sheetFields, sheet = {} } = ruleSetOf(rules);
  const fields: Fields = useMemo(
    () => ({ hp: sheetFields.hp!, ...fieldsWhere(sheet, ({ type }) => type === 'number') }),
    [sheetFields],
  );
  const [parts, setParts] = useState<Parts>(() => partsOf(fields, sample));
  const state = useMemo(() => {
    const others = Object.entries(sample).filter(([key]) => key in sheet && !(key in fields));
    return stateWith(rules, {
      ...Object.fromEntries(others),
      ...valuesOfParts(fields, parts),
      name: 'Sample',
    } as Sheet);
  }, [rules, parts]);
  return (
    <section className="stack sample" aria-label="Sample character">
      <h3 className="caption">Odds for a sample character</h3>
      <div className="boxes">
        {Object.entries(fields).map(([key, field]) => (
          <Field
            key={key}
            label={fieldLabel(key, field)}
            value={parts[key] as string}
            onChange={({ currentTarget }) => setParts({ ...parts, [key]: currentTarget.value })}
          />
        ))}
      </div>
      {typeof state === 'string' ? <p className="soft">{state}</p> : <Trial {...{ state, level, onLevel }} />}
    </section>
  );
}

function Trial({
  state,
  level: chosen,
  onLevel,
}: { state: State } & Pick<PreviewProps, 'level' | 'onLevel'>): ReactNode {
  const { hot, labelOf, styleOf } = useLevels();
  const odds = useOddsOf(state, 'trial', [state.creatures[0]!.id, TIMES]);
  return (
    <Answered odds={odds}>
      {(byLevel) => (
        <>
          <Figures
            label="Chance of being unconscious or dead"
            columns={['Down or dead if it acts', ...TIMES.map(timesText)]}
            rows={hot.map((level) => [
              <button
                key="level"
                type="button"
                className="level-badge"
                style={styleOf(level)}
                aria-pressed={level === chosen}
                onClick={() => onLevel(level)}
              >
                {labelOf(level)}
              </button>,
              ...TIMES.map((times, place) => {
                const fate = byLevel[level - 1]?.[place];
                return (
                  <span
                    key={times}
                    className="chance"
                    style={{ '--chance': fate?.collapsed ?? 0 } as CSSProperties}
                  >
                    {fate && shortChanceText(fate.collapsed, fate)}
                  </span>
                );
              }),
            ])}
          />
          <EstimateNote of={byLevel.flat()} />
        </>
      )}
    </Answered>
  );
}
