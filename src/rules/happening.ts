import type { HotLevel, Level } from '../base/level.ts';
import type { LifeStage, Spell } from './labyrinth-lord/numbers.ts';
import type { UnderAttribute, UnderRulings } from './under/numbers.ts';

export type HarmCause = 'radiation' | 'bludgeoning' | 'fire' | 'drain' | 'wound' | 'bleeding' | 'ordinary';
export type HealingCause = 'rest' | 'magical' | 'ordinary';
export type DeathCause = 'hp' | 'sickness' | 'deathSave' | 'lifespan' | 'gm';

interface SaveWorking {
  target: number;
  modifier: number;
}

/** What the rules report about one character. Spans are in seconds. Saves keep these, so their shapes are fixed. */
export type Happening =
  | { type: 'harm'; cause: HarmCause; amount: number; hp: number; halved?: true }
  | { type: 'healing'; cause: HealingCause; amount: number; hp: number }
  | { type: 'death'; cause: DeathCause; deathAt?: number }
  | { type: 'immune'; level: Level }
  // Under
  | {
      type: 'attack';
      level: HotLevel;
      bonus: number;
      escalation: number;
      defense: number;
      hit: boolean;
      ruling: UnderRulings['escalation'];
      naturalRolls?: true;
    }
  | { type: 'penalty'; level: HotLevel; amount: number; rolled: number; lasts: number }
  | { type: 'penalty-ends'; amount: number; remaining: number }
  | { type: 'conditions'; rolled: number; lasts: number }
  | { type: 'conditions-end' }
  | { type: 'loss'; points: Partial<Record<UnderAttribute, number>>; ruling: UnderRulings['attributeLoss'] }
  | { type: 'regain'; attributes: UnderAttribute[] }
  | { type: 'collapse' }
  | { type: 'wake' }
  | { type: 'drain-starts'; amount: number }
  | { type: 'drain-stops'; cause: 'clear' | 'magic' }
  // Labyrinth Lord
  | { type: 'emission'; level: HotLevel; dice: string }
  | ({ type: 'saves'; count: number; failed: number } & SaveWorking)
  | ({ type: 'death-save'; passed: boolean; immediate?: true } & SaveWorking)
  | { type: 'sickness'; sickness: number; change: 'worse' | 'passed' | 'cured' }
  | { type: 'no-symptom'; sickness: number }
  | { type: 'symptom'; id: string; symptom: string; note: string; repeated?: true }
  | { type: 'symptoms-end'; symptoms: string[] }
  | { type: 'slot-lost'; spellLevel: number }
  | { type: 'lifespan'; diesAt: LifeStage }
  | { type: 'spell'; spell: Spell; effect: 'works' | 'healthy' | 'already' }
  | { type: 'delayed'; next: number; ruling: 'untilClean' | 'nextPoint' }
  | { type: 'fatigue'; constitution: number; bedridden: boolean }
  | { type: 'bleed-check'; chance: number; bleeds: boolean }
  | { type: 'mended'; cause: 'mend' | 'order' | 'healing' | 'symptom' | 'not-bleeding' }
  | { type: 'teeth'; lost: number; teeth: number };
