import { cpSync, readFileSync } from 'node:fs';

const SAMPLES = 'tests/samples/version-1-stored';

export const sampleFile = (path) => readFileSync(`${SAMPLES}/${path}`);
export const sampleJson = (path) => JSON.parse(withPresentKeys(sampleFile(path)));

/** What version 1 made of a sample, with the one key of a state that has been renamed since. */
export const withPresentKeys = (json) => String(json).replaceAll('"shrugged":', '"immunityLogged":');

/** Fills `path` with the data folder that version 1 left. */
export function copySampleFolder(path) {
  cpSync(`${SAMPLES}/data`, path, { recursive: true });
  return path;
}

/**
 * What a GM can get out of a campaign, in terms that no version changes. `library` is the version that plays it:
 * version 1 when the samples were made, and this one in a test.
 */
export function outlineOf(campaign, library) {
  const { applyChange, decide, latest } = library;
  const after = (start, intent) => applyChange(start, decide(start, intent));
  const glance = ({ state }) =>
    [state.clock, ...state.creatures.map(({ name, hp }) => `${name} ${hp}`)].join();
  const dice = (events) =>
    events.flatMap(({ at, who, rolls = [] }) =>
      rolls.map(({ purpose, shown, by = 'generated' }) => `${at} ${who} ${purpose} ${shown} ${by}`),
    );
  const entry = ({ from, to, command, events }) => ({ from, to, do: command.do, dice: dice(events).join() });
  const walk = (start, type) =>
    start[type] ? [glance(start), ...walk(after(start, { type }), type)] : [glance(start)];
  const finished = (start) =>
    start.pending
      ? finished(after(start, { type: start.pending.asks.length ? 'roll-rest' : 'apply' }))
      : start;
  const idle = campaign.pending ? after(campaign, { type: 'cancel' }) : campaign;
  const wait = { type: 'command', command: { do: 'wait', for: '3 rounds' } };
  const onward = finished(after(finished(campaign), wait));
  return {
    state: campaign.state,
    preferences: campaign.preferences,
    log: latest(campaign.timeline).map(entry),
    asks: campaign.pending?.asks.map(({ who, purpose, count }) => `${who} ${purpose} ${count}`) ?? null,
    undone: walk(idle, 'undo'),
    redone: walk(idle, 'redo'),
    onward: { log: latest(onward.timeline).slice(-2).map(entry), end: glance(onward) },
  };
}

/** Runs in a page. Gives every row of the app's database, with bytes as text and Blobs as lists of numbers. */
export async function dumpDatabase() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const plain = async (value) => {
    if (value instanceof Blob)
      return { blob: [...new Uint8Array(await value.arrayBuffer())], type: value.type };
    if (value instanceof Uint8Array) return { bytes: new TextDecoder().decode(value) };
    return value.header ? { ...value, header: await plain(value.header) } : value;
  };
  const database = await result(indexedDB.open('hotzone'));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    stores[name] = await Promise.all(keys.map(async (key, nth) => [key, await plain(values[nth])]));
  }
  database.close();
  return { version: database.version, stores };
}

/** Makes the database that `dumpDatabase` gave, and leaves it open as `oldTab`, as a version 1 tab would. */
export async function restoreDatabase({ version, stores }) {
  const stored = (value) => {
    if (value.blob) return new Blob([Uint8Array.from(value.blob)], { type: value.type });
    if (value.bytes) return new TextEncoder().encode(value.bytes);
    return { ...value, header: stored(value.header) };
  };
  const opening = indexedDB.open('hotzone', version);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of rows) store.add(stored(value), key);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  globalThis.oldTab = opening.result;
}
