import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { libraryOn } from '../src/app/storage/stored-library.ts';
import { dieKey, numberedRolls } from '../src/campaign/event.ts';
import { execute, stepsOf } from '../src/campaign/execute.ts';
import { readSave } from '../src/campaign/save/read-save.ts';
import { writeSave } from '../src/campaign/save/write-save.ts';
import { stopsWait } from '../src/campaign/wording/events.ts';
import { commands, NAMES, unlessRefused } from './support/arbitraries.ts';
import { folderBackend, settled, stubBrowser } from './support/folder-backend.ts';
import { contentsOf } from './support/moves.ts';
import {
  answered,
  diceOf,
  entriesOf,
  intentOf,
  play,
  stories,
  storyMoves,
  troubledParty,
  typedFor,
} from './support/stories.ts';

const numRuns = Number(process.env.HISTORY_RUNS ?? 60);
const timeout = 120_000 + numRuns * 500;
const APPLY = { type: 'apply' };
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Without the counts that only keep later dice fresh, and the ids that sources keep through a correction. */
const storyOf = ({ departed: _, ...state }) => ({
  ...state,
  creatures: state.creatures.map((each) => ({ ...each, draws: 0 })),
  sources: state.sources.map(({ id: _, ...source }) => source),
});
const withoutOrigin = (events) =>
  events.map((event) => ({
    ...event,
    rolls: event.rolls?.map(({ purpose, dice, shown }) => ({ purpose, dice, shown })),
  }));

/** A march that a correction has left with no walkers still takes its time, as a wait does. */
function withoutIdleMarch(entry) {
  if (entry.command.do !== 'march' || entry.events.some(({ type }) => type === 'moved')) return entry;
  const { who, legs, every, halt, map, ...orders } = entry.command;
  return { ...entry, command: { ...orders, do: 'wait' } };
}

/** Plays a log afresh through `execute` alone, giving every die, and carrying on by hand after each stop. */
function playedAfresh(start, entries) {
  let state = start;
  const events = [];
  const run = (command, recorded) => {
    const rolls = {};
    for (const { die, roll } of numberedRolls(recorded))
      rolls[die.who] = {
        ...rolls[die.who],
        [die.purpose]: [...(rolls[die.who]?.[die.purpose] ?? []), roll.shown],
      };
    const outcome = execute(state, { ...command, rolls });
    expect(outcome.asks).toEqual([]);
    state = outcome.state;
    events.push(...outcome.events);
  };
  for (const entry of entries.map(withoutIdleMarch)) {
    for (const step of stepsOf(entry.command)) {
      if (step.do !== 'wait') {
        run(step, entry.from === entry.to || entry.command.do === 'march' ? entry.events : []);
        for (const [key, square] of Object.entries(entry.landed ?? {})) {
          const { token } = state.creatures.find(({ id }) => key.startsWith(`${id} `));
          if (token.x !== square.x || token.y !== square.y) return { isPlacedAlike: false };
        }
        continue;
      }
      const end = entry.command.do === 'wait' ? entry.to : state.clock + state.rules.numbers.roundSeconds;
      while (state.clock < end) {
        const ahead = entry.events.filter(({ at }) => at > state.clock && at <= end);
        const stop = ahead.find((event) => stopsWait(event, step))?.at ?? end;
        const command = { ...step, for: `${end - state.clock} seconds`, untilSomething: false };
        run(
          command,
          ahead.filter(({ at }) => at <= stop),
        );
      }
    }
  }
  return { state, events, isPlacedAlike: true };
}

function expectNothingChanged(campaign, pick) {
  const before = entriesOf(campaign);
  const index = pick % before.length;
  const same = [{ index }, { index, replace: before[index].command }].map((correction) =>
    play(campaign, { type: 'correct', ...correction }, APPLY),
  );
  for (const each of same)
    expect(plain([each.state, entriesOf(each)])).toEqual(plain([campaign.state, before]));
  // A new name lasts to the end, so every later entry is played again.
  const renamed = play(campaign, { type: 'correct', index, insert: { do: 'settings', name: 'Renamed' } });
  expect([renamed.pending.asks, renamed.pending.dropped, renamed.pending.notes]).toEqual([[], [], []]);
  const accepted = play(renamed, APPLY);
  expect(plain([accepted.state, entriesOf(accepted).toSpliced(index, 1)])).toEqual(
    plain([{ ...campaign.state, name: 'Renamed' }, before]),
  );
}

