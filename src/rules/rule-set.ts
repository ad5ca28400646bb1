import type { Level } from '../base/level.ts';
import type { Scale } from '../base/scale.ts';
import type { Diagonals } from '../base/squares.ts';
import type { Fields, Values } from './fields.ts';
import type { GearSpec, GearUse } from './gear.ts';
import type { Forecasts, OddsHooks } from './odds-hooks.ts';
import type { Turn } from './turn.ts';
import type {
  BlastHappening,
  Body,
  CommonHappening,
  Exposure,
  Happening,
  Orders,
  Roll,
  Rules,
  Sheet,
} from './types.ts';

/**
 * All that is particular to one game. Only `id`, `label` and `round` are required. docs/rule-sets.md builds one.
 *
 * Hotzone gives every character `name`, `hp`, `maxHp`, `dead` and `immune`, and every campaign the rulings
 * `diagonals`, `deathAt` and `downAt` and the numbers `roundSeconds` and `band`.
 */
export interface RuleSet<R extends Rules = Rules, B extends Body = Body, H extends Happening = Happening> {
  /** Lower-case letters, digits and hyphens. Plans and saves name the game by it. */
  id: string;
  label: string;
  /** A sentence for the home screen. */
  description?: string;
  /** A sentence that says whose rules these are. */
  credit?: string;

  // Numbers and rulings

  /** The names of 1 to 10 levels, mildest first. Low, Moderate, High and Severe unless given. */
  levels?: readonly string[] | Hook<[rules: R], readonly string[]>;
  /** How often a level acts, as "10 minutes", unless a map or an `expose` says. Every round, unless given. */
  levelPace?(level: Level, rules: R): string | undefined;
  /** What sentences call the hazard: "radiation" unless given. */
  hazard?: string | Hook<[rules: R], string>;
  /** The defaults of the common values: 6 seconds, 4 squares, `equal` and 0 HP. With `deathAt: null`, HP alone never kills. */
  defaults?: { roundSeconds?: number; band?: number; diagonals?: Diagonals; deathAt?: number | null };
  /** What a house rule can change. Each needs a default. */
  numbers?: Fields;
  /** Points that the rule text leaves open, which a GM can switch. Each needs a default. */
  rulings?: Fields;
  /** Whether a new source ignores walls, unless it says otherwise. */
  sourcesIgnoreWalls?(rules: R): boolean;
  /** Throws a `Refusal` if the rules may not change like this while this character is in play. */
  checkRuleChange?(body: B, before: R, after: R): void;
  /** Throws an `InvalidValue`, or another `Refusal`, for values that each fit their field but not one another. */
  checkRules?(rules: R): void;
  /** Brings a character into line with rules that have just changed. The dead get it too, as they may be revived. */
  afterRuleChange?(body: B, turn: Turn<R, H>, before: R): void;
  /** Makes the numbers the GM's own to build, in a form. They then need no defaults, and a plan must give them. */
  builder?: BuilderSpec<R>;

  // Characters

  /** What a GM writes down about a character. These values are on its body too. */
  sheet?: Fields;
  /** The HP that a new character's form starts with: 20 unless given. */
  exampleHp?: number;
  /** HP stops here: harm takes no more than is left above it. */
  leastHp?: number;
  /** What the rules keep track of, each starting at its default. A key of `sheet` may be declared again, more strictly. */
  body?: Fields;
  /** What a character can be immune to: `radiation` unless given. */
  immunities?: readonly string[];
  /** Finishes a new body, which holds its sheet's values and the defaults. It may throw a `Refusal`. */
  create?(body: B, rules: R): void;
  /** Maximum HP in full health, for a game that lowers it. Copies and exported sheets have this. */
  fullHp?(body: B): number;
  /** For a game whose hazard lowers a value of the sheet itself: takes that loss off the newer sheet's values, `to`. */
  beforeUpdate?(body: B, to: Values): void;
  /** What an ordinary creature has, beyond its name and HP. The `example` values of `sheet`, unless given. */
  ordinarySheet?: Values;
  /** How a GM overrides what `body` holds. Unless given, its fields are set as they are, and timers by time left. */
  overrides?: OverrideSpec<R, B, H>;

  // Rules

