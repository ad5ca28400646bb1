import { deepCopy } from '../base/deep-copy.ts';
import { LIMITS } from '../base/limits.ts';
import { isSameName, type Named } from '../base/named.ts';
import { Refusal } from '../base/refusal.ts';
import type { Square } from '../map/game-map.ts';
import { canStand } from '../map/path.ts';
import { applyRule, isDown } from '../rules/character.ts';
import type { Turn } from '../rules/turn.ts';
import type { CommonHappening, Happening } from '../rules/types.ts';
import { DiceSource } from './dice-source.ts';
import type { GameEvent, Roll, TableHappening } from './event.ts';
import { marksOf } from './event-marks.ts';
import { creaturesNamed, freshId, freshName, requireScene } from './lookup.ts';
import { PlayedTurn, WAITING_FOR_DICE } from './played-turn.ts';
import { noteWitnesses } from './players/witnesses.ts';
import { freeSquareNear } from './room.ts';
import type { Creature, Scene, State } from './state.ts';

/** The events that hold a distance in a map's squares. */
const DISTANCE_EVENTS: ReadonlySet<string> = new Set(['moved', 'source', 'blast', 'caught']);

/** A rule, applied to one creature. */
export type Work = (creature: Creature, turn: Turn) => void;

/** A state that commands may change, down to creatures, sources and scenes. What lies deeper they must replace. */
export function workingCopy(state: State): State {
  return {
    ...state,
    creatures: deepCopy(state.creatures),
    sources: state.sources.map((source) => ({ ...source })),
    scenes: state.scenes.map((scene) => ({ ...scene })),
  };
}

/** The id and name of each thing that a command brought in, by what it was made from. */
export type Made = Record<string, Named>;

/** What a command chose for itself, and later entries build on. A correction has it choose the same again. */
export interface Choices {
  readonly made?: Made | undefined;
  /** The square that each creature was put on, by the creature and where it was wanted. */
  readonly landed?: Record<string, Square> | undefined;
  /** Set when the players' screens were blank, so that the party saw nothing of the map. */
  readonly unseen?: true | undefined;
}

/** What a command keeps when it is part of a correction. */
export interface Replay extends Choices {
  /** Where the clock must end. Nobody can step in, so its waits do not stop before then. */
  endsAt?: number | undefined;
  /** How a creature was when the command was first played. */
  earlier?: ((id: string) => { isDown: boolean; token: Creature['token'] } | undefined) | undefined;
}

/** A command under way: a working copy of the state, the dice, and what has happened so far. */
export class CommandContext {
  readonly state: State;
  readonly dice: DiceSource;
  readonly events: GameEvent[] = [];
  /** Set when a wait stops early, so that a sequence goes no further. */
  interrupted: boolean = false;
  readonly replay: Replay;
  /** In a replay, the events at which a wait would have stopped. */
  readonly passedStops: GameEvent[] = [];
  readonly choices: { made?: Made; landed?: Record<string, Square>; unseen?: true } = {};
  /** The map that the present command names. */
  map: string | undefined;

  constructor(state: State, dice: DiceSource = new DiceSource(state.seed), replay: Replay = {}) {
    this.replay = replay;
    this.dice = dice;
    this.state = state;
    if (replay.unseen) this.choices.unseen = true;
  }

  get isUnseen(): boolean {
    return this.replay.unseen === true;
  }

  get isWaiting(): boolean {
    return this.dice.asks.length > 0;
  }

  /** The map that the present command acts on. */
  scene(): Scene {
    return requireScene(this.state, this.map);
  }

  /**
   * An id and a free name for something that is about to join `things`. In a replay it gets those that it had
   * before, so that later entries still mean the same thing. `origin` says what it is made from.
   */
  identify(origin: string, things: readonly Named[], wantedName?: string): Named {
    const key = freeKey(origin, this.choices.made);
    const had = this.replay.made?.[key];
    const keepsName = had && !things.some((thing) => isSameName(thing.name, had.name));
    const name = wantedName === undefined ? '' : keepsName ? had.name : freshName(wantedName, things);
    const id = had && !things.some((thing) => thing.id === had.id) ? had.id : freshId(name || origin, things);
    this.choices.made ??= {};
    this.choices.made[key] = { id, name };
    return { id, name };
  }

