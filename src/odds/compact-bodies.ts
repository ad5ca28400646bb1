import type { Creature } from '../campaign/state.ts';
import type { Worn } from '../rules/gear.ts';
import type { Compact } from '../rules/odds-hooks.ts';
import { paceOf } from '../rules/pace.ts';
import type { Rules } from '../rules/types.ts';
import { type Bodies, type HpPlace, spareOf } from './bodies.ts';
import type { Keys } from './keys.ts';

/** What the states of a question may differ in, besides the fields of the rule set. */
export interface Extent {
  hp: HpPlace;
  hasGear: boolean;
  hasPlace: boolean;
}

/** Copies and compares only what the `compact` hook does, and gear and place where the question has them. */
abstract class CompactBodies implements Bodies<Creature> {
  abstract readonly first: Creature;
  protected readonly compact: Compact;
  protected readonly extent: Extent;
  private readonly rules: Rules;
  private outfits: Map<string | readonly Worn[], number> | undefined;

  constructor(compact: Compact, rules: Rules, extent: Extent) {
    this.compact = compact;
    this.rules = rules;
    this.extent = extent;
  }

  abstract borrow(snapshot: Creature): Creature;
  abstract giveBack(copy: Creature): void;
  abstract keep(copy: Creature): Creature;
  abstract view(snapshot: Creature): Creature;

  glance(copy: Creature): Creature {
    return copy;
  }

  copyInto(copy: Creature, model: Creature): void {
    const { hp, hasGear, hasPlace } = this.extent;
    if (hp === 'state') copy.hp = model.hp;
    if (copy.dead) copy.dead = false;
    if (hasGear) copy.gear = model.gear;
    this.compact.copyInto(copy, model);
    if (!hasPlace) return;
    copy.token = model.token;
    copy.standsIn = model.standsIn;
    copy.steppedUp = model.steppedUp;
    copy.steppedFor = model.steppedFor;
    copy.pace = model.pace;
    copy.fallout = model.fallout.length > 0 ? model.fallout.map((blast) => ({ ...blast })) : [];
  }

  addKey(body: Creature, keys: Keys): void {
    const { hasGear, hasPlace } = this.extent;
    this.compact.key(body, keys, this.rules);
    if (hasGear || hasPlace) keys.add(keys.length);
    if (hasGear) keys.add(body.gear ? this.outfitOf(body.gear) : 0);
    if (hasPlace) this.addPlace(body, keys);
  }

  private addPlace(
    { token, standsIn, steppedUp, steppedFor = 0, pace, fallout }: Creature,
    keys: Keys,
  ): void {
    for (const { distance, band } of fallout) keys.add(distance).add(band);
    keys
      .add(token ? -1 : standsIn)
      .add(steppedUp)
      .add(steppedFor);
    keys.add(pace ? paceOf(this.rules, 0, pace) : 0).add(fallout.length);
  }

  /** A number from 1 up, which only equal sets of gear share. */
  private outfitOf(gear: readonly Worn[]): number {
    this.outfits ??= new Map();
    let outfit = this.outfits.get(gear);
    if (outfit === undefined) {
      const text = JSON.stringify(gear);
      outfit = this.outfits.get(text) ?? this.outfits.size + 1;
      this.outfits.set(text, outfit);
      this.outfits.set(gear, outfit);
    }
    return outfit;
  }
}

/** Each run gets a body from the `copyOf` hook, and one that ends in a new state is its snapshot. */
export class FreshBodies extends CompactBodies {
  readonly first: Creature;

  constructor(creature: Creature, compact: Compact, rules: Rules, extent: Extent) {
    super(compact, rules, extent);
    this.first = this.borrow(creature);
  }

  borrow(snapshot: Creature): Creature {
    const copy = this.compact.copyOf!(snapshot) as Creature;
    if (this.extent.hasGear) copy.gear = snapshot.gear;
    return copy;
  }

  giveBack(): void {}

  keep(copy: Creature): Creature {
    return copy;
  }

  view(snapshot: Creature): Creature {
    return snapshot;
  }
}

/** Each run gets a whole creature. Resetting one is many times faster than making another. */
export class ReusedBodies extends CompactBodies {
  readonly first: Creature;
  /** Those hold only what `copyInto` sets: quick to make, but slow to read as often as a plan's waits do. */
  private readonly hasSmallSnapshots: boolean;
  private readonly spares: Creature[] = [];

  constructor(creature: Creature, compact: Compact, rules: Rules, extent: Extent) {
    super(compact, rules, extent);
    this.first = creature;
    this.hasSmallSnapshots = !extent.hasPlace || extent.hp === 'guarded';
  }

  borrow(snapshot: Creature): Creature {
    const copy = this.spares.pop() ?? spareOf(this.first, this.extent.hp);
    this.copyInto(copy, snapshot);
    return copy;
  }

  giveBack(copy: Creature): void {
    this.spares.push(copy);
  }

  /** It may share nested values with the copy, because `copyInto` replaces those. */
  keep(copy: Creature): Creature {
    this.giveBack(copy);
    if (!this.hasSmallSnapshots) return { ...copy };
    const snapshot = {} as Creature;
    this.copyInto(snapshot, copy);
    return snapshot;
  }

  view(snapshot: Creature): Creature {
    if (!this.hasSmallSnapshots) return snapshot;
    const copy = this.borrow(snapshot);
    this.giveBack(copy);
    return copy;
  }
}
