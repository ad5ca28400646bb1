import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startingState } from '../../../tests/support/arbitraries.ts';
import {
  contentsOf,
  doing,
  moves,
  played,
  playedAtRandom,
  ROUND,
  savedStepByStep,
} from '../../../tests/support/moves.ts';
import { finished } from '../../base/pausing.ts';
import { newCampaign } from '../journal/campaign.ts';
import { decide } from '../journal/intent.ts';
import { dropped, entryAt } from '../journal/timeline.ts';
import { eventsFrom, storedEvents } from './event-columns.ts';
import { MOST_SAVE_BYTES } from './header.ts';
import { asWritten } from './layout.ts';
import { joined } from './line.ts';
import { readSave, salvageSave } from './read-save.ts';
import { linesFor, SaveWriter, writeSave } from './write-save.ts';

const start = newCampaign({ ...startingState('under'), name: 'Ærø "mine"\n☢' });
const INTENTS = [doing({ do: 'expose', who: 'Ada', level: 'high' }), ROUND, ROUND];
const campaign = played(start, ...INTENTS);
const text = new TextDecoder().decode(savedStepByStep(start, INTENTS).bytes);
const read = (changed) => readSave(new TextEncoder().encode(changed));

test.each(['under', 'labyrinth-lord', 'starfinder', 'pathfinder'])(
  '%s: any campaign reads back as it was written',
  (system) => {
    const property = fc.property(fc.array(moves(system), { maxLength: 25, size: 'max' }), (list) => {
      const original = playedAtRandom(system, list);
      expect(contentsOf(readSave(writeSave(original)).campaign)).toEqual(contentsOf(original));
    });
    fc.assert(property, { numRuns: 40 });
  },
);

