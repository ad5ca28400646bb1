import type { ReactNode } from 'react';
import { capitalised, listOf, signed } from '../../base/words.ts';
import type { Campaign } from '../../campaign/journal/campaign.ts';
import { parseRolledSpan } from '../../dice/duration.ts';
import type { LabyrinthLordRules } from '../../rules/labyrinth-lord/numbers.ts';
import { hasHouseRules, SYSTEM_LABELS } from '../../rules/rules.ts';
import { RULINGS, type RulingKey, rulingMeaning } from '../../rules/rulings.ts';
import type { LevelRow, UnderRules } from '../../rules/under/numbers.ts';

/** The campaign's own numbers and rulings on one page. */
export function RulesCard({ campaign }: { campaign: Campaign }): ReactNode {
  const { rules } = campaign.state;
  const { deathAt, ...switches } = rules.rulings;
  return (
    <div className="stack rules-card">
      <h1>
        Radiation: {SYSTEM_LABELS[rules.system]}
        {hasHouseRules(rules) && ', with house rules'}
      </h1>
      {rules.system === 'under' ? <UnderCard {...rules} /> : <LabyrinthLordCard {...rules} />}
      <h2>Rulings in force (Hotzone's, not the rule text's)</h2>
      <ul>
        <li>
          A round is {rules.numbers.roundSeconds} seconds, and is resolved at its end. A creature at {deathAt}{' '}
          HP or less is dead.
        </li>
        <li>
          Count distance by the shortest open path. Walls and closed doors block. Where sources overlap, the
          worst holds.
        </li>
        <li>
          A round counts the worse of the square that a creature ends on and any level that it stepped up
          into.
        </li>
        {Object.entries(switches).map(([key, value]) => (
          <li key={key}>
            <b>{RULINGS[key as RulingKey].title}.</b> {rulingMeaning(key as RulingKey, value)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Table({ head, rows }: { head: string[]; rows: (string | number)[][] }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {head.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells[0]}>
            {cells.map((cell, column) => (
              <td key={head[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function lossText({ loss }: LevelRow): string {
  const lost = Object.entries(loss).filter(([, points]) => points > 0);
  return lost.map(([name, points]) => `${points} ${capitalised(name.slice(0, 3))}`).join(', ') || 'none';
}

function conditionsText({ conditionsFor }: LevelRow): string {
  const { unit } = parseRolledSpan(conditionsFor);
  return unit.seconds + unit.rounds > 0 ? conditionsFor : 'no';
}

function UnderCard({ numbers: { levels, band, recovery, drain, blast } }: UnderRules): ReactNode {
  const rows = Object.entries(levels).map(([name, row]) => [
    ...[capitalised(name), signed(row.attack), signed(row.escalation), row.damage],
    ...[`${row.penalty} for ${row.penaltyFor}`, lossText(row), conditionsText(row)],
  ]);
  return (
    <>
      <p>
        Each round, roll d20 + the attack against Bodily Defense. A source keeps its level for {band} squares,
        then drops a level every {band} more.
      </p>
      <Table
        head={['Level', 'Attack', 'Per round', 'Damage', 'Checks', 'Scores lost', 'Illness and Confusion']}
        rows={rows}
      />
      <ul>
        <li>
          Physique or Dexterity at 0: unconscious, and losing {drain} HP a round until moved clear or healed
          by magic.
        </li>
        <li>Each attribute regains a point every {recovery}. The fallen wake once both are above 0.</li>
        <li>
          <b>Nuclear blast:</b> {blast.bludgeoning} bludgeoning and {blast.fire} fire to all within{' '}
          {blast.radius} squares, halved by immunity. It leaves Severe fallout in bands of {blast.band}.
        </li>
      </ul>
    </>
  );
}

function LabyrinthLordCard({ numbers }: LabyrinthLordRules): ReactNode {
  const { deadlyLevel, bleeding, teeth } = numbers;
  const effects = {
    none: '',
    fatigue: 'Constitution check each dawn',
    brain: `${signed(-numbers.intelligenceLoss)} Intelligence`,
    bleeding: `${bleeding.chance}%: ${bleeding.damage}, then ${bleeding.perRound} HP a round`,
    saves: signed(numbers.saveModifier),
    lifespan: 'adds up',
    teeth: `${teeth.loss} a day`,
  };
  const rows = numbers.symptomTable.map(({ name, note, effect, lasting }, index) => [
    ...[index + 1, name, capitalised(note), effects[effect], lasting ? 'yes' : ''],
  ]);
  const rates = Object.entries(numbers.emitters).map(([level, dice]) => `${capitalised(level)} ${dice}`);
  return (
    <>
      <ul>
        <li>
          Save vs poison once for each die of radiation damage. Each failure is a level of sickness:{' '}
          {signed(-numbers.lossPerLevel)} to every attribute.
        </li>
        <li>At level {deadlyLevel}, a failed daily save is fatal. One level more kills outright.</li>
        <li>
          A level passes in {numbers.recovery}. Delay Poison divides that by {numbers.delayPoisonDivisor},
          Neutralize Poison takes off {numbers.neutralizePoisonLevels}, and Restoration all.
        </li>
        <li>Each new level brings a symptom if a d{numbers.symptomDie} shows that level or less.</li>
        <li>
          Hotzone's rulings: emitters hit each round for {listOf(rates)}; rest heals {numbers.rest} a day; and
          which symptoms last.
        </li>
      </ul>
      <Table head={[`d${rows.length}`, 'Symptom', 'Meaning', 'Numbers', 'Lasts']} rows={rows} />
    </>
  );
}
