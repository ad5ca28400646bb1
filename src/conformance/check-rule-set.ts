import { Refusal } from '../base/refusal.ts';
import { DAY, HOUR, spanText } from '../base/time.ts';
import { plural } from '../base/words.ts';
import type { Command } from '../campaign/commands/schema.ts';
import { CommandContext, workingCopy } from '../campaign/context.ts';
import type { GameEvent } from '../campaign/event.ts';
import { execute, handle } from '../campaign/execute.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { applyChange, type Campaign, newCampaign } from '../campaign/journal/campaign.ts';
import { decide } from '../campaign/journal/intent.ts';
import { latest } from '../campaign/journal/timeline.ts';
import { type PlanStep, reportOf } from '../campaign/plan.ts';
import { viewOf } from '../campaign/players/view.ts';
import { type RuleModule, registerRuleSet } from '../campaign/register.ts';
import type { State } from '../campaign/state.ts';
import { COMMON_EVENTS } from '../campaign/wording/common-events.ts';
import { basisOf, declaredSentence, outwardSentence, workingOf } from '../campaign/wording/events.ts';
import { afflictionsOf, afflictionText, scoresOf, threatText } from '../campaign/wording/status.ts';
import { summariesOf } from '../campaign/wording/summary.ts';
import { readCampaign, writeCampaign } from '../formats/campaign-file.ts';
import { exampleState } from '../formats/example-campaign.ts';
import { checkOdds } from '../odds/check-odds.ts';
import { sheetOf } from '../rules/character.ts';
import { isValues } from '../rules/fields.ts';
import { actionNamed, type Game } from '../rules/game.ts';
import { levelName, levelsOf } from '../rules/levels.ts';
import { ruleSetOf } from '../rules/registry.ts';
import type { Orders } from '../rules/types.ts';
import {
  type CheckOptions,
  everyone,
  type Scenario,
  sampleActions,
  sampleItem,
  scenariosFor,
} from './scenarios.ts';

const CHECKS: Record<string, (game: Game, scenarios: Scenario[], options: CheckOptions) => void> = {
  'Every event has a sentence': checkWords,
  'A campaign is the same after saving and reloading': (game, scenarios) =>
    each(scenarios, (one) => checkSaving(game, one)),
  'One long wait equals many short ones': (game, scenarios) =>
    each(scenarios, (one) => checkWaits(game, one)),
  'Gear has the effects that are declared': checkGear,
  'The odds agree with brute force, with hooks and without': checkChances,
};

/**
 * Plays a rule set in each of its levels, and holds it to what Hotzone relies on. It takes a rule module, which it
 * registers, or the id of a known rule set. It gives a line for each check, or throws a `Refusal` that lists those that failed.
 */
export function checkRuleSet(ruleSet: RuleModule | string, given: CheckOptions = {}): string[] {
  const game = ruleSetOf(typeof ruleSet === 'string' ? ruleSet : registerRuleSet(ruleSet));
  const options = { ...given, numbers: given.numbers ?? (game.builder && game.defaultRules.numbers) };
  const scenarios = scenariosFor(game, options);
  const faults = Object.entries(CHECKS).flatMap(([claim, check]) => {
    try {
      check(game, scenarios, options);
      return [];
    } catch (error) {
      return [`${claim}: no. ${(error as Error).message}`];
    }
  });
  if (faults.length === 0) return Object.keys(CHECKS).map((claim) => `${claim}: yes.`);
  throw new Refusal(
    'bad-input',
    [`${game.label} fails ${plural(faults.length, 'check')}.`, ...faults].join('\n'),
  );
}

function each(scenarios: Scenario[], check: (scenario: Scenario) => void): void {
  for (const scenario of scenarios) {
    try {
      check(scenario);
    } catch (error) {
      throw new Error(`Starting ${scenario.title}: ${(error as Error).message}`);
    }
  }
}

/** Throws at the first place where two values differ. A key whose value is undefined counts as absent. */
function expectSame(
  one: unknown,
  other: unknown,
  [first, second]: [string, string],
  path: string[] = [],
): void {
  if (one === other) return;
  const isPlain = (value: unknown): value is Record<string, unknown> =>
    Array.isArray(value) || (isValues(value) && Object.getPrototypeOf(value) === Object.prototype);
  if (!isPlain(one) || !isPlain(other)) {
    const shown = (value: unknown): string => (isPlain(value) ? JSON.stringify(value) : String(value));
    throw new Error(`${path.join('.')} is ${shown(one)} ${first}, but ${shown(other)} ${second}.`);
  }
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)]))
    expectSame(one[key], other[key], [first, second], [...path, key]);
}