test('every line is JSON, and the first names the format', () => {
  expect(text).toMatch(/^\{"format": "hotzone-campaign", "version": 2,/);
  const [header, ...lines] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(header.lines);
  expect(JSON.parse(String(inflateRawSync(Buffer.from(lines[1].data, 'base64'))))).toEqual(start.state);
});

test.each([
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['spaces at line ends', text.replaceAll('\n', ' \n')],
  ['a BOM', `\ufeff${text}`],
  ['no last line break', text.trim()],
  ['empty lines', text.replaceAll('\n', '\n\n')],
])('a file saved with %s is the same campaign', (_, changed) => {
  expect(contentsOf(read(changed).campaign)).toEqual(contentsOf(campaign));
});

test.each([0, 2, '\t'])('a file formatted with an indent of %j can be laid out as it was', (indent) => {
  const values = text
    .trim()
    .split('\n')
    .map((line) => JSON.stringify(JSON.parse(line), null, indent));
  const formatted = values.join('\r\n').replace('state', 'st\\u0061te');
  const restored = (changed) => readSave(asWritten(new TextEncoder().encode(changed)));
  expect(() => read(formatted)).toThrow(/an editor has laid it out afresh/);
  expect(contentsOf(restored(formatted).campaign)).toEqual(contentsOf(campaign));
  expect(() => restored(formatted.replace('record', 'undo'))).toThrow(/does not match its checksum/);
});

test('opening takes what happened, not what the rules would now give', () => {
  const { top } = campaign.timeline;
  const entry = { ...top, command: { do: 'wait', for: '9 years' } };
  const { bytes, campaign: before } = savedStepByStep(start, INTENTS.slice(0, -1));
  const added = linesFor(
    readSave(bytes).tally,
    [{ id: 'a', change: { type: 'record', entry } }],
    before.state,
  );
  expect(readSave(joined([bytes, added.bytes])).campaign.state).toEqual(campaign.state);
});

test('a change to any one byte of any line is caught', () => {
  const bytes = writeSave(campaign);
  for (let at = text.indexOf('\n'); at < bytes.length; at++) {
    bytes[at] ^= 1;
    expect(() => readSave(bytes), `byte ${at}`).toThrow(/damaged/);
    bytes[at] ^= 1;
  }
});

test('a file cut short anywhere, or with lines missing or swapped, is refused', () => {
  for (let at = 0; at < text.length - 1; at += 7) expect(() => read(text.slice(0, at))).toThrow();
  const lines = text.split('\n');
  expect(() => read(lines.slice(0, 3).join('\n'))).toThrow('it is cut short, at line 3 of 6');
  expect(() => read(text.slice(0, -20))).toThrow('line 6 is damaged: the file is cut short there');
  expect(() => read(lines.toSpliced(3, 1).join('\n'))).toThrow('line 4 is damaged: it is out of order');
  expect(() => read(lines.toSpliced(3, 2, lines[4], lines[3]).join('\n'))).toThrow(/out of order/);
});

test('an interrupted write is left out, wherever it stopped', () => {
  const bytes = writeSave(campaign);
  const { tally } = readSave(bytes);
  const line = linesFor(tally, [{ id: 'a', change: decide(campaign, { type: 'undo' }) }], start.state).bytes;
  for (let length = 0; length <= line.length; length++) {
    const isWhole = length >= line.length - 1;
    const save = readSave(joined([bytes, line.subarray(0, length)]));
    expect([save.campaign.state.clock, save.tally.revision]).toEqual(isWhole ? [6, 6] : [12, 5]);
  }
});

test('a newer save says so, however it is laid out, and is not salvaged', () => {
  const newer = text.replace('"version": 2', '"version": 3');
  for (const each of [newer, '{\n"format":"hotzone-campaign",\n"version":12}'])
    expect(() => read(each)).toThrow(expect.objectContaining({ code: 'newer-save' }));
  expect(salvageSave(new TextEncoder().encode(newer))).toBeUndefined();
});

test('a state that is not valid is neither written nor opened, and the place is named', () => {
  const state = { ...campaign.state, clock: 'noon' };
  expect(() => writeSave({ ...campaign, state })).toThrow(/state: clock: expected a number/);
  const writer = new SaveWriter();
  finished(writer.endingLine(state, true));
  expect(() => readSave(writer.whole())).toThrow(/state: clock: expected a number/);
});

test('a long campaign gains states as it goes, and opens from the last', () => {
  const { bytes, tally, campaign: current } = savedStepByStep(start, Array(6000).fill(ROUND));
  const save = readSave(bytes);
  expect(save.tally).toEqual(tally);
  expect(tally.laterSize).toBeLessThan(300_000);
  const undone = played(save.campaign, ...Array(6000).fill({ type: 'undo' }));
  expect([save.campaign.state, undone.state]).toEqual([current.state, start.state]);
});

test('nothing is written that would make a save too large to open', () => {
  const { tally } = readSave(writeSave(campaign));
  const sent = { id: 'a', change: decide(campaign, ROUND) };
  const full = { ...tally, bytes: MOST_SAVE_BYTES - 200 };
  expect(() => linesFor(full, [sent], campaign.state)).toThrow(/past 500 MiB/);
});

test('thousands of events come back with every die, whatever their numbers', () => {
  const numbers = fc.oneof(fc.nat(60), fc.integer(), fc.constantFrom(0.5, 2 ** 53 - 1, 1 - 2 ** 53));
  const event = fc
    .tuple(fc.constantFrom('a', 'b'), fc.nat(), numbers, fc.array(numbers, { maxLength: 2 }))
    .map(([type, at, amount, faces]) => ({ type, at, amount, rolls: [{ faces }] }));
  const property = fc.property(fc.array(event, { minLength: 190, maxLength: 260 }), (events) => {
    expect(eventsFrom(JSON.parse(JSON.stringify(storedEvents(events, 60))), 60)).toEqual(events);
  });
  fc.assert(property, { numRuns: 20 });
  const missed = played(
    start,
    ...[
      { do: 'set', who: 'Ada', to: { bodilyDefense: 9999 } },
      { do: 'expose', who: 'Ada', level: 'low' },
      { do: 'wait', for: '2 hours' },
    ].map(doing),
  );
  expect(readSave(writeSave(missed)).campaign.timeline.top.events).toEqual(missed.timeline.top.events);
});

test('an early entry of a long save is corrected without unpacking the entries in between', () => {
  const hurt = doing({ do: 'damage', who: 'Ada', hp: 5 });
  const { bytes } = savedStepByStep(start, [
    hurt,
    doing({ do: 'heal', who: 'Ada', hp: 9 }),
    ...Array(12_000).fill(ROUND),
  ]);
  const opened = readSave(bytes).campaign;
  const middle = dropped(opened.timeline, 6000);
  middle.top = new Proxy({}, { get: () => expect.unreachable() });
  const fixed = played(
    opened,
    { type: 'correct', index: 0, replace: { ...hurt.command, hp: 6 } },
    { type: 'apply' },
    { type: 'correct', index: 0, replace: null },
    { type: 'apply' },
  );
  expect([fixed.state, entryAt(fixed.timeline, 0).events[0].amount]).toEqual([opened.state, 0]);
});
