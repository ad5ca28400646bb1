import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/base/refusal.ts';
import { writeHeader } from '../../src/campaign/save/header.ts';
import { joined, writeLine } from '../../src/campaign/save/line.ts';
import { salvageSave } from '../../src/campaign/save/read-save.ts';
import { stateSchema } from '../../src/campaign/state.ts';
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

test('wrong values under good checksums give a valid state, or a refusal', { timeout }, () => {
  const [, ...written] = new TextDecoder()
    .decode(original)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  // With its only state at the start, every delta is applied on opening.
  const lines = [
    { revision: 0, type: 'state', data: start.state },
    ...written.filter(({ type }) => type !== 'state'),
  ];
  const sealed = (all) =>
    joined([writeHeader(all.length), ...all.map(({ sum: _, data, ...head }) => writeLine(head, data))]);
  expect(contentsOf(outcomeOf(sealed(lines)))).toEqual(contentsOf(campaign));
  const paths = fc.oneof(...lines.map((line, index) => fc.constantFrom(...pathsIn(line, [index]))));
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, -1, 0, 2, 1e9, 'undo', 'state'),
  );
  const property = fc.property(paths, values, (path, value) => {
    const copy = structuredClone(lines);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    const opened = outcomeOf(sealed(copy));
    if (opened) expect(stateSchema.safeParse(opened.state).error).toBeUndefined();
  });
  fc.assert(property, { numRuns });
});