  /** The nearest free square to `wanted`. In a replay it is the one that it was, since later moves start there. */
  landingFor(scene: Scene, wanted: Square, creature: Creature): Square {
    const key = freeKey(`${creature.id} ${scene.id} ${wanted.x},${wanted.y}`, this.choices.landed);
    const had = this.replay.landed?.[key];
    const isAsBefore = had && canStand(scene.map, { ...had, size: creature.size });
    const { x, y } = isAsBefore ? had : freeSquareNear(this.state, scene, wanted, creature);
    this.choices.landed ??= {};
    this.choices.landed[key] = { x, y };
    return { x, y };
  }

  tell(
    happening: CommonHappening | TableHappening | Happening,
    creature?: Creature,
    rolls: Roll[] = [],
  ): void {
    if (this.events.length >= LIMITS.eventsInAction) {
      const limit = LIMITS.eventsInAction.toLocaleString('en');
      throw new Refusal(
        'too-large',
        `this would put more than ${limit} lines in the log: take it in shorter waits`,
      );
    }
    const { rules, clock } = this.state;
    // Adding keys to an object that was made by spreading is several times slower.
    const event = Object.assign({}, happening, marksOf(rules)) as GameEvent;
    event.at = clock;
    if (creature) [event.who, event.name] = [creature.id, creature.name];
    if (rolls.length > 0) event.rolls = rolls;
    const scene = creature ? creature.token?.scene : this.map;
    if (scene !== undefined) event.scene = scene;
    const scale =
      DISTANCE_EVENTS.has(event.type) && this.state.scenes.find(({ id }) => id === scene)?.map.scale;
    if (scale) event.scale = scale;
    noteWitnesses(event, this.state, creature, this.isUnseen);
    this.events.push(event);
  }

  /** Gives a creature its part in the round that has just ended. */
  inRound(creature: Creature, work: Work): void {
    this.take(creature, new PlayedTurn(this, creature, 0), work);
  }

  /** Applies a rule to a creature between rounds. `wasDown` is for when the rules themselves have just changed. */
  atOnce(creature: Creature, work: Work, wasDown?: boolean): void {
    const turn = new PlayedTurn(this, creature, creature.draws + 1);
    this.take(creature, turn, work, wasDown);
    if (turn.rolled.size > 0) creature.draws += 1;
  }

  /** Applies a rule to each of `who` that lives. The log says why nothing happens to the rest. */
  toLiving(who: string | readonly string[], work: Work): void {
    for (const creature of creaturesNamed(this.state, who)) {
      if (creature.dead) this.tell({ type: 'already-dead' }, creature);
      else this.atOnce(creature, work);
    }
  }

  /** Has a creature let go of all whom it carries. */
  dropLoad(carrier: Creature): void {
    for (const load of this.state.creatures) {
      if (load.carriedBy !== carrier.id) continue;
      load.carriedBy = null;
      this.tell({ type: 'carried', by: null, dropped: true }, load);
    }
  }

  private take(
    creature: Creature,
    turn: PlayedTurn,
    work: Work,
    wasDown: boolean = isDown(creature, this.state.rules),
  ): void {
    const { rules } = this.state;
    const told = this.events.length;
    const wasDead = creature.dead;
    try {
      applyRule(creature, turn, () => work(creature, turn));
      if (creature.dead && creature.diedAt === null) {
        // The rule set `dead` itself, which neither stops the timers nor tells the log.
        creature.dead = false;
        turn.kill('rules');
      }
      // A rule may say this itself, where the order of its happenings matters.
      const type = wasDown ? 'wake' : 'collapse';
      const hasChanged = !creature.dead && isDown(creature, rules) !== wasDown;
      if (hasChanged && !this.events.slice(told).some((event) => event.type === type)) turn.tell({ type });
      turn.finish();
      if (creature.dead ? !wasDead : hasChanged && !wasDown) this.dropLoad(creature);
    } catch (thrown) {
      // The others go on, so that the whole party's rolls are asked for together.
      if (thrown !== WAITING_FOR_DICE) throw thrown;
    }
  }
}

function freeKey(wanted: string, taken: object = {}): string {
  let key = wanted;
  for (let count = 2; key in taken; count++) key = `${wanted} #${count}`;
  return key;
}
