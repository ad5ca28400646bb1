import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startingState } from '../../tests/support/arbitraries.ts';
import { temporaryFolder } from '../../tests/support/folder-backend.ts';
import { ROUND } from '../../tests/support/moves.ts';
import { newCampaign } from '../campaign/journal/campaign.ts';
import { decide } from '../campaign/journal/intent.ts';
import { writeSave } from '../campaign/save/write-save.ts';
import { backupsIn } from './backups.ts';
import { CampaignFolder } from './campaign-folder.ts';
import { DataFolder } from './data-folder.ts';

const calls = vi.hoisted(() => []);
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const noted =
    (name) =>
    (...args) => {
      calls.push(name);
      return fs[name](...args);
    };
  return { ...fs, writeSync: noted('writeSync'), fdatasyncSync: noted('fdatasyncSync') };
});

const SAVE = writeSave(newCampaign(startingState('under')));
let data;
let open;
let path;

beforeEach(() => {
  data = new DataFolder(temporaryFolder());
  data.create('mine', SAVE);
  open = data.open('mine');
  path = open.folder.save;
});

const round = (id = `s${open.revision}`) => ({ id, change: decide(open.campaign, ROUND) });
const clockOnDisk = () => new DataFolder(data.path).open('mine').campaign.state.clock;

test('a change is flushed before the header promises it, and before anyone hears of it', () => {
  open.subscribe(() => calls.push('listener'));
  calls.length = 0;
  open.append([round()]);
  expect(calls).toEqual(['writeSync', 'fdatasyncSync', 'writeSync', 'listener']);
  expect(clockOnDisk()).toBe(6);
});

test('a stale or repeated offer is not saved, and is told what it missed', () => {
  const offer = { revision: 2, after: '1', changes: [round('a')] };
  expect(open.exchange(offer)).toEqual([]);
  expect(open.exchange(offer)).toEqual(offer.changes);
  expect(open.exchange({ ...offer, changes: [round('b')] })).toEqual(offer.changes);
  expect(clockOnDisk()).toBe(6);
});

test('an offer that builds on another history is refused', () => {
  expect(() => open.exchange({ revision: 2, after: 'other', changes: [round()] })).toThrow(/replaced/);
  expect(() => open.exchange({ revision: 9, after: null, changes: [round()] })).toThrow(/replaced/);
});

test('a change that would keep the save from opening is refused', () => {
  const { change } = round();
  const entry = { ...change.entry, delta: { clock: ['=', 0, 'noon'] } };
  expect(() => open.append([{ id: 'a', change: { ...change, entry } }])).toThrow(/clock/);
  expect(readFileSync(path).equals(SAVE)).toBe(true);
});

test.each([
  ['a torn last line', (text) => `${text}{"sum":"0123${'x'.repeat(5000)}`],
  ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no last line break', (text) => text.trim()],
])('play goes on in a file with %s', (_, change) => {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
  data.open('mine').append([round()]);
  open.append([round()]);
  expect(clockOnDisk()).toBe(12);
  const [header, ...lines] = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(header.lines);
});

test.each([
  ['cut in half', (text) => text.slice(0, text.length / 2), /damaged/],
  ['missing its last action', (text) => text.replace(/.*\n$/, ''), /cut short/],
  ['emptied', () => '', /does not begin/],
  ['from a newer version', (text) => text.replace('"version": 2', '"version": 3'), /newer Hotzone/],
])('a save that is %s is never written to, and its backup is offered', (_, change, cause) => {
  open.append([round()]);
  open.backUp();
  open.append([round()]);
  const damaged = change(readFileSync(path, 'utf8'));
  writeFileSync(path, damaged);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => open.append([round()])).toThrow(cause);
  expect(() => data.create('mine', SAVE)).toThrow(/already/);
  data.backUpAll();
  const [{ name, problem, canRecover }] = data.list();
  expect([name, canRecover]).toEqual(['Campaign', true]);
  for (const place of [path, open.folder.backups]) expect(problem).toContain(place);
  // The second round had no backup yet, and comes from memory.
  expect(open.folder.latestGood().campaign.state.clock).toBe(12);
  expect(readFileSync(path, 'utf8')).toBe(damaged);
});

test('damage that left no trace on the file’s dates stops play once the app has reported it', () => {
  const stamp = open.folder.stamp();
  vi.spyOn(CampaignFolder.prototype, 'stamp').mockReturnValue(stamp);
  onTestFinished(() => vi.restoreAllMocks());
  writeFileSync(path, readFileSync(path, 'utf8').replace('"state"', '"stale"'));
  expect(data.list()[0].problem).toBeUndefined();
  expect(() => data.check('mine')).toThrow(/checksum/);
  expect(data.list()[0].problem).toMatch(/checksum/);
  expect(() => open.append([round()])).toThrow(/checksum/);
});

test('a campaign whose save was deleted is still listed, with its backup', () => {
  rmSync(path);
  expect(data.list()).toMatchObject([{ id: 'mine', canRecover: true }]);
});

test('a backup follows play without being asked for', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  open.append([round()]);
  vi.runAllTimers();
  vi.useRealTimers();
  const latestBackup = () => readFileSync(backupsIn(open.folder.backups)[0], 'utf8');
  await expect.poll(latestBackup, { timeout: 20_000 }).toBe(readFileSync(path, 'utf8'));
});

test('a removed campaign goes to the trash, whole', () => {
  data.remove('mine');
  const trash = join(data.path, 'trash');
  expect(readFileSync(join(trash, readdirSync(trash)[0], 'campaign.hotzone')).equals(SAVE)).toBe(true);
  expect(data.list()).toEqual([]);
  expect(() => open.append([round()])).toThrow(/removed/);
});
