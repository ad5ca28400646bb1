import { refuseAbove } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { itemIn } from '../campaign/commands/gear.ts';
import { creatureNamed, creaturesNamed } from '../campaign/lookup.ts';
import { isInParty } from '../campaign/players/party-sight.ts';
import type { State } from '../campaign/state.ts';
import { aftermathOf, aftermathWith, curesOf } from '../odds/aftermath.ts';
import type { Estimable } from '../odds/chance.ts';
import { type Effort, effortForEach } from '../odds/effort.ts';
import { type RecoveryTime, recoveryTime } from '../odds/recovery-time.ts';
import { wearing } from '../odds/round-damage.ts';
import { wornBy } from '../rules/gear.ts';
import { itemNames, withItemOn } from '../rules/gear-items.ts';
import { type Outing, type OutingOptions, outingOf } from './outing.ts';
import {
  fatesOf,
  type Goer,
  groundsOf,
  type OwnFates,
  ownRisks,
  partyRisks,
  type Risks,
  STAGES,
  type Stage,
  strandedChance,
} from './outing-fates.ts';
import { MOST_GOERS, MOST_STAY, USUAL_LIMIT } from './outing-limits.ts';

/** The longest stay is looked for up to here, or up to the stay that was asked about. */
const STAYS_AHEAD = 100;

/** What all who go are given: gear as they set out, and a cure as they come out. */
export interface Help {
  gear?: readonly string[] | undefined;
  treatment?: string | undefined;
}

export interface OutingQuestion extends OutingOptions, Help {
  /** All of the party who are alive and not away, unless given. */
  who?: readonly string[] | undefined;
  /** How many they spend at the goal. */
  rounds: number;
  /** The longest stay keeps the chance of anyone's `risk`, which is death unless given, within `limit`. */
  risk?: keyof Risks | undefined;
  limit?: number | undefined;
}

export interface GoerOdds extends Record<Stage, Risks> {
  id: string;
  name: string;
  /** On coming out alive: the middle loss, and the loss that 9 times in 10 is not passed. Null if they cannot. */
  hpLost: { likely: number; bad: number } | null;
  recovery: RecoveryTime | null;
}

export interface PartyOdds extends Estimable {
  characters: GoerOdds[];
  anyone: Record<Stage, Risks>;
  /** The chance that all are down in radiation at once. They then count as dead in the stage `after`. */
  stranded: number;
}

export interface LongestStay extends Estimable {
  risk: keyof Risks;
  limit: number;
  /** Null if even turning straight back is too risky. */
  rounds: number | null;
  /** Set if it looked no further. */
  isLonger?: true;
}

export interface OutingOdds extends PartyOdds, Omit<Outing, 'state' | 'members'> {
  rounds: number;
  /** The true level at the goal. */
  level: number;
  /** How long the stage `after` is, and what is taken to be done in it. */
  afterSeconds: number;
  afterNote: string;
  longestStay: LongestStay;
}

function setOut(state: State, question: OutingQuestion): Outing {
  const { who, rounds } = question;
  refuseAbove(MOST_STAY, rounds, 'rounds at the goal');
  const present = state.creatures.filter((each) => isInParty(each) && !each.dead && !each.away);
  const party = who ? creaturesNamed(state, who) : present;
  const dead = party.find((each) => each.dead);
  if (dead) throw new Refusal('not-allowed', `${dead.name} is dead`);
  if (party.length === 0) throw new Refusal('not-allowed', 'there is nobody to go');
  refuseAbove(MOST_GOERS, party.length, 'characters on an outing');
  return outingOf(state, [...new Set(party.map(({ id }) => id))], question);
}

function goersOf({ state, members }: Outing, { gear = [], treatment }: Help): Goer[] {
  const { rules, clock } = state;
  const items = gear.map((item, index) => itemIn(state, item, ['gear', index]));
  const aftermath = treatment === undefined ? aftermathOf(rules) : aftermathWith(rules, treatment);
  return members.map(({ id, ...way }) => {
    const creature = creatureNamed(state, id);
    const worn = items.reduce((all, item) => withItemOn(rules, all, item, clock), [...wornBy(creature)]);
    return { ...way, state, aftermath, creature: wearing(creature, { gear: worn }) };
  });
}

/** The errors of unrelated estimates add up as the sides of a right angle do. */
function marginOf(party: readonly OwnFates[]): Estimable {
  const margin = Math.hypot(...party.map(({ after }) => after.margin ?? 0));
  return margin > 0 ? { margin } : {};
}

function hpLostFrom(start: number, hp: Record<number, number>): GoerOdds['hpLost'] {
  const ends = Object.keys(hp)
    .map(Number)
    .sort((a, b) => b - a);
  const alive = ends.reduce((sum, end) => sum + hp[end]!, 0);
  const lossAt = (share: number): number => {
    let sum = 0;
    const end = ends.find((each) => {
      sum += hp[each]!;
      return sum >= share * alive;
    });
    return Math.max(0, start - end!);
  };
  return alive > 0 ? { likely: lossAt(0.5), bad: lossAt(0.9) } : null;
}

function byStage(risksIn: (stage: Stage) => Risks): Record<Stage, Risks> {
  return Object.fromEntries(STAGES.map((stage) => [stage, risksIn(stage)])) as Record<Stage, Risks>;
}

