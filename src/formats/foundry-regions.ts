import type { FoundryCanvas, FoundryFloor, Rect } from '../map/game-map.ts';
import { type Drawing, hazardTitleOf, levelLabelsOf } from './drawing.ts';
import { drawnRects } from './drawn-rects.ts';
import { levelLooks } from './level-looks.ts';

export interface FoundryRegion {
  name: string;
  color: string;
  shapes: (Rect & { type: 'rectangle'; rotation: 0; hole: false })[];
  elevation: { bottom: number | null; top: number | null };
  /** The floor's id, in a scene with several of Foundry's own floors. */
  levels?: string[];
  behaviors: [];
  visibility: number;
  locked: boolean;
  /** "world" is the one scope that Foundry allows to flags that belong to no module. */
  flags: { world: { hotzone: { level: string; name: string; floor?: string } } };
}

const [GM_ONLY, FOR_ALL] = [1, 2];
/** A new scene's grid, without its padding. */
export const PLAIN_CANVAS: FoundryCanvas = { left: 0, top: 0, pixelsPerSquare: 100 };

export type RegionsOf = Pick<
  Drawing,
  'map' | 'picture' | 'pictureArea' | 'levels' | 'unknown' | 'levelLabels' | 'hazard' | 'copy'
>;

/** The two copies go by different names, so that neither's macro replaces the other's Regions. */
export function regionNameOf(drawing: RegionsOf): string {
  return hazardTitleOf(drawing) + (drawing.copy === 'players' ? ' as known' : '');
}

/** What a macro knows its own floor's Regions by. */
export function floorKeyOf(floor: FoundryFloor | undefined): string | undefined {
  return floor && (floor.id ?? `${floor.bottom ?? ''}..${floor.top ?? ''}`);
}

/** A Region for each level that the field has, in the canvas pixels of the scene that the map came from. */
export function foundryRegions(drawing: RegionsOf): FoundryRegion[] {
  const { map, levels, unknown, copy } = drawing;
  const [name, labels] = [regionNameOf(drawing), levelLabelsOf(drawing)];
  const { left, top, pixelsPerSquare: side, floor } = map.canvas ?? PLAIN_CANVAS;
  const region = (label: string, color: string, rects: Rect[]): FoundryRegion => ({
    name: `${name}: ${label}`,
    color,
    shapes: rects.map(({ x, y, width, height }) => ({
      type: 'rectangle',
      x: left + x * side,
      y: top + y * side,
      width: width * side,
      height: height * side,
      rotation: 0,
      hole: false,
    })),
    elevation: { bottom: floor?.bottom ?? null, top: floor?.top ?? null },
    ...(floor?.id && { levels: [floor.id] }),
    behaviors: [],
    visibility: copy === 'players' ? FOR_ALL : GM_ONLY,
    locked: true,
    flags: {
      world: { hotzone: { level: label.toLowerCase(), name, ...(floor && { floor: floorKeyOf(floor) }) } },
    },
  });
  const byLevel = drawnRects(levels, map, labels.length);
  return [
    ...levelLooks(labels.length).map(({ colour }, place) => region(labels[place]!, colour, byLevel[place]!)),
    ...(unknown ? [region('Unknown', '#808080', drawnRects(unknown, map)[0]!)] : []),
  ].filter(({ shapes }) => shapes.length > 0);
}
