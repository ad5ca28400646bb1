import { type Area, areaOfRects } from '../../map/area.ts';
import type { PicturePlacement } from '../../map/game-map.ts';
import { rememberRecent } from '../../map/recent.ts';
import type { Campaign } from '../journal/campaign.ts';
import type { Scene, State } from '../state.ts';
import { seenScene } from './board.ts';
import { sightOf } from './fog.ts';
import { beforeSecretStops } from './secret-stops.ts';

/** A map's picture and the part of it that players may have. This stays with whoever cuts it, and is never sent. */
export interface SeenPicture {
  scene: string;
  placement: PicturePlacement;
  area: Area;
}

const wholeMap = rememberRecent(2, (width: number, height: number) =>
  areaOfRects([{ x: 0, y: 0, width, height }]),
);

export function pictureSeenOn(state: State, scene: Scene): SeenPicture | null {
  const { picture, width, height } = scene.map;
  if (!picture) return null;
  const area = sightOf(state, scene)?.pictured ?? wholeMap(width, height);
  return area.length > 0 ? { scene: scene.id, placement: picture, area } : null;
}

/** The picture under the board of the party's view, or of one character's. */
export function seenPicture(campaign: Campaign, who?: string): SeenPicture | null {
  const { state, preferences } = beforeSecretStops(campaign);
  const scene = preferences.blank ? undefined : seenScene(state, who);
  return scene ? pictureSeenOn(state, scene) : null;
}