  /** Every purpose that dice are rolled for. */
  rolls?: Readonly<Record<string, RollSpec>>;
  /** Named choices of the rolls that a player makes with real dice, besides none and all. */
  realDiceHabits?: Readonly<Record<string, readonly string[]>>;
  /**
   * Resolves the round that has just ended, for one living character. Between two acts of slow radiation, `level` is 0
   * and `endsClear` is false, so whatever needs clear ground must go by `endsClear`.
   */
  round(body: B, exposure: Exposure, turn: Turn<R, H>, orders: Orders): void;
  /**
   * The next moment at which a round can change a character on whom no level acts, or `Infinity`. Waits jump
   * straight to it. Without this, they play every round. `isClear` is false between two acts of slow radiation.
   */
  nextDue?(body: B, now: number, rules: R, orders: Orders, isClear: boolean): number;
  /** Standing orders that a wait can carry. */
  orders?: Fields;
  /** A figure that is larger for the sicker of two, and 0 for the well. With it, a wait can treat the sickest each day. */
  howSick?(body: B, rules: R): number;
  /** For the turn order: what is rolled, 1d20 unless given, and the name of whatever makes a character act last. */
  initiative?: { dice?: string; whyLast?(body: B, rules: R): string | undefined };
  /** Whether a living character is unconscious. */
  isDown?(body: B, rules: R): boolean;
  /** Whether a character is dead, whatever its HP. It is asked after every round and action, and by `turn.survives`. */
  isDead?(body: B, rules: R): boolean;
  /** Which radiation reaches a character. Unless given, none reaches one who is immune to `radiation`. */
  feels?(body: B, rules: R): 'all' | 'fallout' | 'none';
  /** Runs after the `damage` command has taken its HP, and before death is checked. */
  afterDamage?(body: B, turn: Turn<R, H>): void;
  /** Runs after the `heal` command has given its HP. */
  afterHealing?(body: B, magical: boolean, turn: Turn<R, H>): void;
  /** Whether magical healing does more than any other, and so gets its own button. */
  hasMagicalHealing?: boolean;
  /** Readies a body that is brought back to life. Its timers have already been moved on. */
  revive?(body: B, rules: R): void;
  /** The game's own commands, by the name that `do` gives. */
  actions?: Readonly<Record<string, Action<R, B, H>>>;

  /** Ready-made items, and whether the rules use an item's `bonus` and `resist`. */
  gear?: GearSpec;

  // Odds

  /** Tracks for the odds to report, and treatments for them to compare. */
  forecasts?: Forecasts<R, B>;
  /** Shortcuts that buy speed only. Without them the odds are just as exact. */
  odds?: OddsHooks<R, B>;

  // Words

  /** How each of the game's happenings is told. Entries for the common ones replace only the parts that they give. */
  events?: EventWordings<H>;
  /** A long wait's totals for one character, as phrases. `hp` holds the usual ones, such as "lost 9 HP". */
  totals?(events: readonly Told<H | CommonHappening>[], hp: string[]): string[];
  /** The scores on a character's card. */
  scores?(body: B, rules: R): Score[];
  /** What ails a living character, worst first. Unless given, being down and each `body` value off its default. */
  afflictions?(body: B, rules: R, now: number): Affliction[];
  /** A few words on what the next round holds at `level`, which may be 0. */
  threat?(body: B, level: Level, rules: R): string;
  /** What `hotzone play --json` prints besides HP and scores. Unless given, `unconscious` and the `body` values. */
  report?(body: B, rules: R): Values;
  /** The printed rules card. Unless given, it lists the numbers. */
  rulesCard?(rules: R): CardBlock[];

  // Getting started

  example?: ExampleCampaign;
  /** Ready-made sources and monsters. Unless given, those of Hotzone's own that suit the levels. */
  presets?: readonly SourcePreset[];
  /** Two lines of a party spreadsheet, shown as a hint. */
  partyExample?: string;
  /** Headings that only this game's sheets have. They settle which game a spreadsheet is for, and are not read. */
  tellingHeadings?: readonly string[];
  /**
   * For a game whose sheets may give speed by a longer time than a round.
   * `column` has the speeds that stand with this one. It is absent where the sheet itself says "turn".
   */
  feetInRound?(feet: number, column?: readonly number[]): number;
  /** Phrases for a sheet in a list of imported characters, besides HP and scores. Unless given, its main values. */
  sheetSummary?(sheet: Sheet): string[];
  /** Reads characters from another tool's JSON. `notes` tells the GM what was assumed. */
  actors?: { label: string; read(actor: unknown, notes: string[]): { sheet: Sheet; isMonster: boolean } };
  /** Flags of `hotzone route` that set a number on the walker's sheet, and the few words that describe a walker. */
  walker?: {
    flags: Readonly<Record<string, { path: readonly string[]; label: string; min: number }>>;
    describe(body: B): string;
  };
}

