import { arrayOf, type JsonObject, nameOf, numberOf, objectOf } from '../base/loose-json.ts';
import { Refusal } from '../base/refusal.ts';
import {
  addDoorway,
  CLOSED_DOOR,
  fillRock,
  type MapDraft,
  OPEN_FENCE,
  SECRET_DOOR,
  startDraft,
} from './map-draft.ts';

export const DONJON_SCALE = { feet: 10, stated: '10 feet' };

/** What each bit of a cell means, unless the file's own key says otherwise. */
const USUAL_BITS = {
  room: 2,
  corridor: 4,
  arch: 0x10000,
  door: 0x20000,
  locked: 0x40000,
  trapped: 0x80000,
  secret: 0x100000,
  portcullis: 0x200000,
};

export function readDonjonJson(file: JsonObject): MapDraft {
  const rows = arrayOf(file.cells, 'cells').map((row) => arrayOf(row, 'cells'));
  const draft = startDraft('donjon-json', rows[0]?.length ?? 0, rows.length);
  draft.name = nameOf(objectOf(file.settings).name);
  draft.scale = DONJON_SCALE;
  const bits = (...names: (keyof typeof USUAL_BITS)[]): number =>
    names.reduce((mask, name) => mask | (numberOf(objectOf(file.cell_bit)[name]) || USUAL_BITS[name]), 0);
  const [secret, portcullis] = [bits('secret'), bits('portcullis')];
  const anyDoor = bits('door', 'locked', 'trapped') | secret | portcullis;
  const open = bits('room', 'corridor', 'arch') | anyDoor;

  const cells = new Int32Array(draft.width * draft.height);
  rows.forEach((row, y) => {
    if (row.length !== draft.width)
      throw new Refusal(
        'bad-input',
        `Row ${y + 1} of "cells" has ${row.length} squares, but row 1 has ${draft.width}.`,
      );
    row.forEach((value, x) => {
      const cell = numberOf(value ?? 0);
      if (!Number.isInteger(cell))
        throw new Refusal('bad-input', `Row ${y + 1}, column ${x + 1} of "cells" is not a whole number.`);
      cells[y * draft.width + x] = cell;
    });
  });
  fillRock(draft, new Uint8Array(cells.map((cell) => (cell & open ? 1 : 0))));
  cells.forEach((cell, at) => {
    if (!(cell & anyDoor)) return;
    const barrier = cell & secret ? SECRET_DOOR : cell & portcullis ? OPEN_FENCE : CLOSED_DOOR;
    addDoorway(draft, { x: at % draft.width, y: Math.floor(at / draft.width) }, barrier, true);
  });
  draft.leftOut.push('Room descriptions, traps, monsters and stairs.');
  return draft;
}
