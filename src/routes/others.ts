import { roundedUp, spanText } from '../base/time.ts';
import { thosePresent } from '../campaign/absence.ts';
import { ExposureReader } from '../campaign/exposure.ts';
import { creaturesNamed } from '../campaign/lookup.ts';
import type { Creature, Scene, State } from '../campaign/state.ts';
import { mapPace } from '../campaign/travel.ts';
import { type Estimable, marginAmong } from '../odds/chance.ts';
import { withCourses } from '../odds/course.ts';
import { effortForEach } from '../odds/effort.ts';
import type { Fate } from '../odds/forecast.ts';
import { oddsAfter } from '../odds/plan-odds.ts';
import { exposureOn, isDown, radiationFelt } from '../rules/character.ts';
import { endGear, gearEndsAt } from '../rules/gear.ts';
import type { Ground } from '../rules/types.ts';
import { allWhoGo, legsAmong } from './company.ts';
import { type Move, scenesAfter } from './legs.ts';
import { sceneUnder } from './terrain.ts';

/** What may befall someone else in the time that a walk takes. */
export interface RiskToOther extends Estimable {
  id: string;
  name: string;
  /** It is a collapse or death for someone on their feet, and death for someone who is down already. */
  isDown: boolean;
  chance: number;
}

/** Everyone who is present while some of them walk a way. */
interface Scenario {
  leader: Creature;
  present: Creature[];
  /** The seconds of one move, and of them all. */
  pace: number;
  seconds: number;
  goesAlong(creature: Creature): boolean;
  /** The true levels that someone meets in each round, whether they go along or stay behind. */
  groundsOf(creature: Creature): Ground[];
}

/** The field at the end of each round, as the doors that are opened and the sources that are carried leave it. */
function fieldsAfter(
  state: State,
  scene: Scene,
  goesAlong: Scenario['goesAlong'],
  rounds: readonly Move[],
): ExposureReader[] {
  const carriesSource = state.creatures.some(
    (each) => goesAlong(each) && state.sources.some(({ on, carrier }) => on && carrier === each.id),
  );
  let now = state;
  let field = new ExposureReader(now);
  return rounds.map(({ path, opens, beyond }, round) => {
    if (opens) now = { ...now, scenes: scenesAfter(state, scene, rounds.slice(0, round + 1)) };
    if (carriesSource) {
      const token = beyond ? null : { ...path.at(-1)!, scene: scene.id };
      now = {
        ...now,
        creatures: state.creatures.map((each) => (goesAlong(each) ? { ...each, token } : each)),
      };
    }
    if (opens || carriesSource) field = new ExposureReader(now);
    return field;
  });
}

function scenarioOf(state: State, who: readonly string[], rounds: readonly Move[]): Scenario {
  const walkers = creaturesNamed(state, who);
  const scene = sceneUnder(state, walkers[0]!);
  const pace = mapPace(state, scene) ?? state.rules.numbers.roundSeconds;
  const company = allWhoGo(state, walkers);
  const goesAlong = (creature: Creature): boolean => company.includes(creature);
  const fields = fieldsAfter(state, scene, goesAlong, rounds);
  return {
    leader: walkers[0]!,
    present: rounds.length > 0 ? thosePresent(state) : [],
    pace,
    seconds: rounds.length * pace,
    goesAlong,
    groundsOf(creature: Creature): Ground[] {
      if (goesAlong(creature)) return legsAmong(state, company, creature, rounds).map(({ ground }) => ground);
      const levels = new Map([...new Set(fields)].map((field) => [field, field.felt(creature)]));
      return fields.map((field, round) => ({
        here: levels.get(field)!,
        crossed: round === 0 ? creature.steppedUp : 0,
      }));
    },
  };
}

/** Everyone but the first of `who` who may fall or die before a walk ends, which would stop it, the likeliest first. */
export function risksToOthers(
  state: State,
  who: readonly string[],
  { rounds }: { rounds: readonly Move[] },
): RiskToOther[] {
  const { leader, present, seconds, goesAlong, groundsOf } = scenarioOf(state, who, rounds);
  const others = present.filter((other) => other !== leader);
  const exposures = new ExposureReader(state);
  const isUntouched = (other: Creature): boolean => {
    const level = exposures.felt(other);
    return !goesAlong(other) && groundsOf(other).every(({ here }) => here === level);
  };
  const staying = others.filter(isUntouched).map(({ id }) => id);
  const waited =
    staying.length > 0 ? oddsAfter(state, [{ do: 'wait', for: spanText(seconds) }], staying) : [];
  const fateOnTheWay = (other: Creature): Fate => {
    const grounds = groundsOf(other);
    return withCourses(
      state,
      other,
      { rounds: rounds.length },
      (courses) => courses.walk(grounds).at(-1)!,
      effortForEach(others.length),
    );
  };
  return others
    .map((other) => {
      const fate = waited[staying.indexOf(other.id)] ?? fateOnTheWay(other);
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

export interface GearEnd {
  name: string;
  item: string;
  /** From the start of the walk. */
  seconds: number;
}

/** The gear that will run out on someone in radiation before a walk ends, which stops it, the soonest first. */
export function gearEnds(
  state: State,
  who: readonly string[],
  { rounds }: { rounds: readonly Move[] },
): GearEnd[] {
  const { present, pace, seconds: length, groundsOf } = scenarioOf(state, who, rounds);
  const { roundSeconds } = state.rules.numbers;
  const endsOf = (creature: Creature): GearEnd[] => {
    if (radiationFelt(creature, state.rules) === 'none') return [];
    const left = { gear: creature.gear };
    const ends: GearEnd[] = [];
    let grounds: Ground[] | undefined;
    while (gearEndsAt(left) < Infinity) {
      const seconds = Math.max(roundSeconds, roundedUp(gearEndsAt(left) - state.clock, roundSeconds));
      if (seconds >= length) break;
      const ended = endGear(left, state.clock + seconds);
      grounds ??= groundsOf(creature);
      const { here, crossed } = grounds[Math.ceil(seconds / pace) - 1]!;
      // What a move has crossed counts until that move is over.
      if (exposureOn(left, { here, crossed: seconds % pace === 0 ? 0 : crossed }).level > 0)
        ends.push(...ended.map(({ name: item }) => ({ name: creature.name, item, seconds })));
    }
    return ends;
  };
  return present.flatMap(endsOf).sort((a, b) => a.seconds - b.seconds);
}
