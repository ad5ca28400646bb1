import type { Rect } from '../../map/game-map.ts';
import { toMap, type Viewport } from '../map/canvas/viewport.ts';

/** What the GM's map has in view, for a second screen to follow. It is as secret as the map, until `seenPartOf` has cut it. */
class GmView extends EventTarget {
  scene: string | undefined;
  rect: Rect = { x: 0, y: 0, width: 0, height: 0 };

  set(scene: string, view: Viewport): void {
    this.scene = scene;
    this.rect = { ...toMap(view, 0, 0), width: view.width / view.scale, height: view.height / view.scale };
    this.dispatchEvent(new Event('change'));
  }
}

export const gmView: GmView = new GmView();
