import { pictureAreaOf, type Rect } from '../map/game-map.ts';
import { floorKeyOf, foundryRegions, PLAIN_CANVAS, type RegionsOf, regionNameOf } from './foundry-regions.ts';

const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** A script macro that puts the Regions on the scene being viewed, in place of any that it added to that floor before. */
export function foundryMacro(drawing: RegionsOf): string {
  const { canvas } = drawing.map;
  return `// Made by Hotzone. Paste it into a macro of type Script, view the scene, and run it as the GM.
const name = ${literal(regionNameOf(drawing))};
const regions = ${literal(foundryRegions(drawing))};
${canvas ? `const floor = ${literal(floorKeyOf(canvas.floor) ?? null)};` : placingCode(drawing)}
const earlier = canvas.scene.regions.filter((region) => {
  const mark = region.flags?.world?.hotzone;
  return mark?.name === name && (mark.floor ?? floor) === floor;
});
await canvas.scene.createEmbeddedDocuments("Region", regions);
await canvas.scene.deleteEmbeddedDocuments("Region", earlier.map((region) => region.id));
ui.notifications.info("Hotzone: the Regions are on this scene.");
`;
}

/** A map from elsewhere has no canvas of its own, so the macro finds its place on the scene and the floor in view. */
function placingCode(drawing: RegionsOf): string {
  const { map, picture } = drawing;
  const area = drawing.pictureArea ?? pictureAreaOf(map);
  const isPictured =
    map.picture ??
    (picture && Math.abs(picture.pixelWidth / picture.pixelHeight / (area.width / area.height) - 1) < 0.01);
  return `const { sceneRect, size } = canvas.dimensions;
${isPictured ? `const area = ${literal(area)};` : askingCode(area, map)}
for (const shape of regions.flatMap((region) => region.shapes)) {
  const [across, down] = [sceneRect.width / area.width, sceneRect.height / area.height];
  shape.x = sceneRect.x + (shape.x / ${PLAIN_CANVAS.pixelsPerSquare} - area.x) * across;
  shape.y = sceneRect.y + (shape.y / ${PLAIN_CANVAS.pixelsPerSquare} - area.y) * down;
  shape.width = (shape.width / ${PLAIN_CANVAS.pixelsPerSquare}) * across;
  shape.height = (shape.height / ${PLAIN_CANVAS.pixelsPerSquare}) * down;
}
const floor = canvas.scene.levels?.size > 1 ? canvas.level.id : null;
for (const region of floor ? regions : []) {
  region.levels = [floor];
  region.flags.world.hotzone.floor = floor;
}`;
}

/** Without the picture, a margin round the map is known only if the scene has the size that is expected. */
function askingCode(expected: Rect, { width, height }: RegionsOf['map']): string {
  return `const [wide, high] = [sceneRect.width / size, sceneRect.height / size];
let area = ${literal([expected, { x: 0, y: 0, width, height }])}.find(({ width, height }) => {
  const split = width / wide;
  const isOffGrid = Math.abs(split / Math.round(split) - 1) > 0.01;
  return Math.abs(sceneRect.width / sceneRect.height / (width / height) - 1) < 0.01 && !isOffGrid;
});
if (!area) {
  const across = ${width} / Math.ceil(${width} / wide - 0.01);
  const box = (key, label, value) =>
    \`<label>\${label} <input name="\${key}" type="number" step="any" required value="\${value}"></label>\`;
  const answer = await foundry.applications.api.DialogV2.prompt({
    window: { title: "Hotzone: where is the map on this scene?" },
    content:
      "<p>The scene is not the size of the map. Count the scene's squares:</p>" +
      box("left", "Margin to the left of the map", Math.round((wide - across) / 2)) +
      box("top", "Margin above the map", Math.round((high - (across * ${height}) / ${width}) / 2)) +
      box("across", "Width of the map", across),
    ok: { callback: (_, { form }) => ["left", "top", "across"].map((key) => form.elements[key].valueAsNumber) },
    rejectClose: false,
  });
  if (!(answer?.[2] > 0)) return ui.notifications.info("Hotzone: no Regions were added.");
  const split = ${width} / answer[2];
  area = { x: -answer[0] * split, y: -answer[1] * split, width: wide * split, height: high * split };
}`;
}
