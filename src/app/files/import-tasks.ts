import { LIMITS } from '../../base/limits.ts';
import { pictureAreaOf } from '../../map/game-map.ts';
import { isSameShape } from './picture-grid.ts';
import { ofKind, type Reading } from './reading.ts';

/** One thing to put to the GM, and the files that it uses up. */
export type ImportTask = { readings: Reading[] } & (
  | { kind: 'refused' | 'party' | 'house-rules' | 'campaign' }
  | { kind: 'map'; map: Reading<'map'>; beside: Reading<'picture'> | undefined }
  | { kind: 'picture'; picture: Reading<'picture'> }
);

/** A name for a map or a campaign, from its file's. */
export function nameOfFile({ name }: File): string {
  const stem = name.replace(/\.\w+$/, '').replace(/[_\s]+/g, ' ');
  return stem.trim().slice(0, LIMITS.nameLength) || 'Map';
}

/** What comes next of the files that are waiting. A campaign is last, as opening it leaves the screen. */
export function nextTask(waiting: Reading[]): ImportTask | undefined {
  const all = (kind: 'refused' | 'party' | 'house-rules' | 'campaign'): ImportTask | undefined => {
    const readings = ofKind(waiting, kind);
    return readings.length > 0 ? { kind, readings } : undefined;
  };
  return all('refused') ?? all('house-rules') ?? mapTask(waiting) ?? all('party') ?? all('campaign');
}

function mapTask(waiting: Reading[]): ImportTask | undefined {
  const [maps, pictures] = [ofKind(waiting, 'map'), ofKind(waiting, 'picture')];
  const [[map], [picture]] = [maps, pictures];
  if (!map) return picture && { kind: 'picture', picture, readings: [picture] };
  const beside = pictureFor(map, maps, pictures);
  return { kind: 'map', map, beside, readings: beside ? [map, beside] : [map] };
}

/** The picture that has a scene's name or, unless another map has a better claim to it, its shape. */
function pictureFor(
  { imported, file }: Reading<'map'>,
  maps: Reading<'map'>[],
  pictures: Reading<'picture'>[],
): Reading<'picture'> | undefined {
  const { map, picture, pictureArea } = imported;
  if (picture) return undefined;
  const isNamesake = (a: File, b: File): boolean =>
    nameOfFile(a).toLowerCase() === nameOfFile(b).toLowerCase();
  const free = pictures.filter((each) => !maps.some((other) => isNamesake(other.file, each.file)));
  const candidates = [...pictures.filter((each) => isNamesake(each.file, file)), ...free.toReversed()];
  const fitting = candidates.find((each) => isSameShape(pictureArea ?? pictureAreaOf(map), each.picture));
  // Foundry stretches any picture over its scene. Elsewhere, one of another shape must be lined up.
  return fitting ?? (map.canvas && maps.length === 1 ? candidates[0] : undefined);
}
