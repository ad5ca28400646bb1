/** Small files in each outside format, written for these tests. */

export const bytesOf = (file: unknown): Uint8Array =>
  new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));

/** The start of a PNG, which is all that says how big it is. */
export function pngHeader(width: number, height: number, length = 33): Uint8Array {
  const bytes = Buffer.alloc(length, 251);
  bytes.write('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return new Uint8Array(bytes);
}

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

/** Cropped from a larger map: a wall down x = 2, with a door and a window in it. */
export const UNIVERSAL_VTT = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 4, y: 3 }, pixels_per_grid: 50 },
  line_of_sight: [points([12, 15], [12, 21]), points([0, 0], [5, 0])],
  objects_line_of_sight: [points([13.2, 22.2], [13.4, 22.2])],
  portals: [
    { bounds: points([12, 21], [12, 22]), closed: true },
    { bounds: points([12, 22], [12, 23]), closed: false },
  ],
  image: Buffer.from(pngHeader(200, 150)).toString('base64'),
};

/** 4 by 3 squares inside a margin of one, with a wall and a secret door down x = 2. */
export const FOUNDRY_SCENE = {
  name: 'Adit',
  width: 400,
  height: 300,
  padding: 0.2,
  grid: { type: 1, size: 100, distance: 5, units: 'ft' },
  background: { offsetX: -25, offsetY: 10 },
  walls: [
    { c: [300, 100, 300, 300], move: 20, sight: 20, door: 0, ds: 1 },
    { c: [300, 300, 300, 400], move: 20, sight: 20, door: 2, ds: 2 },
  ],
};

/** Two rooms, and a secret door between them. */
export const WATABOU = {
  title: 'Two Cells',
  rects: [
    { x: -2, y: -1, w: 2, h: 3 },
    { x: 0, y: 0, w: 1, h: 1 },
    { x: 1, y: -1, w: 2, h: 3 },
  ],
  doors: [{ x: 0, y: 0, dir: { x: 1, y: 0 }, type: 6 }],
};

export const DONJON_JSON = {
  cell_bit: { room: 2, corridor: 4, locked: 0x40000, perimeter: 16 },
  cells: [
    [16, 16, 0],
    [0xff000002, 0x40004, 4],
    [16, 0, 0],
  ],
};

export const DONJON_TSV = '\t\t\nF\tDL\tF\n\t\t\n';
export const TEXT_MAP = "..#..\n..+..\n#.'..\n";
export const PARTY_CSV =
  'Name,HP,Class,Level,STR,Dex\nMara,12/20,Fighter,3,14,12\n"Bo, Jr",8,Magic-user,2,9,15\n';

export const OSE_ACTOR = {
  name: 'Ilse',
  type: 'character',
  system: {
    hp: { value: 4, max: 9 },
    saves: { death: { value: 11 } },
    scores: { str: { value: 8 }, con: { value: 13 } },
    details: { class: 'Magic User', level: 3, magic: { bonus: 1 } },
    spells: { enabled: true, 1: { max: 2 }, 2: { max: 1 }, 3: { max: 0 } },
  },
};
