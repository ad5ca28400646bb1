import { randomInt } from 'node:crypto';
import { within } from '../base/refusal.ts';
import { clockText, spanText } from '../base/time.ts';
import { capitalised } from '../base/words.ts';
import type { GameEvent } from '../campaign/event.ts';
import { type PlayedPlan, playPlan, reportOf } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { BASIS_LABELS, basisOf, sentence, type Tone, toneOf, workingOf } from '../campaign/wording/events.ts';
import { afflictionsOf, afflictionText, scoresOf } from '../campaign/wording/status.ts';
import { titleOf } from '../campaign/wording/title.ts';
import { withPlan } from '../formats/plan-file.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import { colours, print, printable } from './terminal.ts';

export interface PlayOptions {
  seed?: number;
  working?: boolean;
  json?: boolean;
}

const INKS: Record<Tone, (text: string) => string> = {
  grave: (text) => colours.bold(colours.red(text)),
  bad: colours.yellow,
  good: colours.green,
  quiet: colours.dim,
  plain: String,
};

export async function runPlay(
  path: string,
  { seed = randomInt(1_000_000), working = false, json }: PlayOptions,
): Promise<void> {
  const bytes = readInput(path);
  const played = await withProgress('Playing', () =>
    within(path, () => withPlan(bytes, (plan) => playPlan(plan, seed))),
  );
  const { state } = played;
  const lines = json
    ? [JSON.stringify(reportOf(state))]
    : [
        ...played.steps.flatMap((step) => stepLines(step, state.rules, working)),
        '',
        colours.bold(`After ${spanText(state.clock)}`),
        ...state.creatures.flatMap((creature) => statusLines(creature, state)),
        '',
        colours.dim(`Add --seed ${seed} to get these dice again.`),
      ];
  print(`${lines.join('\n')}\n`);
}

function stepLines(
  { step, from, to, events, stopped }: PlayedPlan['steps'][number],
  rules: State['rules'],
  working: boolean,
): string[] {
  const lines = events.flatMap((event, index) => [
    ...(event.at > (events[index - 1]?.at ?? from) ? [colours.dim(`  ${clockText(event.at)}`)] : []),
    ...eventLines(event, working),
  ]);
  return [
    colours.bold(printable(titleOf(step, rules))),
    ...(lines.length > 0 ? lines : [colours.dim('    Nothing happens.')]),
    ...(stopped ? [`    The wait stops early, after ${spanText(to - from)}.`] : []),
  ];
}

function eventLines(event: GameEvent, working: boolean): string[] {
  const details = working
    ? [...workingOf(event), ...basisOf(event).map(({ from, text }) => `${BASIS_LABELS[from]}: ${text}`)]
    : [];
  return [
    `    ${INKS[toneOf(event)](printable(sentence(event)))}`,
    ...details.map((detail) => colours.dim(`        ${printable(detail)}`)),
  ];
}

function statusLines(creature: Creature, { rules, clock }: State): string[] {
  const heading = `  ${colours.bold(printable(creature.name))}: ${creature.hp} of ${creature.maxHp} HP`;
  if (creature.dead) return [`${heading}, ${INKS.grave('dead')}`];
  const scores = scoresOf(creature, rules).map(
    ({ attribute, now, full }) => `${capitalised(attribute)} ${now}${now === full ? '' : ` of ${full}`}`,
  );
  const afflictions = afflictionsOf(creature, rules, clock).map(afflictionText);
  return [
    heading,
    ...[scores.join(', '), ...afflictions].filter(Boolean).map((line) => `    ${printable(line)}`),
  ];
}
