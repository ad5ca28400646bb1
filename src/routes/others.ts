import { spanText } from '../base/time.ts';
import { thosePresent } from '../campaign/absence.ts';
import { creaturesNamed } from '../campaign/lookup.ts';
import type { Creature, State } from '../campaign/state.ts';
import { mapPace } from '../campaign/travel.ts';
import { type Estimable, marginAmong } from '../odds/chance.ts';
import { withCourses } from '../odds/course.ts';
import type { Fate } from '../odds/forecast.ts';
import { oddsAfter } from '../odds/plan-odds.ts';
import { isDown } from '../rules/character.ts';
import { Doors } from './doors.ts';
import { doorsOpenedBy, legsOf, type Move } from './legs.ts';
import { amongCompany, sceneUnder, withDoorsOpen } from './terrain.ts';

/** What may befall someone else in the time that a walk takes. */
export interface RiskToOther extends Estimable {
  id: string;
  name: string;
  /** It is a collapse or death for someone on their feet, and death for someone who is down already. */
  isDown: boolean;
  chance: number;
}

/**
 * Everyone but the first of `who` who may fall or die before a walk ends, which would stop it, the likeliest first.
 * For those who stay behind, its doors are taken to be open from the start.
 */
export function risksToOthers(
  state: State,
  who: readonly string[],
  { rounds }: { rounds: readonly Move[] },
): RiskToOther[] {
  const walkers = creaturesNamed(state, who);
  const scene = sceneUnder(state, walkers[0]!);
  const map = withDoorsOpen(scene.map, doorsOpenedBy(rounds, { scene }));
  const opened = {
    ...state,
    scenes: state.scenes.map((each) => (each === scene ? { ...scene, map } : each)),
  };
  const seconds = rounds.length * (mapPace(state, scene) ?? state.rules.numbers.roundSeconds);
  const goesAlong = ({ id, carriedBy }: Creature): boolean =>
    walkers.some((walker) => [id, carriedBy].includes(walker.id));
  const others = rounds.length > 0 ? thosePresent(state).filter((other) => other !== walkers[0]) : [];
  const staying = others.filter((other) => !goesAlong(other)).map(({ id }) => id);
  const waited =
    staying.length > 0 ? oddsAfter(opened, [{ do: 'wait', for: spanText(seconds) }], staying) : [];
  const fateOnTheWay = (other: Creature): Fate => {
    const doors = new Doors(amongCompany(state, walkers, other), other, 'none');
    const grounds = legsOf(state, other, doors, rounds).map(({ ground }) => ground);
    return withCourses(state, other, rounds.length, (courses) => courses.walk(grounds).at(-1)!);
  };
  return others
    .map((other) => {
      const fate = goesAlong(other) ? fateOnTheWay(other) : waited[staying.indexOf(other.id)]!;
      const down = isDown(other, state.rules);
      return {
        id: other.id,
        name: other.name,
        isDown: down,
        chance: down ? fate.dead : fate.collapsed,
        ...marginAmong([fate]),
      };
    })
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}
