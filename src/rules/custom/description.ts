import type { HotLevel } from '../../base/level.ts';
import { listOf, plural, signed } from '../../base/words.ts';
import type { CardBlock } from '../rule-set.ts';
import {
  type HazardRules,
  type LevelRow,
  levelRow,
  type Save,
  type Step,
  stepsOf,
  trackName,
} from './numbers.ts';

/** A hazard in words: for the form that builds it, and for the printed rules card. */

/** "hour" for "1 hour", so that it can follow "every". */
function interval(every: string = 'round'): string {
  return every.replace(/^\s*(1|an?)\s+(?=[a-z]+$)/i, '');
}

function pointsText(dice: string): string {
  return `${dice} ${dice.trim() === '1' ? 'point' : 'points'}`;
}

function saveText({ dice, kind }: Save, difficulty: number | 'the difficulty'): string {
  const shifted = (sign: 1 | -1): string => {
    if (typeof difficulty === 'string') return ` ${sign > 0 ? '+' : '−'} ${difficulty}`;
    return difficulty === 0 ? '' : ` ${sign * difficulty > 0 ? '+' : '−'} ${Math.abs(difficulty)}`;
  };
  if (kind === 'add') return `rolls ${dice} + their save, and needs ${difficulty} or more`;
  return kind === 'reach'
    ? `rolls ${dice}, and needs their save${shifted(1)} or more`
    : `rolls ${dice}, and needs their save${shifted(-1)} or less`;
}

export function costText({ damage, points }: LevelRow, { numbers }: HazardRules): string {
  const track = numbers.track?.name;
  const costs = [
    ...(damage === undefined ? [] : [`${damage} damage`]),
    ...(points === undefined ? [] : [`${pointsText(points)}${track ? ` of ${track}` : ''}`]),
  ];
  return listOf(costs) || 'nothing';
}

/** What will happen to someone who stands in a level. */
export function levelSentence(rules: HazardRules, level: HotLevel): string {
  const { hazard, save } = rules.numbers;
  const row = levelRow(rules, level);
  const start = `Every ${interval(row.every)} in ${row.name} ${hazard}, a character`;
  if (!save) return `${start} takes ${costText(row, rules)}, with no save.`;
  const onPass = save.onPass === 'half' && row.damage !== undefined ? ' A pass costs half the damage.' : '';
  return `${start} ${saveText(save, row.difficulty ?? 0)}. A failure costs ${costText(row, rules)}.${onPass}`;
}

/** All that a step means, as phrases. */
export function effectsOf({ saves, down, dead, note }: Step): string[] {
  if (dead) return ['dead'];
  return [saves ? `${signed(saves)} to saves` : '', down ? 'unconscious' : '', note ?? ''].filter(Boolean);
}

function stepSentence(step: Step): string {
  const effects = effectsOf(step).join('; ').replace(/\.$/, '');
  const again = step.resets && !step.dead ? ` It is counted, and ${plural(step.at, 'point')} come off.` : '';
  return `At ${plural(step.at, 'point')}: ${step.name}${effects && ` (${effects})`}.${again}`;
}

/** What points do and how they go, and what rest does. */
export function aftermathSentences(rules: HazardRules): string[] {
  const { levels, track, restHeals } = rules.numbers;
  const { points, every } = track?.recovers ?? {};
  const steps = stepsOf(rules);
  const hasEffect = steps.length > 0 || track?.lowersMaxHp;
  const givesPoints = levels.some((row) => row.points !== undefined);
  const recovery =
    points && every
      ? `Every ${interval(every)} in the clear takes ${plural(points, 'point')} off.`
      : 'Only a cure takes points off.';
  return [
    hasEffect && !givesPoints ? 'No level gives points, so nobody will move along the track.' : '',
    givesPoints && !hasEffect ? 'Points are counted on the card, and do nothing more.' : '',
    track?.lowersMaxHp ? 'Each point held lowers maximum HP by 1.' : '',
    ...steps.map(stepSentence),
    givesPoints ? recovery : '',
    restHeals === undefined ? '' : `A night’s rest heals ${restHeals} HP.`,
  ].filter(Boolean);
}

export function rulesCard(rules: HazardRules): CardBlock[] {
  const { save, levels, band } = rules.numbers;
  const onPass = save?.onPass === 'half' ? 'half the damage, rounded down, and no points' : 'nothing';
  const acting = save
    ? `a character ${saveText(save, 'the difficulty')}. A failure costs the damage and the points. A pass costs ${onPass}.`
    : 'a character takes its damage and its points, with no save.';
  const spread = `A source keeps its level for ${plural(band, 'square')}, then drops a level every ${band} more.`;
  return [
    { text: `Each time that a level acts, ${acting} ${spread}` },
    {
      head: ['Level', 'Acts every', ...(save ? ['Difficulty'] : []), 'Damage', trackName(rules)],
      rows: levels.map(({ name, every, difficulty = 0, damage = 'none', points = 'none' }) => [
        ...[name, interval(every), ...(save ? [difficulty] : []), damage, points],
      ]),
    },
    { list: aftermathSentences(rules) },
  ];
}
