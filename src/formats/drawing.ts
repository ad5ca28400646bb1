import { type HotLevel, LEVEL_LABELS } from '../base/level.ts';
import { capitalised } from '../base/words.ts';
import type { TokenLook } from '../campaign/token-looks.ts';
import type { Area } from '../map/area.ts';
import type { Footprint, GameMap, Rect, Square } from '../map/game-map.ts';
import type { Picture } from './picture.ts';

export const COPIES = ['gm', 'players'] as const;
export const STYLES = ['colour', 'print', 'overlay'] as const;

export interface SourceMark extends Square {
  level: HotLevel;
  name?: string;
  hidden?: boolean;
}

export interface TokenMark extends Footprint {
  name: string;
  hidden?: boolean;
  /** Without one, it is a white disc. */
  look?: TokenLook;
  /** The share of its HP that it has left. */
  health?: number | undefined;
  condition?: 'unconscious' | 'dead' | undefined;
}

/** All that goes into a picture of a map. */
export interface Drawing {
  map: GameMap;
  /** A level per square, row by row. It is drawn as given, so for players pass only the field that they may see. */
  levels: Uint8Array;
  /** 1 on the squares whose level the players do not know. They are hatched, so that none passes for clear. */
  unknown?: Uint8Array | undefined;
  /** Set when the players are shown none of the field. There is then no legend for it. */
  hidesField?: boolean;
  /** It is only drawn, and hides nothing. All else must already be cut to it. */
  fog?: { known: Area; inSight: Area } | undefined;
  /** The names of the levels, from 1 up. Low, Moderate, High and Severe, unless given. */
  levelLabels?: readonly string[];
  /** What the levels are of: radiation, unless given. */
  hazard?: string;
  sources?: readonly SourceMark[];
  tokens?: readonly TokenMark[];
  /** By the ids that the tokens' looks give them. */
  portraits?: ReadonlyMap<string, Picture>;
  picture?: Picture;
  /** Where the picture lies, in squares. Left out, it is `map.picture`, or else the whole map. */
  pictureArea?: Rect;
  /** The players' copy has no hidden marks and no secret doors. The GM's, unless set. */
  copy?: (typeof COPIES)[number];
  /** `print` is black and white. `overlay` is the field alone, on a clear ground the size of the picture. */
  style?: (typeof STYLES)[number];
  title?: string;
}

export function hazardTitleOf({ hazard = 'radiation' }: Pick<Drawing, 'hazard'>): string {
  return capitalised(hazard);
}

export function levelLabelsOf({ levelLabels }: Pick<Drawing, 'levelLabels'>): readonly string[] {
  return levelLabels ?? LEVEL_LABELS.slice(1);
}
