import { expect, test } from 'vitest';
import { LIMITS } from '../../base/limits.ts';
import { eventsFrom } from './event-columns.ts';
import { fromStored, lightened, toStored } from './long-logs.ts';

const entryOf = (length, to) => ({
  to,
  events: Array.from({ length }, (_, nth) => ({ type: 'miss', at: to - nth, rolls: [{ shown: nth % 20 }] })),
});

test('a long log is let go once later ones fill the room, and reads the same when it is wanted again', () => {
  const plain = entryOf(300, 5000);
  const entry = lightened(plain, plain.to);
  expect(entry.events).toBe(plain.events);
  const { events } = entryOf(1, 0);
  for (const to of [1, 2]) lightened({ events: Array(0.6 * LIMITS.eventsInAction).fill(events[0]) }, to);
  expect(entry.events).not.toBe(plain.events);
  expect(entry.events).toBe(entry.events);
  for (const copy of [entry, { ...entry }, structuredClone(entry), JSON.parse(JSON.stringify(entry))])
    expect(copy).toEqual(plain);
});

test.each([3, 300])('a log of %d events is stored alike, however it is held', (length) => {
  const plain = entryOf(length, 5000);
  const stored = toStored(plain, plain.to);
  expect(toStored(lightened(plain, plain.to), plain.to)).toEqual(stored);
  expect(eventsFrom(stored.events, plain.to)).toEqual(plain.events);
  expect(fromStored(stored, plain.to)).toEqual(plain);
});
