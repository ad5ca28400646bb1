import { expect, test } from 'vitest';
import { finished } from '../base/pausing.ts';
import { newState } from '../campaign/state.ts';
import { writingLogMarkdown } from './log-markdown.ts';

const logMarkdown = (...args) => finished(writingLogMarkdown(...args));

test('names stay text in the Markdown log', () => {
  const events = [{ type: 'wake', system: 'under', at: 6, name: '1. <b>[x](y)\n# *Z*' }];
  const entry = { from: 0, to: 6, command: { do: 'wait', for: '1 round' }, events, delta: {} };
  expect(logMarkdown(newState({ rules: 'under', seed: 1, name: 'Mine' }), [entry])).toBe(
    '# Mine\n\n## One round (Day 1, 06:00:06)\n\n- 1\\. \\<b\\>\\[x\\](y) \\# \\*Z\\* wakes up.\n',
  );
});

test('holds nothing that a terminal would obey, or that turns text round', () => {
  const state = { name: 'A\u001bc\u202eB\u009b', rules: {} };
  expect(logMarkdown(state, [])).toBe('# A\ufffdc\ufffdB\ufffd\n');
});
