import { distanceText, isOverland, squaresAt } from '../base/scale.ts';
import { DAY, HOUR, paceText } from '../base/time.ts';
import { isDown } from '../rules/character.ts';
import { paceOf } from '../rules/pace.ts';
import type { CommandOf } from './commands/schema.ts';
import { sceneOf } from './lookup.ts';
import type { Creature, Scene, State } from './state.ts';

/** A speed of 6 squares a round walks 3 miles an hour, and a mile is 1,056 squares. */
const SQUARES_AN_HOUR = 1056 / 2;
const MARCH_IN_A_DAY = 8 * HOUR;
const MOST_SQUARES = 1000;

/** The seconds that a move takes on a map, if that is more than a round. */
export function mapPace({ rules }: State, scene: Scene | undefined): number | undefined {
  const pace = paceOf(rules, 0, scene?.pace);
  return pace > rules.numbers.roundSeconds ? pace : undefined;
}

/** The squares that a creature covers in one move on a map. Anyone who can move at all covers one. */
export function speedOn(
  state: State,
  creature: Creature,
  scene: Scene | undefined = sceneOf(state, creature),
): number {
  const pace = mapPace(state, scene) ?? 0;
  const walking = Math.floor(pace / DAY) * MARCH_IN_A_DAY + Math.min(pace % DAY, MARCH_IN_A_DAY);
  const moves = pace ? (SQUARES_AN_HOUR * walking) / HOUR : 1;
  const squares = Math.round(squaresAt(scene?.map.scale, creature.speed * moves));
  return Math.min(MOST_SQUARES, Math.max(Math.sign(creature.speed), squares));
}

/** A speed on a creature's map: "6" in squares a round, or else as "24 miles a day". */
export function speedText(
  state: State,
  creature: Creature,
  squares: number = speedOn(state, creature),
): string {
  const scene = sceneOf(state, creature);
  const pace = mapPace(state, scene);
  if (!pace && !scene?.map.scale) return `${squares}`;
  const per = paceText(pace);
  return `${distanceText(squares, scene?.map.scale)} ${/^\d/.test(per) ? 'in' : per === 'hour' ? 'an' : 'a'} ${per}`;
}

export function canWalk(state: State, creature: Creature): boolean {
  return creature.speed > 0 && !creature.carriedBy && !creature.away && !isDown(creature, state.rules);
}

/** A creature, and those who go where it goes: on an overland map, all of its side who can walk and share its square. */
export function companyOf(state: State, leader: Creature): Creature[] {
  const { token, npc } = leader;
  if (!token || !isOverland(sceneOf(state, leader)!.map.scale) || npc || !canWalk(state, leader))
    return [leader];
  const isAlong = (other: Creature): boolean =>
    other !== leader && !other.npc && isOnSameSquare(leader, other) && canWalk(state, other);
  return [leader, ...state.creatures.filter(isAlong)];
}

/** The unconscious of the party who lie on a leader's square of an overland map. Nobody who lives is left behind. */
function fallenWith(state: State, leader: Creature): Creature[] {
  if (leader.npc || !isOverland(sceneOf(state, leader)?.map.scale) || !canWalk(state, leader)) return [];
  const isUp = (id: string | null): boolean =>
    state.creatures.some((each) => each.id === id && !isDown(each, state.rules));
  return state.creatures.filter(
    (each) =>
      !each.npc &&
      !each.dead &&
      isOnSameSquare(each, leader) &&
      isDown(each, state.rules) &&
      !isUp(each.carriedBy),
  );
}

/** The command by which a leader takes them up, if there are any. */
export function takingUpTheFallen(state: State, leader: Creature): CommandOf<'carry'>[] {
  const who = fallenWith(state, leader).map(({ id }) => id);
  return who.length > 0 ? [{ do: 'carry', who, by: leader.id }] : [];
}

/** A company goes as fast as its slowest member. */
export function speedOfAll(state: State, company: readonly Creature[]): number {
  return Math.min(...company.map((member) => speedOn(state, member)));
}

export function isOnSameSquare({ token: one }: Creature, { token: other }: Creature): boolean {
  return one !== null && one.scene === other?.scene && one.x === other.x && one.y === other.y;
}
