import sharp from 'sharp';
import { blankMap, type GameMap, type Segment } from '../src/map/game-map.ts';

const ROOM = 8;
const PIXELS_IN_SQUARE = 70;

/** 64 by 40 squares of rooms with rough walls and open doors, about 2,000 lines, as a drawn cave exports. */
export function dungeon(): GameMap {
  const map = blankMap(8 * ROOM, 5 * ROOM);
  const wobble = (along: number): number => (along % 1 === 0 ? 0 : 0.15 * Math.sin(along * 17));
  for (const isUpright of [true, false]) {
    const [breadth, length] = isUpright ? [map.width, map.height] : [map.height, map.width];
    for (let across = 0; across <= breadth; across += ROOM) {
      const pointAt = (along: number): [number, number] =>
        isUpright ? [across + wobble(along), along] : [along, across + wobble(along)];
      for (let along = 0; along < length; along++) {
        const part = (from: number, to: number): Segment => [
          ...pointAt(along + from),
          ...pointAt(along + to),
        ];
        if (along % ROOM === ROOM / 2) map.doors.push({ line: part(0, 1), open: true, secret: false });
        else
          for (const third of [0, 1, 2])
            map.walls.push({ line: part(third / 3, (third + 1) / 3), kind: 'wall', blocks: true });
      }
    }
  }
  const { width, height } = map;
  const pixels = { pixelWidth: width * PIXELS_IN_SQUARE, pixelHeight: height * PIXELS_IN_SQUARE };
  return { ...map, picture: { id: 'noise', x: 0, y: 0, width, height, ...pixels } };
}

/** Noise is the hardest kind of picture to compress. */
export function pictureFor({ picture }: GameMap): Promise<Buffer> {
  const { pixelWidth: width, pixelHeight: height } = picture!;
  const noise = { type: 'gaussian', mean: 110, sigma: 25 } as const;
  return sharp({ create: { width, height, channels: 3, background: '#000', noise } })
    .jpeg()
    .toBuffer();
}