/** A few rounds in the level, the game's own actions, and then days in the clear. Gives the campaign after each command. */
function playThrough(game: Game, { state, orders }: Scenario): Campaign[] {
  const campaigns = [newCampaign(state)];
  const now = (): State => campaigns.at(-1)!.state;
  const play = (command: Command): void => {
    const campaign = campaigns.at(-1)!;
    campaigns.push(applyChange(campaign, decide(campaign, { type: 'command', command })));
  };
  const who = everyone(state);
  for (let round = 0; round < 3; round++) play({ do: 'wait', for: '1 round', ...orders });
  play({ do: 'expose', who, level: 'none' });
  for (const span of ['1 hour', '1 day']) play({ do: 'wait', for: span, ...orders });
  play({ do: 'heal', who, hp: 1, magical: true });
  for (const action of sampleActions(game, now(), who.at(-1)!)) play(action);
  play({ do: 'damage', who, hp: 1 });
  play({ do: 'expose', who, level: 'none' });
  play({ do: 'wait', for: game.nextDue ? '2 weeks' : '1 hour', ...orders });
  return campaigns;
}

function eventsIn({ timeline }: Campaign): GameEvent[] {
  return latest(timeline).flatMap(({ events }) => events);
}

function expectWords(texts: unknown[], of: string): void {
  const broken = texts.findIndex(
    (text) => typeof text !== 'string' || /\b(undefined|NaN)\b|\[object /.test(text),
  );
  if (broken >= 0) throw new Error(`${of} reads: ${String(texts[broken])}`);
}

function checkWords(game: Game, scenarios: Scenario[]): void {
  for (const [type, wording] of Object.entries(game.events ?? {})) {
    if (!wording?.sentence && !Object.hasOwn(COMMON_EVENTS, type))
      throw new Error(`events.${type} has no sentence.`);
  }
  exampleState(game.id, 1);
  each(scenarios, (scenario) => {
    const campaigns = playThrough(game, scenario);
    const events = eventsIn(campaigns.at(-1)!);
    for (const event of events) checkEvent(game, event);
    expectWords(
      summariesOf(events).flatMap(({ lines }) => lines),
      'the summary of a wait',
    );
    for (const campaign of campaigns) checkCards(campaign);
  });
}

function checkEvent(game: Game, event: GameEvent): void {
  const sentence = declaredSentence(event);
  if (!sentence) throw new Error(`the event "${event.type}" has no sentence.`);
  const bases = basisOf(event).map(({ text }) => text);
  expectWords([sentence, outwardSentence(event), ...workingOf(event), ...bases], `the event "${event.type}"`);
  const stray = event.rolls?.find(({ purpose }) => !Object.hasOwn(game.rolls, purpose));
  if (stray) throw new Error(`dice are rolled for "${stray.purpose}", which is not among its rolls.`);
}

function checkCards(campaign: Campaign): void {
  const { state } = campaign;
  const { rules, clock } = state;
  viewOf(campaign);
  reportOf(state);
  for (const creature of state.creatures.filter(({ dead }) => !dead)) {
    const texts = [
      ...afflictionsOf(creature, rules, clock).map(afflictionText),
      ...scoresOf(creature, rules).map(({ attribute, now, full }) => `${attribute} ${now} of ${full}`),
      ...levelsOf(rules).map((_, level) => threatText(creature, level, level, rules)),
    ];
    expectWords(texts, `${creature.name}'s card`);
  }
}

function checkSaving(game: Game, scenario: Scenario): void {
  const when: [string, string] = ['before saving', 'after reloading'];
  const rules = structuredClone(scenario.state.rules);
  const campaigns = playThrough(game, scenario);
  // A change that a rule makes to the rules is in no log, so a save would lose it.
  expectSame(rules, scenario.state.rules, ['before play', 'after a rule wrote to it'], ['rules']);
  // Every state must be fit to save, but only the last campaign needs its log read back.
  for (const { state } of campaigns)
    expectSame(state, readCampaign(writeCampaign(newCampaign(state))).campaign.state, when);
  const last = campaigns.at(-1)!;
  expectSame(eventsIn(last), eventsIn(readCampaign(writeCampaign(last)).campaign), when, ['events']);
}

/** Waits for `seconds` in pieces no longer than `piece`, carrying on after anything that stops a wait. */
function waitInPieces(context: CommandContext, seconds: number, piece: number, orders: Orders): void {
  const end = context.state.clock + seconds;
  while (context.state.clock < end)
    handle(context, { do: 'wait', for: spanText(Math.min(piece, end - context.state.clock)), ...orders });
}

function checkWaits(game: Game, { state, orders }: Scenario): void {
  const round = state.rules.numbers.roundSeconds;
  const rounds = (seconds: number): number => Math.ceil(seconds / round) * round;
  const played = (isShort: boolean): object => {
    const context = new CommandContext(workingCopy(state));
    const wait = (seconds: number, piece: number): void =>
      waitInPieces(context, rounds(seconds), isShort ? rounds(piece) : Infinity, orders);
    wait(3 * round, round);
    // At a slow pace, a long wait also leaves out the rounds between two acts.
    const level = levelName(state.rules, state.creatures[0]!.standsIn);
    const slowly = (every: string): void =>
      handle(context, { do: 'expose', who: everyone(state), level, every });
    slowly('20 rounds');
    wait(50 * round, round);
    if (game.nextDue) {
      slowly('20 hours');
      wait(DAY + HOUR, 100 * round);
    }
    handle(context, { do: 'expose', who: everyone(state), level: 'none' });
    // Only `nextDue` lets a long wait leave rounds out, so only then is there more to find in a longer one.
    if (game.nextDue) {
      wait(HOUR, round);
      wait(2 * DAY, 100 * round);
      wait(40 * DAY, 7 * HOUR);
    } else wait(100 * round, round);
    return { events: context.events, creatures: context.state.creatures };
  };
  expectSame(played(false), played(true), ['after one long wait', 'after short ones']);
}

/** More than any save needs, and than any hit does. */
const OVERWHELMING = 1000;

/** An effect that is declared but never asked for would be accepted from a GM, and then do nothing. */
function checkGear(game: Game, _: Scenario[], { characters }: CheckOptions): void {
  const effects = (['bonus', 'resist'] as const).filter((effect) => game.gear?.[effect]);
  // House rules may rightly leave an effect nothing to act on, so this goes by the game's own numbers.
  const scenarios =
    effects.length > 0
      ? scenariosFor(game, { characters, numbers: game.builder && game.defaultRules.numbers })
      : [];
  for (const effect of effects) {
    const isUsed = scenarios.some((scenario) => {
      const item = { name: 'A strong item', [effect]: OVERWHELMING };
      const { state } = execute(scenario.state, { do: 'wear', who: everyone(scenario.state), item });
      const sturdy = state.creatures.at(-1)!;
      const { pace = state.rules.numbers.roundSeconds } = new ExposureReader(state).exposure(sturdy);
      const commands: Command[] = [
        { do: 'wait', for: spanText(3 * pace) },
        ...sampleActions(game, state, sturdy.id),
      ];
      const events = commands.flatMap((command) => execute(state, command).events);
      return events.some(({ gear }) => gear?.some((use) => effect in use));
    });
    const how = effect === 'bonus' ? 'turn.gearBonus()' : 'turn.resisted(), or turn.harm() with resisted';
    if (!isUsed) throw new Error(`gear.${effect} is declared, but no rule used ${how}.`);
  }
}

/** A short stay in each level and the time after it, and each action on someone who has been exposed. */
function checkChances(game: Game, scenarios: Scenario[], { rulings, numbers }: CheckOptions): void {
  const { state, orders } = scenarios.at(-1)!;
  const creature = state.creatures[0]!;
  const who = creature.name;
  const wait = (span: string): PlanStep => ({ do: 'wait', for: span, ...orders });
  const roundIn = (level: string): PlanStep[] => [{ do: 'expose', who, level }, wait('1 round')];
  const levels = levelsOf(state.rules)
    .map(({ name }) => name)
    .slice(1);
  const later = game.nextDue ? [wait('2 hours'), wait('1 day')] : [];
  const actions = sampleActions(game, state, creature.id).filter(
    (step) => !actionNamed(game, step.do)?.notInPlans,
  );
  // One slow act, with a dawn before it if the game can jump that far.
  const [pace, most, rest] = game.nextDue
    ? ['25 hours', '1 day', '1 hour']
    : ['3 rounds', '2 rounds', '2 rounds'];
  const stepLists = [
    ...levels.map((level) => [...roundIn(level), ...roundIn('none')]),
    [{ do: 'expose', who, level: levels[0]!, every: pace } as const, wait(most), wait(rest)],
    [...roundIn(levels[0]!), ...roundIn('none'), ...later],
    [
      { do: 'wear' as const, who, item: { ...sampleItem(game, state.rules), lasts: '1 round' } },
      ...roundIn(levels[0]!),
      wait('1 round'),
    ],
    ...actions.map((action) => [...roundIn(levels[0]!), action as PlanStep, ...roundIn('none')]),
  ];
  // Wearing it from the start also puts it to the hooks that cards and routes use.
  const dressed = { ...sheetOf(creature), gear: [sampleItem(game, state.rules)] };
  const plans = [
    ...stepLists.map((steps) => ({ characters: [sheetOf(creature)], steps })),
    { characters: [dressed], steps: [] },
  ];
  const [fault] = checkOdds(plans.map((plan) => ({ rules: game.id, rulings, numbers, ...plan })));
  if (fault) throw new Error(fault);
}