describe.each(['under', 'labyrinth-lord', 'pathfinder', 'custom'])('%s', (system) => {
  const story = stories(system).filter(({ campaign }) => campaign.timeline);
  const edits = fc.oneof(
    { weight: 3, arbitrary: commands(system).map((insert) => ({ insert })) },
    { weight: 3, arbitrary: fc.constant({ replace: null }) },
    { weight: 2, arbitrary: fc.nat().map((die) => ({ die })) },
    commands(system).map((replace) => ({ replace })),
    fc.constant({ swap: NAMES.slice(0, 2) }),
  );

  /** Gives nothing for a correction that is refused. */
  function correct(campaign, pick, { die, ...edit }) {
    const index = pick % entriesOf(campaign).length;
    let open = unlessRefused(() => answered(play(campaign, { type: 'correct', index, ...edit })));
    const rolls = numberedRolls(entriesOf(campaign)[index].events);
    const changed = die === undefined ? undefined : rolls[die % rolls.length];
    if (changed)
      open = answered(play(open, typedFor({ ...changed.die, index: changed.index, at: 2 * die, count: 1 })));
    return open && { index, changed, pending: open.pending, after: play(open, APPLY) };
  }

  test('the stories have stopped waits, real dice and several maps', () => {
    const campaigns = fc.sample(story, { numRuns: 60, seed: 1 }).map(({ campaign }) => campaign);
    const count = (holds) => campaigns.filter(holds).length;
    expect(count((each) => entriesOf(each).some(({ wait }) => wait?.part === 'carry-on'))).toBeGreaterThan(5);
    expect(count((each) => diceOf(each).some(({ roll }) => roll.by === 'hand'))).toBeGreaterThan(5);
    expect(count(({ state }) => state.scenes.length > 1)).toBeGreaterThan(5);
  });

  test('a correction that changes nothing changes nothing, before saving and after', { timeout }, () => {
    const property = fc.property(story, fc.nat(), ({ campaign }, pick) => {
      for (const each of [campaign, readSave(writeSave(campaign)).campaign]) expectNothingChanged(each, pick);
    });
    fc.assert(property, { numRuns });
  });

  test('a corrected campaign equals one played that way with the same dice', { timeout }, () => {
    const property = fc.property(story, fc.nat(), edits, ({ start, campaign }, pick, edit) => {
      const { index, pending, after } = correct(campaign, pick, edit) ?? fc.pre(false);
      const entries = entriesOf(after);
      // Played afresh, copies and maps would be numbered afresh. A correction lets each keep its own name.
      const isMaker = ({ do: name }) => ['copy', 'remove', 'add-map'].includes(name);
      fc.pre(![edit.insert ?? edit.replace ?? {}, entriesOf(campaign)[index].command].some(isMaker));
      // A correction takes a march past what would now stop it, which no one command can do afresh.
      const passesAStop = ({ command, events, to }) =>
        command.do === 'march' && events.some((event) => event.at < to && stopsWait(event, command));
      fc.pre(!entries.some(passesAStop));
      const fresh = playedAfresh(start, entries);
      // So would a crowd be given its squares afresh, where a correction leaves each on its own.
      fc.pre(fresh.isPlacedAlike);
      expect(storyOf(after.state)).toEqual(storyOf(fresh.state));
      expect(withoutOrigin(entries.flatMap(({ events }) => events))).toEqual(withoutOrigin(fresh.events));
      if (pending.dropped.length === 0 && after.state.clock === campaign.state.clock) {
        const later = entriesOf(campaign)
          .slice(index + 1)
          .filter(({ wait }) => wait?.part !== 'end');
        const kept = entries.filter(({ wait }) => wait?.part !== 'end');
        expect(kept.slice(kept.length - later.length).map(({ command }) => command)).toEqual(
          later.map(({ command }) => command),
        );
      }
      const undone = play(after, { type: 'undo' });
      expect([undone.state, entriesOf(undone)]).toEqual([campaign.state, entriesOf(campaign)]);
      expect(contentsOf(readSave(writeSave(undone)).campaign)).toEqual(contentsOf(undone));
      expect(play(readSave(writeSave(undone)).campaign, { type: 'redo' }).state).toEqual(after.state);
    });
    fc.assert(property, { numRuns });
  });

  test('the clock and each untouched die stay put', { timeout }, () => {
    const property = fc.property(story, fc.nat(), edits, ({ campaign }, pick, edit) => {
      const { index, changed, pending, after } = correct(campaign, pick, edit) ?? fc.pre(false);
      const old = entriesOf(campaign)[index];
      const touchesAWait =
        [edit.insert, edit.replace].some((command) => command?.do === 'wait') ||
        ('replace' in edit && old.to > old.from);
      const hasMoved = after.state.clock !== campaign.state.clock;
      expect(pending.notes.some((note) => note.startsWith('The clock moves'))).toBe(hasMoved);
      if (touchesAWait) return;
      const waits = (each) => entriesOf(each).flatMap(({ from, to }) => (to > from ? [[from, to]] : []));
      expect([hasMoved, waits(after)]).toEqual([false, waits(campaign)]);
      // Each old entry is paired with the next new one that does the same thing at the same moment.
      const news = entriesOf(after).slice(index + ('insert' in edit || edit.replace || edit.swap ? 1 : 0));
      for (const was of entriesOf(campaign).slice(index + ('replace' in edit || edit.swap ? 1 : 0))) {
        if (JSON.stringify([news[0]?.from, news[0]?.command]) !== JSON.stringify([was.from, was.command])) {
          if (news[0]?.from === was.from && news[0].command.do === was.command.do) break;
          continue;
        }
        const before = new Map(numberedRolls(was.events).map(({ die, roll }) => [dieKey(die), roll]));
        if (changed && was === old) before.delete(dieKey(changed.die));
        for (const { die, roll } of numberedRolls(news.shift().events))
          if (before.has(dieKey(die))) expect(roll).toEqual(before.get(dieKey(die)));
      }
    });
    fc.assert(property, { numRuns });
  });

  test('two tabs end with one story, in which each door is the one that was meant', { timeout }, async () => {
    stubBrowser();
    const late = fc.constantFrom({ type: 'undo' }, { type: 'correct', index: 1, replace: null });
    const turns = fc.array(
      fc.tuple(fc.nat(1), fc.oneof({ weight: 6, arbitrary: storyMoves(system) }, late), fc.nat(3)),
      { minLength: 10, maxLength: 30 },
    );
    const property = fc.asyncProperty(turns, fc.nat(), async (list, pick) => {
      const backend = folderBackend();
      const first = await libraryOn(backend).create(troubledParty(system).state);
      const tabs = [first, await libraryOn(backend).open(first.id)];
      const finishRolls = (tab) => {
        for (let open = tab.snapshot().campaign.pending; open; open = tab.snapshot().campaign.pending) {
          const intent = open.asks.length > 0 ? typedFor(open.asks[0]) : APPLY;
          // A later step of a sequence may be refused only once the dice of an earlier one are in.
          if (!unlessRefused(() => [tab.send(intent)])) tab.send({ type: 'cancel' });
        }
      };
      // An action that is played again on top of the other tab's may need dice that it did not before.
      const catchUp = async () => {
        do {
          tabs.forEach(finishRolls);
          await settled();
        } while (
          tabs.some((tab) => tab.snapshot().campaign.pending || tab.snapshot().saving.status === 'saving')
        );
      };
      const meant = new Set();
      for (const [nth, move, lag] of list) {
        const tab = tabs[nth];
        const now = () => tab.snapshot().campaign;
        const intent = intentOf(now(), move);
        const scene = now().state.scenes.find(({ id }) => id === now().state.shown);
        if (typeof intent.command?.door === 'number')
          meant.add(`${intent.command.do} ${scene?.id} ${scene?.map.doors[intent.command.door]?.id}`);
        unlessRefused(() => tab.send(intent));
        finishRolls(tab);
        if (lag === 0) await catchUp();
      }
      await catchUp();
      const { campaign } = backend.data.folderOf(first.id).read();
      for (const tab of tabs) expect(contentsOf(tab.snapshot().campaign)).toEqual(contentsOf(campaign));
      for (const { command } of entriesOf(campaign))
        if (typeof command.door === 'string')
          expect(meant).toContain(`${command.do} ${command.map} ${command.door}`);
      if (campaign.timeline) expectNothingChanged(campaign, pick);
    });
    await fc.assert(property, { numRuns: Math.ceil(numRuns / 6) });
  });
});
