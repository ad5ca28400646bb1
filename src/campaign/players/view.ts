import type { Level } from '../../base/level.ts';
import { isDown } from '../../rules/character.ts';
import { termsOf } from '../../rules/levels.ts';
import { ExposureReader } from '../exposure.ts';
import type { Campaign } from '../journal/campaign.ts';
import { notesOf } from '../notes.ts';
import type { Creature, State } from '../state.ts';
import { stillToAct, turnOrder } from '../turn-order.ts';
import { detectorLabel } from '../wording/labels.ts';
import { type Affliction, afflictionsOf, type Score, scoresOf } from '../wording/status.ts';
import { playersAsks, type SeenAsk, seenAsk } from './asks.ts';
import { boardOf, type SeenBoard, seenScene } from './board.ts';
import { logOf, type SeenEvent } from './log.ts';
import { isActive, isInParty } from './party-sight.ts';
import { beforeSecretStops } from './secret-stops.ts';

export interface SeenCharacter {
  id: string;
  name: string;
  hp: number;
  maxHp: number;
  dead: boolean;
  scores: Score[];
  afflictions: Affliction[];
  /** The level that it stands in off the map, if the players see any of the field. */
  level: Level | null;
  /** What its Geiger counter reads, if it has one. This alone counts hidden sources. */
  geiger: Level | null;
  /** What that instrument is called, if it has one. */
  detector?: string;
}

/** All that players are told. Each part is built up from what they may know, and none is a copy with secrets cut out. */
export interface PlayersView {
  name: string;
  clock: number;
  /** The names of the levels, from 1 up. */
  levels: readonly string[];
  party: SeenCharacter[];
  board: SeenBoard | null;
  log: SeenEvent[];
  asks: SeenAsk[];
  /** In a fight, the next two of the party to act. */
  upNext?: string[];
  /** The GM has blanked the screens, and the rest is empty. */
  blank?: true;
}

/** `who` is the id of one of the party, for the map that it is on and the log as it knows it. */
export function viewOf(campaign: Campaign, who?: string): PlayersView {
  const { state, preferences } = beforeSecretStops(campaign);
  const { name } = state;
  if (preferences.blank)
    return { name, clock: 0, levels: [], party: [], board: null, log: [], asks: [], blank: true };
  const upNext = upNextIn(state);
  return {
    name,
    clock: state.clock,
    ...(upNext.length > 0 && { upNext }),
    levels: termsOf(state.rules).levels,
    party: seenParty(state),
    ...ownPartOf(campaign, who),
    asks: playersAsks(campaign).map((ask) => seenAsk(ask, state.rules)),
  };
}

/** Only the party is named, and its last stays named until the round ends, so that no other's turn shows as a gap. */
function upNextIn(state: State): string[] {
  const toAct = stillToAct(state).filter(isInParty);
  const able = turnOrder(state).filter((each) => isInParty(each) && !isDown(each, state.rules));
  return (toAct.length > 0 ? toAct.slice(0, 2) : able.slice(-1)).map(({ name }) => name);
}

export function seenParty(state: State): SeenCharacter[] {
  const exposures = new ExposureReader(state);
  return state.creatures.filter(isInParty).map((creature) => characterOf(creature, state, exposures));
}

/** The part of a view that differs from one character to the next. */
export function ownPartOf(campaign: Campaign, who?: string): Pick<PlayersView, 'board' | 'log'> {
  const { state, timeline } = beforeSecretStops(campaign);
  const scene = seenScene(state, who);
  return { board: scene ? boardOf(state, scene) : null, log: logOf(timeline, who) };
}

function characterOf(
  creature: Creature,
  { rules, clock, fieldSeen }: State,
  exposures: ExposureReader,
): SeenCharacter {
  const { id, name, hp, maxHp, dead, token, sicknessHidden, seemsIn, standsIn, fallout } = creature;
  const scores = dead ? [] : scoresOf(creature, rules);
  const hasCounter = creature.geiger && isActive(creature);
  const afflictions = afflictionsOf(creature, rules, clock);
  return {
    ...{ id, name, hp, maxHp, dead },
    scores: sicknessHidden ? scores.map(({ attribute, full }) => ({ attribute, now: full, full })) : scores,
    afflictions: [
      ...(sicknessHidden ? afflictions.flatMap(outwardPart) : afflictions),
      ...notesOf(creature, { clock, rules }, 'players'),
    ],
    level:
      fieldSeen === 'none' || token || dead
        ? null
        : exposures.around({
            ...creature,
            standsIn: seemsIn ?? standsIn,
            fallout: fallout.filter(({ hidden }) => !hidden),
          }),
    geiger: hasCounter ? exposures.around(creature) : null,
    ...(hasCounter && { detector: detectorLabel(termsOf(rules)) }),
  };
}

/** What shows of an affliction while the sickness is hidden. Players know their own gear in full. */
function outwardPart(affliction: Affliction): Affliction[] {
  const { kind, label, urgent, outward } = affliction;
  if (kind === 'gear') return [affliction];
  return outward ? [{ kind, label, ...(urgent && { urgent }) }] : [];
}
