/** The `hotzone` library. docs/library.md shows it in use. */

// Refusals and limits
export { LEVEL_NAMES, type Level } from './base/level.ts';
export { LIMITS } from './base/limits.ts';
export { Refusal, type RefusalCode } from './base/refusal.ts';

// Playing: state + command gives state + events
export type { Command } from './campaign/commands/schema.ts';
export type { Ask } from './campaign/dice-source.ts';
export type { GameEvent, Roll } from './campaign/event.ts';
export { execute, type Outcome } from './campaign/execute.ts';
export { type Plan, type PlayedPlan, playPlan, reportOf } from './campaign/plan.ts';
export { type Creature, newState, type State, type StateOptions } from './campaign/state.ts';

// A campaign: the same, with undo, previews and corrections
export { applyChange, type Campaign, type Change, newCampaign } from './campaign/journal/campaign.ts';
export { decide, type Intent } from './campaign/journal/intent.ts';
export { type Entry, latest } from './campaign/journal/timeline.ts';
export { type CampaignFile, readCampaign, writeCampaign } from './formats/campaign-file.ts';

// Words
export { type Basis, basisOf } from './campaign/wording/events.ts';
export { sentence } from './campaign/wording/events.ts';
export { type Affliction, afflictionsOf, afflictionText } from './campaign/wording/status.ts';
export { workingOf } from './campaign/wording/events.ts';

// Dice
export { rollDice, seededGenerator } from './dice/generator.ts';
export { type Dice, parseDice, totalOf } from './dice/notation.ts';

// Maps and the field
export type { MapImport } from './formats/map-import.ts';
export { type MapOptions, readMap } from './formats/read-map.ts';
export { readTextMap } from './formats/text-map.ts';
export { type Emitter, type Field, type FieldSpec, fieldOf } from './map/field.ts';
export { blankMap, type GameMap, type Square } from './map/game-map.ts';

// Exact odds and routes
export { type Distribution, distributionOf } from './dice/distribution.ts';
export { chanceText } from './odds/chance.ts';
export { fleeCommand } from './routes/flight.ts';
export type { Fate } from './odds/forecast.ts';
export { type CharacterOdds, oddsAfter, oddsOfPlan } from './odds/plan-odds.ts';
export { type Prognosis, prognoses } from './odds/prognosis.ts';
export { type Endurance, endurance, oddsOfStaying, partyAgainstLevels } from './odds/questions.ts';
export { type RiskMap, riskMap } from './routes/risk-map.ts';
export { findRoutes, type RouteOptions, type Routes } from './routes/route.ts';
export { oddsOfPath, type Walk, walkCommand } from './routes/walk.ts';

// Rules and characters
export { readParty } from './formats/read-party.ts';
export { DEFAULT_RULES } from './rules/registry.ts';
export type { LabyrinthLordSheet, UnderSheet } from './rules/shipped.ts';
export type { Rules, Sheet, System } from './rules/types.ts';

// Rule sets of your own
export { type RuleModule, registerRuleSet } from './campaign/register.ts';
export { checkRuleSet } from './conformance/check-rule-set.ts';
export type { CheckOptions } from './conformance/scenarios.ts';
export type { FieldSpec as RuleField, Fields, ValuesOf } from './rules/fields.ts';
export type { Forecasts, OddsHooks } from './rules/odds-hooks.ts';
export type { Action, EventWording, RuleSet } from './rules/rule-set.ts';
export type { Toolkit } from './rules/toolkit.ts';
export type { Turn } from './rules/turn.ts';
export type { Body, Exposure, Happening, Orders, RulesWith } from './rules/types.ts';
