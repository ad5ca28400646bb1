import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import type { Happening } from '../rules/happening.ts';
import { hasHouseRules, type Rules, SYSTEM_LABELS, type System } from '../rules/rules.ts';
import type { Turn } from '../rules/turn.ts';
import type { DiceSource } from './dice-source.ts';
import type { GameEvent, Roll, TableHappening } from './event.ts';
import { creaturesNamed } from './lookup.ts';
import { PlayedTurn, WAITING_FOR_DICE } from './played-turn.ts';
import type { Creature, State } from './state.ts';

export type CreatureOf<Of extends System> = Extract<Creature, { system: Of }>;
export type RulesOf<Of extends System> = Extract<Rules, { system: Of }>;
type Work<Of extends System> = (creature: CreatureOf<Of>, turn: Turn<RulesOf<Of>>) => void;

/** A state that commands may change, down to creatures, sources and scenes. What lies deeper they must replace. */
export function workingCopy(state: State): State {
  return {
    ...state,
    creatures: structuredClone(state.creatures),
    sources: state.sources.map((source) => ({ ...source })),
    scenes: state.scenes.map((scene) => ({ ...scene })),
  };
}

/** A command under way: a working copy of the state, the dice, and what has happened so far. */
export class CommandContext {
  readonly state: State;
  readonly dice: DiceSource;
  readonly events: GameEvent[] = [];
  /** Set when a wait stops early, so that a sequence goes no further. */
  interrupted: boolean = false;
  private house: { rules: Rules; inForce: boolean } | undefined;

  constructor(state: State, dice: DiceSource) {
    this.dice = dice;
    this.state = state;
  }

  get isWaiting(): boolean {
    return this.dice.asks.length > 0;
  }

  tell(happening: Happening | TableHappening, creature?: Creature, rolls: Roll[] = []): void {
    if (this.events.length >= LIMITS.eventsInAction) {
      const limit = LIMITS.eventsInAction.toLocaleString('en');
      throw new Refusal(
        'too-large',
        `this would put more than ${limit} lines in the log: take it in shorter waits`,
      );
    }
    const { rules, clock } = this.state;
    if (this.house?.rules !== rules) this.house = { rules, inForce: hasHouseRules(rules) };
    const event: GameEvent = { ...happening, at: clock };
    if (creature) Object.assign(event, { who: creature.id, name: creature.name });
    if (rolls.length > 0) event.rolls = rolls;
    if (this.house.inForce) event.house = true;
    this.events.push(event);
  }

  rulesOf<Of extends System>(system: Of, what: string): RulesOf<Of> {
    if (this.state.rules.system === system) return this.state.rules as RulesOf<Of>;
    throw new Refusal('not-allowed', `${what} belongs to the ${SYSTEM_LABELS[system]} rules`);
  }

  /** Gives a creature its part in the round that has just ended. */
  inRound(creature: Creature, work: Work<System>): void {
    this.take(creature, new PlayedTurn(this, creature, 0), work);
  }

  /** Applies a rule to a creature between rounds. */
  atOnce<Of extends System = System>(creature: Creature, work: Work<Of>): void {
    const turn = new PlayedTurn(this, creature, creature.draws + 1);
    this.take(creature, turn, work);
    if (turn.rolled.size > 0) creature.draws += 1;
  }

  /** Applies a rule to each of `who` that lives. The log says why nothing happens to the rest. */
  toLiving<Of extends System = System>(who: string | readonly string[], work: Work<Of>): void {
    for (const creature of creaturesNamed(this.state, who)) {
      if (creature.dead) this.tell({ type: 'already-dead' }, creature);
      else this.atOnce(creature, work);
    }
  }

  private take<Of extends System>(creature: Creature, turn: Turn<Rules>, work: Work<Of>): void {
    try {
      work(creature as CreatureOf<Of>, turn as Turn<RulesOf<Of>>);
    } catch (thrown) {
      // The others go on, so that the whole party's rolls are asked for together.
      if (thrown !== WAITING_FOR_DICE) throw thrown;
    }
  }
}
