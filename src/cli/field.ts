import { LEVEL_NAMES, parseLevel } from '../base/level.ts';
import { LIMITS, refuseAbove } from '../base/limits.ts';
import { Refusal, within } from '../base/refusal.ts';
import { listOf, printable, quote } from '../base/words.ts';
import type { Drawing } from '../formats/drawing.ts';
import type { MapImport } from '../formats/map-import.ts';
import { readPicture } from '../formats/picture.ts';
import { readMap } from '../formats/read-map.ts';
import { type Emitter, type Field, fieldOf } from '../map/field.ts';
import type { Diagonals, GameMap, Square } from '../map/game-map.ts';
import { withProgress } from './progress.ts';
import { readInput } from './read-file.ts';
import type { SourceScale } from './source-scale.ts';
import { print } from './terminal.ts';

export interface MapInput {
  source: string[];
  doors?: 'open' | 'closed';
  diagonals: Diagonals;
  /** Whether `diagonals` was given, and so comes before the rules' own. */
  setsDiagonals: boolean;
  walls?: 'pass' | 'block';
  scene?: string;
  floor?: string;
  feet?: number;
  grid?: number;
}

export interface FieldOptions extends MapInput, Pick<Drawing, 'copy' | 'style'> {
  rules?: string;
  plan?: string;
  json?: boolean;
  out?: string;
  force?: boolean;
  picture?: string;
  seenFrom?: Square[];
  wholeMap?: boolean;
}

/** The rule sets' own default, which is not worth loading them for. */
const USUAL_SCALE: SourceScale = { names: LEVEL_NAMES, band: 4 };
/** The text "0000", to turn four levels into digits at once. */
const FOUR_ZEROS = 0x30303030;

export async function readMapInput(
  path: string,
  options: MapInput,
  scale: SourceScale,
): Promise<{ imported: MapImport; map: GameMap; emitters: Emitter[] }> {
  refuseAbove(LIMITS.sources, options.source.length, 'sources');
  const ignoresWalls = options.walls ? options.walls === 'pass' : scale.ignoresWalls;
  const emitters = options.source.map((text) => ({
    ...within(`--source ${quote(text)}`, () => parseSource(text, scale)),
    ...(ignoresWalls && { ignoresWalls }),
  }));
  const imported = await withProgress('Reading the map', () => {
    const bytes = readInput(path);
    return within(path, () =>
      readMap(bytes, {
        scene: options.scene,
        floor: options.floor,
        feetPerSquare: options.feet,
        pixelsPerSquare: options.grid,
      }),
    );
  });
  for (const noun of ['scene', 'floor'] as const) {
    const [names, number] = [imported[`${noun}s`], imported[noun]];
    const typed = options[noun];
    // A name such as "1" wins over the number, which may not be what was meant.
    const isUnsure = typed === undefined || (/^\d+$/.test(typed) && Number(typed) !== number);
    // JSON and odds come with no report of the import, so this would otherwise go unsaid.
    if (names && isUnsure)
      console.error(
        printable(
          `Using ${noun} ${number} of ${names.length}, ${quote(names[number! - 1]!)}. Choose another with --${noun}.`,
        ),
      );
  }
  return { imported, map: withDoors(imported.map, options.doors), emitters };
}

