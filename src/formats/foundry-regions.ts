import { pictureAreaOf, type Rect } from '../map/game-map.ts';
import { rectsOf } from '../map/layer.ts';
import { type Drawing, hazardTitleOf, levelLabelsOf } from './drawing.ts';
import { levelLooks } from './level-looks.ts';

export interface FoundryRegion {
  name: string;
  color: string;
  shapes: (Rect & { type: 'rectangle'; rotation: 0; hole: false })[];
  elevation: { bottom: null; top: null };
  behaviors: [];
  visibility: number;
  locked: boolean;
  /** "world" is the one scope that Foundry allows to flags that belong to no module. */
  flags: { world: { hotzone: { level: string; name: string } } };
}

const [GM_ONLY, FOR_ALL] = [1, 2];
/** A new scene's grid, without its padding. */
const PLAIN_CANVAS = { left: 0, top: 0, pixelsPerSquare: 100 };

type RegionsOf = Pick<Drawing, 'map' | 'levels' | 'unknown' | 'levelLabels' | 'hazard' | 'copy'>;

/** The two copies go by different names, so that neither's macro replaces the other's Regions. */
function nameOf(drawing: RegionsOf): string {
  return hazardTitleOf(drawing) + (drawing.copy === 'players' ? ' as known' : '');
}

/** A Region for each level that the field has, in the canvas pixels of the scene that the map came from. */
export function foundryRegions(drawing: RegionsOf): FoundryRegion[] {
  const { map, levels, unknown, copy } = drawing;
  const [name, labels] = [nameOf(drawing), levelLabelsOf(drawing)];
  const { left, top, pixelsPerSquare: side } = map.canvas ?? PLAIN_CANVAS;
  const region = (label: string, color: string, cells: Uint8Array, value: number): FoundryRegion => ({
    name: `${name}: ${label}`,
    color,
    shapes: rectsOf(cells, map.width, map.height, value).map(({ x, y, width, height }) => ({
      type: 'rectangle',
      x: left + x * side,
      y: top + y * side,
      width: width * side,
      height: height * side,
      rotation: 0,
      hole: false,
    })),
    elevation: { bottom: null, top: null },
    behaviors: [],
    visibility: copy === 'players' ? FOR_ALL : GM_ONLY,
    locked: true,
    flags: { world: { hotzone: { level: label.toLowerCase(), name } } },
  });
  return [
    ...levelLooks(labels.length).map(({ colour }, place) =>
      region(labels[place]!, colour, levels, place + 1),
    ),
    ...(unknown ? [region('Unknown', '#808080', unknown, 1)] : []),
  ].filter(({ shapes }) => shapes.length > 0);
}

/** A script macro that puts the Regions on the scene being viewed, in place of any that it added under that name before. */
export function foundryMacro(drawing: RegionsOf): string {
  const { map } = drawing;
  const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');
  // A map from elsewhere has no canvas of its own, so the macro stretches it over the scene's picture.
  const area = pictureAreaOf(map);
  const side = PLAIN_CANVAS.pixelsPerSquare;
  const fitting = `const picture = canvas.dimensions.sceneRect;
const across = picture.width / ${area.width * side};
const down = picture.height / ${area.height * side};
for (const shape of regions.flatMap((region) => region.shapes)) {
  shape.x = picture.x + (shape.x - (${area.x * side})) * across;
  shape.y = picture.y + (shape.y - (${area.y * side})) * down;
  shape.width *= across;
  shape.height *= down;
}
`;
  return `// Made by Hotzone. Paste it into a macro of type Script, view the scene, and run it as the GM.
const name = ${literal(nameOf(drawing))};
const regions = ${literal(foundryRegions(drawing))};
${map.canvas ? '' : fitting}const earlier = canvas.scene.regions.filter((region) => region.flags?.world?.hotzone?.name === name);
await canvas.scene.createEmbeddedDocuments("Region", regions);
await canvas.scene.deleteEmbeddedDocuments("Region", earlier.map((region) => region.id));
ui.notifications.info("Hotzone: the Regions are on this scene.");
`;
}