function fatesOfAll(
  goers: readonly Goer[],
  rounds: number,
  effortFor: (place: number) => Effort,
): OwnFates[] {
  return goers.map((goer, place) => fatesOf(goer, [rounds], effortFor(place))[0]!);
}

function partyOdds(goers: readonly Goer[], rounds: number, party: readonly OwnFates[]): PartyOdds {
  const characters = goers.map((goer, place): GoerOdds => {
    const [{ id, name, hp }, own] = [goer.creature, party[place]!];
    return {
      ...{ id, name, ...byStage((stage) => ownRisks(party, own, stage)) },
      hpLost: hpLostFrom(hp, own.hp),
      recovery: recoveryTime(
        goer.state,
        goer.creature,
        groundsOf(goer, rounds),
        goer.aftermath,
        goers.length,
      ),
    };
  });
  const anyone = byStage((stage) => partyRisks(party, stage));
  return { characters, anyone, stranded: strandedChance(party), ...marginOf(party) };
}

/** Narrows the gap between a stay that is within the limit and one that is not, by a few lengths at a time. */
function longestStay(goers: readonly Goer[], question: OutingQuestion, asked: PartyOdds): LongestStay {
  const { risk = 'death', limit = USUAL_LIMIT, rounds } = question;
  const effort = effortForEach(4 * goers.length);
  // A risk of exactly the limit has not passed it, whatever rounding makes of it.
  const isOver = (risks: Risks): boolean => risks[risk] > limit + 1e-12;
  const isOverAlone = ({ after }: OwnFates): boolean =>
    isOver({ collapse: after.collapsed, death: after.dead });
  const most = Math.max(STAYS_AHEAD, rounds);
  let [safe, unsafe] = isOver(asked.anyone.after) ? [-1, rounds] : [rounds, most + 1];
  let margin = asked.margin ?? 0;
  while (unsafe - safe > 1) {
    let stays = staysBetween(safe, unsafe);
    const fates = goers.map((goer) => {
      const own = stays.length > 0 ? fatesOf(goer, stays, effort, isOverAlone) : [];
      // What is too long for one is too long for all.
      if (own.length > 0 && isOverAlone(own.at(-1)!))
        [unsafe, stays] = [stays[own.length - 1]!, stays.slice(0, own.length - 1)];
      return own;
    });
    for (const [place, stay] of stays.entries()) {
      const party = fates.map((own) => own[place]!);
      margin = Math.max(margin, marginOf(party).margin ?? 0);
      if (isOver(partyRisks(party, 'after'))) {
        unsafe = stay;
        break;
      }
      safe = stay;
    }
  }
  return {
    ...{ risk, limit, rounds: safe < 0 ? null : safe },
    ...(safe === most && { isLonger: true }),
    ...(margin > 0 && { margin }),
  };
}

/** Some lengths strictly between two others, closest together at the short end, where the answer most often is. */
function staysBetween(safe: number, unsafe: number): number[] {
  const stays: number[] = [];
  for (let more = 1; safe + more < unsafe - 1; more *= 3) stays.push(safe + more);
  const middle = Math.floor((safe + unsafe) / 2);
  return [...new Set([...stays, middle, unsafe - 1])].sort((a, b) => a - b);
}

/** Is it too deadly for some of the party to go to a square, stay there and come back? Nothing in the campaign changes. */
export function oddsOfOuting(state: State, question: OutingQuestion): OutingOdds {
  const outing = setOut(state, question);
  const { state: _, members, ...way } = outing;
  const goers = goersOf(outing, question);
  const effort = effortForEach(2 * goers.length);
  const odds = partyOdds(
    goers,
    question.rounds,
    fatesOfAll(goers, question.rounds, () => effort),
  );
  const { seconds, note } = goers[0]!.aftermath;
  return {
    ...{ ...odds, ...way, rounds: question.rounds, afterSeconds: seconds, afterNote: note },
    level: Math.max(...members.map(({ stay }) => stay.here)),
    longestStay: longestStay(goers, question, odds),
  };
}

export interface HelpedOdds extends PartyOdds {
  help: Help;
}

/** The same outing with no help, with each item for everyone, and with each cure. `items` replaces the usual ones. */
export function compareHelp(
  state: State,
  question: OutingQuestion,
  items: readonly string[] = itemNames(state.rules, state.gear),
): HelpedOdds[] {
  const outing = setOut(state, question);
  const helps: Help[] = [
    {},
    ...items.map((item) => ({ gear: [item] })),
    ...curesOf(state.rules).map(({ label }) => ({ treatment: label })),
  ];
  const effort = effortForEach(helps.length * outing.members.length);
  let unhelped: OwnFates[] | undefined;
  // Odds that were too much to be exact without help nearly always are with it, unless it all but ends the danger.
  const effortFor = (place: number): Effort =>
    unhelped?.[place]?.after.margin ? { ...effort, exact: effort.exact / 8 } : effort;
  return helps.map((help) => {
    const goers = goersOf(outing, help);
    const party = fatesOfAll(goers, question.rounds, effortFor);
    unhelped ??= party;
    return { help, ...partyOdds(goers, question.rounds, party) };
  });
}