export async function runField(path: string, options: FieldOptions): Promise<void> {
  const isForPlayers = options.copy === 'players';
  const extent = options.seenFrom ? '--seen-from' : options.wholeMap && '--whole-map';
  if (extent && !isForPlayers)
    throw new Refusal('bad-input', `${extent} is for the players’ copy: add --copy players`);
  if (isForPlayers && !extent)
    throw new Refusal(
      'bad-input',
      options.json
        ? '--json cannot mark squares as unseen. Add --whole-map to show the players every room'
        : 'a map file does not say what the players have seen. Add --seen-from X,Y for where they stand, or --whole-map to show them every room',
    );
  const scale =
    (options.plan ?? options.rules) === undefined
      ? USUAL_SCALE
      : (await import('./source-scale.ts')).scaleFrom(options);
  const diagonals = options.setsDiagonals ? options.diagonals : (scale.diagonals ?? options.diagonals);
  const { imported, map, emitters } = await readMapInput(path, options, scale);
  const field = await withProgress(`Spreading the ${scale.hazard ?? 'radiation'}`, () =>
    within(path, () => fieldOf({ map, emitters, diagonals })),
  );
  if (options.json && !isForPlayers) {
    print(fieldJson(field));
    return;
  }

  const pictureBytes = options.picture === undefined ? undefined : readInput(options.picture);
  const whole: Drawing = {
    map,
    levels: field.levels,
    ...(scale.labels && { levelLabels: scale.labels, hazard: scale.hazard }),
    sources: emitters,
    picture: pictureBytes ? within(options.picture!, () => readPicture(pictureBytes)) : imported.picture,
    pictureArea: imported.pictureArea,
    copy: options.copy,
    style: options.style,
    title: imported.name,
  };
  const wantsPicture = /\.(png|svg)$/i.test(options.out ?? '') && options.style !== 'overlay';
  const drawing = isForPlayers
    ? await (await import('./players-copy.ts')).playersCopy(
        whole,
        { map, emitters, diagonals },
        options.seenFrom ?? [],
        wantsPicture,
      )
    : whole;
  if (options.json) {
    print(fieldJson({ ...field, levels: drawing.levels }));
    return;
  }
  const { fieldText, importReport } = await import('./field-text.ts');
  if (options.out === undefined) {
    const report = isForPlayers ? '' : `${importReport(imported, drawing)}\n`;
    print(report + fieldText(drawing, process.stdout.columns));
  } else {
    const { writeFieldFile } = await import('./field-file.ts');
    const written = await withProgress('Drawing', () =>
      writeFieldFile(options.out!, drawing, {
        inputs: [path, options.picture ?? path],
        force: options.force,
      }),
    );
    print(`${importReport(imported, drawing)}\n${printable(written)}\n`);
  }
}

function parseSource(text: string, scale: SourceScale): Emitter {
  const [, x, y, name, band] = /^(-?\d+) ?, ?(-?\d+) ?:([^:]*)(?::([^:]*))?$/.exec(text.trim()) ?? [];
  if (name === undefined)
    throw new Refusal('bad-input', 'write a source as X,Y:LEVEL or X,Y:LEVEL:BAND, such as 3,2:severe:8');
  const level = parseLevel(name, scale.names);
  if (level === 0) throw new Refusal('bad-input', `a source must be ${listOf(scale.names.slice(1), 'or')}`);
  if (band !== undefined && !(/^ ?\d+$/.test(band) && Number(band) > 0))
    throw new Refusal(
      'bad-input',
      `the band must be a whole number of squares, 1 or more, not ${quote(band)}`,
    );
  // No way across any map is longer than this, so a longer band is the same as an endless one.
  return {
    x: Number(x),
    y: Number(y),
    level,
    band: Math.min(Number(band ?? scale.band), 2 * LIMITS.mapSquares),
  };
}

function withDoors(map: GameMap, doors: FieldOptions['doors']): GameMap {
  return doors ? { ...map, doors: map.doors.map((door) => ({ ...door, open: doors === 'open' })) } : map;
}

function fieldJson({ width, height, levels }: Field): string {
  const fours = new Int32Array(Math.ceil(levels.length / 4));
  const digits = Buffer.from(fours.buffer);
  digits.set(levels);
  for (let at = 0; at < fours.length; at++) fours[at]! |= FOUR_ZEROS;
  const rows = Array.from({ length: height }, (_, y) =>
    digits.toString('latin1', y * width, (y + 1) * width),
  );
  return `{"width":${width},"height":${height},"levels":["${rows.join('","')}"]}\n`;
}
