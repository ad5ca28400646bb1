/**
 * The `hotzone` library. docs/library.md shows it in use. A function that comes from `library` checks a host
 * program's arguments, and hands them to the engine's function of the same name.
 */

import './library/open-types.ts';

// Refusals and limits
export { LIMITS } from './base/limits.ts';
export { Refusal, type RefusalCode } from './base/refusal.ts';

// Playing: state + command gives state + events
export type { Command, Overrides, PlanStep } from './campaign/commands/schema.ts';
export type { Answer, Ask } from './campaign/dice-source.ts';
export type { GameEvent, Roll } from './campaign/event.ts';
export type { Outcome } from './campaign/execute.ts';
export type { Plan, PlayedPlan } from './campaign/plan.ts';
export type { Creature, Preset, Scene, Source, State, StateOptions } from './campaign/state.ts';
export { execute, newState, playPlan, reportOf } from './library/playing.ts';

// A campaign: the same, with undo, previews and corrections
export type { Campaign, Change, Preferences } from './campaign/journal/campaign.ts';
export type { Intent } from './campaign/journal/intent.ts';
export type { Pending } from './campaign/journal/pending.ts';
export type { Entry, Timeline } from './campaign/journal/timeline.ts';
export type { CampaignFile } from './formats/campaign-file.ts';
export {
  applyChange,
  decide,
  latest,
  newCampaign,
  readCampaign,
  writeCampaign,
} from './library/campaigns.ts';

// What the players may know
export type { SeenAsk } from './campaign/players/asks.ts';
export type { SeenBoard, SeenSource, SeenToken } from './campaign/players/board.ts';
export type { SeenEvent } from './campaign/players/log.ts';
export type { SeenCharacter, PlayersView } from './campaign/players/view.ts';
export { characterViewOf, viewOf } from './library/campaigns.ts';

// Words
export type { Basis } from './campaign/wording/events.ts';
export type { Affliction } from './campaign/wording/status.ts';
export { afflictionsOf, afflictionText, basisOf, sentence, workingOf } from './library/words.ts';

// Dice
export type { Totals as Distribution } from './dice/distribution.ts';
export type { Generator as DiceGenerator } from './dice/generator.ts';
export type { Dice } from './dice/notation.ts';
export { distributionOf, parseDice, rollDice, seededGenerator, totalOf } from './library/dice.ts';

// Maps and the field
export type { MapImport } from './formats/map-import.ts';
export type { MapOptions } from './formats/read-map.ts';
export type { Field } from './map/field.ts';
export type {
  Diagonals,
  Door,
  GameMap,
  Layer,
  PicturePlacement,
  Rect,
  Segment,
  Square,
  Wall,
  WallKind,
} from './map/game-map.ts';
export { blankMap, type Emitter, type FieldSpec, fieldOf, readMap, readTextMap } from './library/maps.ts';

// Exact odds and routes
export type { Estimable } from './odds/chance.ts';
export type { Fate } from './odds/forecast.ts';
export { compareGearInPlan, type GearComparison, type OutfitOdds } from './odds/gear-comparison.ts';
export { type CharacterOdds, oddsOfPlan } from './odds/plan-odds.ts';
export type { Prognosis } from './odds/prognosis.ts';
export type { Endurance, Readiness, StayOdds } from './odds/questions.ts';
export type { Risks, Stage } from './routes/outing-fates.ts';
export type { GoerOdds, Help, HelpedOdds, OutingOdds, OutingQuestion } from './routes/outing-odds.ts';
export type { RiskMap } from './routes/risk-map.ts';
export type { RouteOptions, Routes } from './routes/route.ts';
export type { Walk } from './routes/walk.ts';
export type { Leg } from './routes/legs.ts';
export type { RiskToOther } from './routes/others.ts';
export {
  chanceText,
  endurance,
  findRoutes,
  fleeCommand,
  risksToOthers,
  compareGear,
  compareHelp,
  oddsOfOuting,
  oddsAfter,
  oddsOfPath,
  oddsOfStaying,
  fatesOfStaying,
  partyAgainstLevels,
  prognoses,
  riskMap,
  walkCommand,
} from './library/odds.ts';

// Rules, levels and characters
export { LEVEL_NAMES, type Level } from './base/level.ts';
export type { PartyImport } from './formats/party-csv.ts';
export type { LevelArgument } from './library/arguments.ts';
export { levelsOf, readParty } from './library/rules.ts';
export type { LevelInfo } from './rules/levels.ts';
export { DEFAULT_RULES } from './rules/registry.ts';
export type { LabyrinthLordSheet, UnderSheet } from './rules/shipped.ts';
export type { Rules, Sheet, System } from './rules/types.ts';

// Rule sets of your own
export { type RuleModule, registerRuleSet } from './campaign/register.ts';
export { checkRuleSet } from './library/rules.ts';
export type { CheckOptions } from './conformance/scenarios.ts';
export type { FieldSpec as RuleField, Fields, ValuesOf } from './rules/fields.ts';
export type { GearItem, GearSpec, ReadyMadeItem, Worn } from './rules/gear.ts';
export type { Forecasts, OddsHooks } from './rules/odds-hooks.ts';
export type { Action, EventWording, RuleSet } from './rules/rule-set.ts';
export type { Toolkit } from './rules/toolkit.ts';
export type { Turn } from './rules/turn.ts';
export type { Body, Exposure, Happening, Orders, RulesWith } from './rules/types.ts';
