import { deepCopy } from '../base/deep-copy.ts';
import { Refusal, within } from '../base/refusal.ts';
import { plural, printable } from '../base/words.ts';
import { gearOnSheet } from '../campaign/commands/gear.ts';
import { execute } from '../campaign/execute.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import type { Plan } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import type { Square } from '../map/game-map.ts';
import { canStand } from '../map/path.ts';
import { checkOnMap } from '../map/size.ts';
import { chanceText, shortChanceText } from '../odds/chance.ts';
import { findRoutes, type RouteOptions, type Routes } from '../routes/route.ts';
import type { Walk } from '../routes/walk.ts';
import { advice, damageText, notesOn, WHAT_SAFEST_MEANS, waysOf } from '../routes/wording.ts';
import { ordinarySheet, sheetOf } from '../rules/character.ts';
import { type Values, valueAt } from '../rules/fields.ts';
import { levelsOf, termsOf } from '../rules/levels.ts';
import { allRuleSets, ruleSetOf } from '../rules/registry.ts';
import type { Rules } from '../rules/types.ts';
import type { MapInput } from './field.ts';
import { startOf, startOfPlan, withMapFrom } from './map-state.ts';
import { withProgress } from './progress.ts';
import { ruleSetFlagged } from './source-scale.ts';
import { colours, print } from './terminal.ts';

export interface RouteFlags extends MapInput, Partial<Record<'speed' | 'size' | 'hp', number>> {
  from: Square;
  to?: Square;
  plan?: string;
  who?: string;
  rules?: string;
  gear?: string[];
  /** The flags that rule sets declare, by name. */
  sheetFlags: Map<string, number>;
  opens?: RouteOptions['opens'];
  json?: boolean;
}

const ORDINARY_HP = 60;

function ordinaryWalker({ rules, sheetFlags, who }: RouteFlags): Plan {
  const games = allRuleSets();
  const fitting = games.find(({ walker }) => [...sheetFlags.keys()].every((name) => walker?.flags[name]));
  const { id: system } = rules === undefined ? (fitting ?? games[0]!) : ruleSetFlagged(rules);
  return {
    rules: system,
    characters: [ordinarySheet(system, who ?? 'The walker', ORDINARY_HP)],
    steps: [],
  };
}

/** A campaign with nothing in it but the walker, as the flags describe them. */
function walkerState(flags: RouteFlags): State {
  const { plan: path, who, speed, size, hp } = flags;
  const state = path === undefined ? startOf(ordinaryWalker(flags)) : startOfPlan(path);
  const model = who === undefined ? state.creatures[0] : creatureNamed(state, who);
  if (!model) throw new Refusal('bad-input', `${path}: this plan has no characters`);
  const given = Object.entries({ speed, size, hp, maxHp: hp }).filter(([, value]) => value !== undefined);
  const sheet = {
    ...deepCopy(sheetOf(model)),
    ...Object.fromEntries(given),
    gear: gearOnSheet(model, state),
  };
  for (const [name, value] of flags.sheetFlags) {
    const flag = ruleSetOf(model).walker?.flags[name];
    if (!flag) throw new Refusal('bad-input', `--${name} belongs to another rule set`);
    const { path: keys, min } = flag;
    if (value < min) throw new Refusal('bad-input', `--${name} must be ${min} or more`);
    (valueAt(sheet, keys.slice(0, -1)) as Values)[keys.at(-1)!] = value;
  }
  const alone = execute({ ...state, creatures: [] }, { do: 'add', characters: [sheet] }).state;
  const putOn = (before: State, item: string): State =>
    execute(before, { do: 'wear', who: model.name, item }).state;
  return within('--gear', () => (flags.gear ?? []).reduce(putOn, alone));
}

export async function runRoute(path: string, flags: RouteFlags): Promise<void> {
  const { from, to, opens } = flags;
  const alone = walkerState(flags);
  const walker = alone.creatures[0]!;
  const state = await withMapFrom(alone, path, flags);
  const { map } = state.scenes[0]!;
  const routes = await withProgress('Finding the way', () =>
    within(path, () => {
      checkOnMap(map, from, walker.size, 'The start');
      if (!canStand(map, { ...from, size: walker.size }))
        throw new Refusal('blocked', `${walker.name} cannot stand at ${from.x},${from.y}`);
      return findRoutes(execute(state, { do: 'place', who: walker.id, at: from }).state, walker.id, {
        to,
        opens,
      });
    }),
  );
  print(`${flags.json ? JSON.stringify(routes) : routesText(routes, walker, alone.rules, flags)}\n`);
}

function routesText(routes: Routes, walker: Creature, rules: Rules, { from, to }: RouteFlags): string {
  const numbers = [`${walker.hp} HP`, ruleSetOf(rules).walker?.describe(walker), `speed ${walker.speed}`];
  return [
    `${colours.bold(printable(walker.name))} (${printable(numbers.filter(Boolean).join(', '))})`,
    `From ${from.x},${from.y} ${to ? `to ${to.x},${to.y}` : `out of the ${termsOf(rules).hazard}`}`,
    ...waysOf(routes).flatMap(({ name, walk }) => walkLines(name, walk, rules)),
    '',
    colours.bold(advice(routes)),
    colours.dim(WHAT_SAFEST_MEANS),
  ].join('\n');
}

function walkLines(title: string, walk: Walk, rules: Rules): string[] {
  const { rounds, squares, expectedDamage, standing, dead } = walk;
  const line = (round: string, level: string, damage: string, conscious: string, way: string): string =>
    `  ${round.padStart(5)}  ${level.padEnd(8)}  ${damage.padStart(walk.isDamageEstimated ? 9 : 6)}  ${conscious.padStart(9)}  ${way}`;
  return [
    '',
    `${colours.bold(title)}: ${plural(squares, 'square')} in ${plural(rounds.length, 'round')}, ${damageText(expectedDamage, walk)} damage on average`,
    `${chanceText(standing, walk)} to arrive conscious, ${chanceText(dead, walk)} to die on the way`,
    ...notesOn(walk),
    colours.dim(line('Round', 'Level', 'Damage', 'Conscious', 'Move')),
    ...rounds.map((leg, index) =>
      line(
        `${index + 1}`,
        printable(levelsOf(rules)[leg.level]!.label),
        damageText(leg.expectedDamage, walk),
        shortChanceText(leg.standing, walk),
        `${turnsOf(leg.path)}${leg.opens ? ', opening a door' : ''}`,
      ),
    ),
  ];
}

/** A round's path by its ends and the squares where it turns. */
function turnsOf(path: readonly Square[]): string {
  if (path.length === 1) return `stay at ${path[0]!.x},${path[0]!.y}`;
  const isTurn = ({ x, y }: Square, at: number): boolean => {
    const [before, after] = [path[at - 1], path[at + 1]];
    return !before || !after || before.x + after.x !== 2 * x || before.y + after.y !== 2 * y;
  };
  return path
    .filter(isTurn)
    .map(({ x, y }) => `${x},${y}`)
    .join(' > ');
}