/** A function that TypeScript compares as it does a method, so that any rule set counts as a `RuleSet`. */
type Hook<Args extends unknown[], Result> = { hook(...args: Args): Result }['hook'];

export interface BuilderSpec<R extends Rules = Rules> {
  /** The key in `numbers` of the list that has a row, with a `name`, for each level. */
  levelList: string;
  /** The first is what the form opens with. */
  startingPoints: readonly StartingPoint[];
  /** The parts of the form, each with keys of `numbers` or `rulings`. Every number without a default needs a place. */
  sections: readonly { title: string; note?: string; keys: readonly string[] }[];
  /** What these rules do, in sentences. The first is about `level`. */
  describe(rules: R, level: Level): string[];
}

export interface StartingPoint {
  name: string;
  description: string;
  numbers: Values;
}

export interface RollSpec {
  label: string;
  /** It only passes or fails, so a plan may give `pass` or `fail` for it. */
  isCheck?: boolean;
  /** It says nothing of a sickness, so a player is asked for it even while theirs is hidden. */
  outward?: boolean;
  /** Several are often rolled at once, so the GM is offered buttons for how many failed. */
  tapFailures?: boolean;
  /** Players are not told what it needs, because that would give the level away. */
  secretTarget?: boolean;
}

export interface OverrideSpec<R extends Rules, B extends Body, H extends Happening> {
  fields: Fields;
  /** Each field as it stands. `timeLeft` words a timer as a duration. */
  read(body: B, timeLeft: (timer: number | null | undefined) => string): Values;
  /** Applies those of `to` that are among `fields`. The sheet's values have been set already. */
  write(body: B, to: Values, turn: Turn<R, H>, context: OverrideContext): void;
}

export interface OverrideContext {
  /** The level that the character would be rolled for now. */
  level: Level;
  /** The timer that ends after `duration`, or null for no time at all. */
  timerFor(duration: string): number | null;
}

interface ActionBase<R extends Rules> {
  /** Its button. */
  label: string;
  /** Its heading in the log: `label` unless given. */
  title?: string | Hook<[args: Values], string>;
  /** The heading of its dialog, `label` unless given, and a sentence to go under that. */
  dialogTitle?: string;
  description?: string;
  icon?: 'bomb' | 'bolt' | 'footprints' | 'heart';
  /** A key that opens it in the app. */
  key?: string;
  /** Its keys in a command, besides `do`, `rolls` and those that say whom it is for. */
  fields?: Fields;
  /** It is a GM's override, and so no step of a plan. */
  notInPlans?: boolean;
  /** Throws a `Refusal` for arguments that these rules cannot use, before anyone is affected. */
  check?(args: Values, rules: R): void;
}

/** Something done to each of `who` that lives, between rounds. */
export interface CreatureAction<
  R extends Rules = Rules,
  B extends Body = Body,
  H extends Happening = Happening,
> extends ActionBase<R> {
  kind?: 'creature';
  apply(body: B, args: Values, turn: Turn<R, H>): void;
  /** Buttons for it in a character's dialog. Without them, it gets a place in the action bar and a form. */
  offers?(body: B, rules: R): Offer[];
}

/** An explosion, given by a square (`at`) or by `distances`. It leaves fallout of the worst level. */
export interface BlastAction<R extends Rules = Rules, B extends Body = Body, H extends Happening = Happening>
  extends ActionBase<R> {
  kind: 'blast';
  /** Every one of `fields`, all of which a command may leave out, with the rules' own value where `args` has none. */
  settings(args: Values, rules: R): Values & { radius: number; band: number };
  /** What it does to one who is within its radius. `args` are its settings. */
  apply(body: B, args: Values, turn: Turn<R, H>): void;
}

/** Running from a blast that was given by distances. */
export interface FleeAction<R extends Rules = Rules> extends ActionBase<R> {
  kind: 'flee';
}

export type Action<R extends Rules = Rules, B extends Body = Body, H extends Happening = Happening> =
  CreatureAction<R, B, H> | BlastAction<R, B, H> | FleeAction<R>;

