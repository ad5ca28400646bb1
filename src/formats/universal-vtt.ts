import { fromBase64 } from '../base/base64.ts';
import {
  arrayOf,
  finiteNumber,
  type JsonObject,
  nameOf,
  numberOf,
  objectOf,
  positiveNumber,
} from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import { plural } from '../base/words.ts';
import type { Segment } from '../map/game-map.ts';
import { base64In } from './embedded-picture.ts';
import {
  addBarrier,
  type Barrier,
  CLOSED_DOOR,
  type MapDraft,
  NO_PICTURE,
  startDraft,
  WINDOW,
} from './map-draft.ts';
import { readPicture } from './picture.ts';
import { type Portal, withOutlinesJoined, withoutFrames } from './portals.ts';

const OUTLINES: Record<string, Barrier> = {
  line_of_sight: { kind: 'wall', blocks: true },
  objects_line_of_sight: { kind: 'object', blocks: true },
};
const PORTALS: Record<Portal['kind'], Barrier> = {
  closed: CLOSED_DOOR,
  open: { open: true, secret: false },
  window: WINDOW,
};

/** `lifted` is the value of the file's "image" key, when that was taken out before parsing. */
export function readUniversalVtt(file: JsonObject, lifted?: Uint8Array): MapDraft {
  const resolution = objectOf(file.resolution);
  const size = objectOf(resolution.map_size);
  const width = positiveNumber(size.x, 'resolution.map_size.x');
  const height = positiveNumber(size.y, 'resolution.map_size.y');
  const draft = startDraft('universal-vtt', width, height);
  draft.pictureArea = { x: 0, y: 0, width, height };

  // A cropped export keeps the coordinates of the whole map.
  const origin = objectOf(resolution.map_origin);
  const left = finiteNumber(origin.x ?? 0, 'resolution.map_origin.x');
  const top = finiteNumber(origin.y ?? 0, 'resolution.map_origin.y');
  const point = (value: unknown): [number, number] => [
    numberOf(objectOf(value).x) - left,
    numberOf(objectOf(value).y) - top,
  ];
  const between = (from: unknown, to: unknown): Segment => [...point(from), ...point(to)];

  for (const [key, barrier] of Object.entries(OUTLINES)) {
    for (const outline of arrayOf(file[key], key)) {
      if (!Array.isArray(outline)) draft.damaged++;
      else
        for (let at = 1; at < outline.length; at++)
          addBarrier(draft, between(outline[at - 1], outline[at]), barrier);
    }
  }
  // Dungeondraft's "closed" means that it blocks light, so there a portal that is not closed is a window.
  const unclosed = /arkenforge/i.test(nameOf(file.software) ?? '') ? 'open' : 'window';
  const portals = arrayOf(file.portals, 'portals').map((portal): Portal => {
    const { bounds, closed } = objectOf(portal);
    const [from, to] = Array.isArray(bounds) ? bounds : [];
    return { line: between(from, to), kind: closed === false ? unclosed : 'closed' };
  });
  for (const { line, kind } of withoutFrames(withOutlinesJoined(portals)))
    addBarrier(draft, line, PORTALS[kind]);

  if (Array.isArray(file.lights) && file.lights.length > 0)
    draft.leftOut.push(`${plural(file.lights.length, 'light')}.`);
  const image = typeof file.image === 'string' ? file.image : '';
  addPicture(draft, image === '' ? lifted : base64In(image));
  return draft;
}

/** The walls are worth having without the picture, so a bad picture is reported and not refused. */
function addPicture(draft: MapDraft, base64: Uint8Array | undefined): void {
  try {
    draft.picture = readPicture(fromBase64(base64 ?? new Uint8Array()));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draft.leftOut.push(NO_PICTURE);
  }
}
