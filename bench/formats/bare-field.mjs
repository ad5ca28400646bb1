// The least that Node can do for `hotzone field MAP --source X,Y:severe:BAND --json` on a map of # and . alone.
import { readFileSync } from 'node:fs';

const [path, x, y, band] = process.argv.slice(2);
const text = readFileSync(path);
const width = text.indexOf(10);
const rowLength = width + 1;
const height = text.length / rowLength;
const [FLOOR, CLEAR] = [46, 48];
const levels = Buffer.alloc(text.length, CLEAR);
const queue = new Int32Array(text.length);
let [head, tail] = [0, 0];

function reach(at, digit) {
  if (text[at] !== FLOOR || levels[at] !== CLEAR) return;
  levels[at] = digit;
  queue[tail++] = at;
}

reach(y * rowLength + Number(x), CLEAR + 4);
for (let distance = 1; distance <= 4 * band && head < tail; distance++) {
  const digit = CLEAR + 5 - Math.ceil(distance / band);
  for (const end = tail; head < end; head++) {
    const at = queue[head];
    const [left, right] = [text[at - 1] === FLOOR, text[at + 1] === FLOOR];
    const [up, down] = [text[at - rowLength] === FLOOR, text[at + rowLength] === FLOOR];
    reach(at - 1, digit);
    reach(at + 1, digit);
    reach(at - rowLength, digit);
    reach(at + rowLength, digit);
    if (up || left) reach(at - rowLength - 1, digit);
    if (up || right) reach(at - rowLength + 1, digit);
    if (down || left) reach(at + rowLength - 1, digit);
    if (down || right) reach(at + rowLength + 1, digit);
  }
}
const rows = Array.from({ length: height }, (_, row) =>
  levels.toString('latin1', row * rowLength, row * rowLength + width),
);
console.log(JSON.stringify({ width, height, levels: rows }));