/** One button that runs an action on one character. */
export interface Offer {
  label: string;
  args?: Values;
  /** The heading that it goes under. */
  group?: string;
  /** Present on a switch, which shows whether it is on. */
  isOn?: boolean;
  /** It deals with what stops a wait, so it stands out and is offered when the wait is carried on. */
  urgent?: boolean;
}

/** A happening as the log holds it. */
export type Told<H extends Happening> = H & { rolls?: Roll[]; gear?: GearUse[]; scale?: Scale };

/** How much an event should stand out. */
export type Tone = 'grave' | 'bad' | 'good' | 'quiet' | 'plain';

/** What an event rests on: the author's rule, our ruling where the text is silent, or the GM's own word. */
export interface Basis {
  from: 'rule' | 'ruling' | 'gm';
  text: string;
}

/**
 * Which players' logs an event is in. `public`: whenever they can see the creature. `outward`: for a member of
 * the party. `inward`: for a member whose sickness is not hidden. `gm`: never.
 */
export type Visibility = 'public' | 'outward' | 'inward' | 'gm';

/** The words for an event's levels and hazard, as they were when it happened. */
export interface Terms {
  hazard: string;
  /** From level 1 up. */
  levels: readonly string[];
}

type PerEvent<E, Value> = Value | Hook<[event: E], Value | undefined>;

/** A function that gives `undefined` leaves that part to Hotzone's own wording. */
export interface EventWording<E = Told<Happening>> {
  /** The event as a GM would say it aloud. Each of a game's own happenings needs one. */
  sentence?(event: E, name: string, terms: Terms): string | undefined;
  /** Bonuses and targets, a line each. The dice are listed anyway. */
  working?(event: E): string[] | undefined;
  basis?: Basis[] | Hook<[event: E, terms: Terms], Basis[] | undefined>;
  /** `plain` unless given. Players are never told of a `quiet` event. */
  tone?: PerEvent<E, Tone>;
  /** `gm` unless given. */
  visibility?: PerEvent<E, Visibility>;
  /** What players read in place of `sentence` when they may not know of a sickness, or of no creature at all. */
  outwardSentence?(event: E, name: string): string | undefined;
  /** Whether it ends a wait at the table. Deaths and collapses do. */
  stopsWait?: boolean | Hook<[event: E, orders: Orders], boolean>;
  /** "Until something happens" goes on past it. */
  routine?: PerEvent<E, boolean>;
  /** It keeps its own sentence in the summary of a long wait. */
  notable?: PerEvent<E, boolean>;
}

export type EventWordings<H extends Happening> = {
  readonly [E in H | CommonHappening | BlastHappening as E['type']]?: EventWording<Told<E>>;
};

export interface Score {
  attribute: string;
  now: number;
  full: number;
}

/** One thing that ails or protects a character. */
export interface Affliction {
  /** `dead`, `unconscious`, `immune`, `gear`, or a word of the rule set's own. */
  kind: string;
  label: string;
  /** What it means, in words for a player. */
  note?: string;
  /** The card shows `note` too, and not only the character's dialog. */
  isNoteOnCard?: boolean;
  /** What comes next, as "ends", and in how many seconds. With `rounds`, the card says that instead. */
  timer?: { until: string; left: number; rounds?: number };
  /** It needs the GM's attention now. */
  urgent?: boolean;
  /** How far it has gone, from 0 to 1 at its worst. The card draws this as a gauge, and warns from a half. */
  severity?: number;
  /** Anyone can see it, even while the sickness is hidden. */
  outward?: boolean;
  /** Present when it has degrees, so that a change reads "Sickness 1 → 2". */
  counter?: { name: string; value: number };
  /**
   * Makes its timer a moment to skip to, as "Mara's penalty ends". `overIn` is the seconds until it is
   * wholly gone, or null if that is up to the dice.
   */
  recovery?: { label: string; overIn?: number | null };
}

export type CardBlock =
  | { text: string }
  | { list: (string | { lead: string; text: string })[] }
  | { head: string[]; rows: (string | number)[][] };

export interface ExampleCampaign {
  name: string;
  /** Its house rules, or all the numbers of a rule set with a `builder`. */
  numbers?: Values;
  characters: Sheet[];
  /** A plain-text map. */
  map?: { name: string; text: string };
  /** Commands that set the scene. */
  commands?: ({ do: string } & Values)[];
}

export interface SourcePreset {
  name: string;
  level: number;
  band: number;
  ignoresWalls?: boolean | undefined;
  /** Present when the source is a creature. */
  monster?: { hp: number; size: number; speed: number } | undefined;
}
