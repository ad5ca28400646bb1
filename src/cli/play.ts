import { randomInt } from 'node:crypto';
import { within } from '../base/refusal.ts';
import { clockText, spanText } from '../base/time.ts';
import { capitalised, printable } from '../base/words.ts';
import type { GameEvent } from '../campaign/event.ts';
import { type PlayedPlan, playPlan, reportOf } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { BASIS_LABELS, basisOf, sentence, type Tone, toneOf, workingOf } from '../campaign/wording/events.ts';
import { afflictionsOf, afflictionText, scoresOf } from '../campaign/wording/status.ts';
import { titleOf } from '../campaign/wording/title.ts';
import { withPlan } from '../formats/plan-file.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import { colours, print } from './terminal.ts';

export interface PlayOptions {
  seed?: number;
  working?: boolean;
  json?: boolean;
}

const PAGE_LETTERS = 65_536;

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
    within(path, () => withPlan(bytes, (plan) => playPlan(plan, seed, !json))),
  );
  if (json) return print(`${JSON.stringify(reportOf(played.state))}\n`);
  // A long log with its working is too much text to hold at once.
  let page = '';
  for (const line of planLines(played, seed, working)) {
    page += `${line}\n`;
    if (page.length < PAGE_LETTERS) continue;
    print(page);
    page = '';
    await new Promise((written) => process.stdout.write('', written));
  }
  print(page);
}

function* planLines({ state, steps }: PlayedPlan, seed: number, working: boolean): Generator<string> {
  for (const { step, from, to, events, stopped } of steps) {
    yield colours.bold(printable(titleOf(step, state.rules)));
    for (const [index, event] of events.entries()) {
      if (event.at > (events[index - 1]?.at ?? from)) yield colours.dim(`  ${clockText(event.at)}`);
      yield* eventLines(event, working);
    }
    if (events.length === 0) yield colours.dim('    Nothing happens.');
    if (stopped) yield `    The wait stops early, after ${spanText(to - from)}.`;
  }
  yield* ['', colours.bold(`After ${spanText(state.clock)}`)];
  for (const creature of state.creatures) yield* statusLines(creature, state);
  yield* ['', colours.dim(`Add --seed ${seed} to get these dice again.`)];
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
