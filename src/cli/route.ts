import { LEVEL_LABELS, LEVEL_NAMES } from '../base/level.ts';
import { Refusal, within } from '../base/refusal.ts';
import { plural } from '../base/words.ts';
import type { SingleCommand } from '../campaign/commands/schema.ts';
import { execute } from '../campaign/execute.ts';
import { creatureNamed } from '../campaign/lookup.ts';
import { openPlan, type Plan } from '../campaign/plan.ts';
import type { Creature, State } from '../campaign/state.ts';
import { withPlan } from '../formats/plan-file.ts';
import type { Square } from '../map/game-map.ts';
import { canStand } from '../map/path.ts';
import { checkOnMap } from '../map/size.ts';
import { chanceText } from '../odds/chance.ts';
import { findRoutes, type Routes } from '../routes/route.ts';
import type { Walk } from '../routes/walk.ts';
import { advice, damageText, WHAT_SAFEST_MEANS, waysOf } from '../routes/wording.ts';
import type { System } from '../rules/rules.ts';
import { AVERAGE_SCORE, type Sheet, sheetOf } from '../rules/sheet.ts';
import { type MapInput, readMapInput } from './field.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import { colours, print, printable } from './terminal.ts';

export interface RouteFlags
  extends MapInput,
    Partial<Record<'speed' | 'size' | 'hp' | 'defense' | 'physique' | 'dexterity' | 'save', number>> {
  from: Square;
  to?: Square;
  plan?: string;
  who?: string;
  rules?: System;
  json?: boolean;
}

function ordinaryWalker({
  save,
  rules = save === undefined ? 'under' : 'labyrinth-lord',
  who,
}: RouteFlags): Plan {
  const score = AVERAGE_SCORE.under;
  const own =
    rules === 'under'
      ? { bodilyDefense: 15, attributes: { physique: score, dexterity: score } }
      : { save: 12 };
  return { rules, characters: [{ name: who ?? 'The walker', hp: 60, ...own }], steps: [] };
}

/** A campaign with nothing in it but the walker, as the flags describe them. */
function walkerState(flags: RouteFlags): State {
  const { plan: path, who, speed, size, hp, defense, physique, dexterity, save } = flags;
  const open = (plan: Plan): State => openPlan({ steps: [], ...(plan as object) } as never, 0).state;
  const bytes = path === undefined ? undefined : readInput(path);
  const state = bytes ? within(path!, () => withPlan(bytes, open)) : open(ordinaryWalker(flags));
  const model = who === undefined ? state.creatures[0] : creatureNamed(state, who);
  if (!model) throw new Refusal('bad-input', `${path}: this plan has no characters`);
  const foreign = model.system === 'under' ? { save } : { defense, physique, dexterity };
  for (const [flag, value] of Object.entries(foreign)) {
    if (value !== undefined) throw new Refusal('bad-input', `--${flag} belongs to the other rule set`);
  }
  const given = (values: object): object =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  const sheet = {
    ...sheetOf(model),
    ...given({ speed, size, hp, maxHp: hp, bodilyDefense: defense, save }),
    attributes: { ...model.attributes, ...given({ physique, dexterity }) },
  } as Sheet;
  return execute({ ...state, creatures: [] }, { do: 'add', characters: [sheet] }).state;
}

export async function runRoute(path: string, flags: RouteFlags, setsDiagonals: boolean): Promise<void> {
  const { from, to, diagonals } = flags;
  const alone = walkerState(flags);
  const walker = alone.creatures[0]!;
  const { map, emitters } = await readMapInput(path, flags);
  const routes = await withProgress('Finding the way', () =>
    within(path, () => {
      checkOnMap(map, from, walker.size, 'The start');
      if (!canStand(map, { ...from, size: walker.size }))
        throw new Refusal('blocked', `${walker.name} cannot stand at ${from.x},${from.y}`);
      for (const emitter of emitters) checkOnMap(map, emitter, 1, 'The source');
      const steps: SingleCommand[] = [
        { do: 'rules', rulings: setsDiagonals ? { diagonals } : {} },
        { do: 'add-map', name: 'Map', map },
        { do: 'place', who: walker.id, at: from },
        ...emitters.map(
          ({ x, y, level, band }): SingleCommand => ({
            do: 'add-source',
            at: { x, y },
            level: LEVEL_NAMES[level],
            band,
          }),
        ),
      ];
      return findRoutes(execute(alone, { do: 'sequence', title: 'Set up', steps }).state, walker.id, { to });
    }),
  );
  print(`${flags.json ? JSON.stringify(routes) : routesText(routes, walker, flags)}\n`);
}

function routesText(routes: Routes, walker: Creature, { from, to }: RouteFlags): string {
  const numbers =
    walker.system === 'under'
      ? `Bodily Defense ${walker.bodilyDefense}, Physique ${walker.attributes.physique}, Dexterity ${walker.attributes.dexterity}`
      : `save ${walker.save}`;
  return [
    `${colours.bold(printable(walker.name))} (${walker.hp} HP, ${numbers}, speed ${walker.speed})`,
    `From ${from.x},${from.y} ${to ? `to ${to.x},${to.y}` : 'out of the radiation'}`,
    ...waysOf(routes).flatMap(({ name, walk }) => walkLines(name, walk)),
    '',
    colours.bold(advice(routes)),
    colours.dim(WHAT_SAFEST_MEANS),
  ].join('\n');
}

function walkLines(title: string, { rounds, squares, expectedDamage, standing, dead }: Walk): string[] {
  const line = (round: string, level: string, damage: string, conscious: string, way: string): string =>
    `  ${round.padStart(5)}  ${level.padEnd(8)}  ${damage.padStart(6)}  ${conscious.padStart(9)}  ${way}`;
  return [
    '',
    `${colours.bold(title)}: ${plural(squares, 'square')} in ${plural(rounds.length, 'round')}, ${damageText(expectedDamage)} expected damage`,
    `${chanceText(standing)} to arrive conscious, ${chanceText(dead)} to die on the way`,
    colours.dim(line('Round', 'Level', 'Damage', 'Conscious', 'Move')),
    ...rounds.map((leg, index) =>
      line(
        `${index + 1}`,
        LEVEL_LABELS[leg.level],
        damageText(leg.expectedDamage),
        chanceText(leg.standing),
        turnsOf(leg.path),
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
