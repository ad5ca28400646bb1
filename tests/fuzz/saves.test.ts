import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finished } from '../../src/base/pausing.ts';
import { Refusal } from '../../src/base/refusal.ts';
import { packingLine } from '../../src/campaign/save/compression.ts';
import { writeHeader } from '../../src/campaign/save/header.ts';
import { checksumOf, joined } from '../../src/campaign/save/line.ts';
import { salvageSave } from '../../src/campaign/save/read-save.ts';
import { stateSchemaFor } from '../../src/campaign/state.ts';
import { readCampaign, writeCampaign } from '../../src/formats/campaign-file.ts';
import { newCampaign } from '../../src/index.ts';
import { startingState } from '../support/arbitraries.ts';
import { pngHeader } from '../support/map-files.ts';
import { contentsOf, doing, played, ROUND } from '../support/moves.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);
const timeout = 120_000 + numRuns * 10;

const start = newCampaign(startingState('under'));
const campaign = played(
  start,
  ...[doing({ do: 'expose', who: 'Ada', level: 'high' }), ROUND, ROUND, { type: 'undo' }],
  { ...ROUND, preview: true },
);
const original = writeCampaign(campaign, new Map([['p', pngHeader(2, 2)]]));

function outcomeOf(bytes) {
  salvageSave(bytes);
  try {
    return readCampaign(bytes).campaign;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

test('damaged bytes give the campaign as it was, or a refusal', { timeout }, () => {
  const edit = fc.tuple(
    fc.nat(original.length),
    fc.oneof(fc.nat(3), fc.nat(original.length)),
    fc.uint8Array(),
  );
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const cut = (bytes, [at, length, added]) =>
      joined([bytes.subarray(0, at), added, bytes.subarray(at + length)]);
    const opened = outcomeOf(edits.reduce(cut, original));
    if (opened) expect(contentsOf(opened)).toEqual(contentsOf(campaign));
  });
  fc.assert(property, { numRuns });
});

function pathsIn(value, path = []) {
  const isBranch = typeof value === 'object' && value !== null;
  return isBranch
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];
}

/** Each line as a plain value. An export this short has one line of changes, so none needs a dictionary. */
function linesIn(bytes, unpack) {
  const [, ...lines] = new TextDecoder().decode(bytes).trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .flatMap(({ sum: _, ...line }) =>
      line.type === 'picture' ? [] : [{ ...line, data: unpack(line.data) }],
    );
}

const inflated = (data) => JSON.parse(String(inflateRawSync(Buffer.from(data, 'base64'))));
const versionOne = readFileSync('tests/samples/version-1-under.hotzone');

const FORMATS = {
  // With its only state at the start, every delta is applied on opening.
  2: {
    lines: [{ revision: 0, type: 'state', data: start.state }, linesIn(original, inflated)[0]],
    seal: ({ data, ...head }) => finished(packingLine(head, JSON.stringify(data ?? null))).bytes,
    opens: campaign,
  },
  1: {
    lines: linesIn(versionOne, (data) => data),
    seal: ({ data, ...head }) => {
      const rest = JSON.stringify({ ...head, data: data ?? null }).slice(1);
      return Buffer.from(`{"sum":"${checksumOf(Buffer.from(rest))}",${rest}\n`);
    },
    opens: readCampaign(versionOne).campaign,
  },
};

test.each([1, 2])(
  'wrong values under good checksums give a valid state, or a refusal: version %i',
  { timeout },
  (version) => {
    const { lines, seal, opens } = FORMATS[version];
    const header = (count) =>
      Buffer.from(String(Buffer.from(writeHeader(count))).replace(/"version": \d/, `"version": ${version}`));
    const sealed = (all) => joined([header(all.length), ...all.map(seal)]);
    expect(contentsOf(outcomeOf(sealed(lines)))).toEqual(contentsOf(opens));
    const paths = fc.oneof(...lines.map((line, index) => fc.constantFrom(...pathsIn(line, [index]))));
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, -1, 0, 2, 1e9, 'undo', 'state'),
    );
    const property = fc.property(paths, values, (path, value) => {
      const copy = structuredClone(lines);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
      const opened = outcomeOf(sealed(copy));
      if (opened) expect(stateSchemaFor(opened.state).safeParse(opened.state).error).toBeUndefined();
    });
    // Each try at version 1 is a whole upgrade.
    fc.assert(property, { numRuns: version === 1 ? numRuns / 10 : numRuns });
  },
);
