import { afterAll, expect, vi } from 'vitest';
import { allRuleSets, isShipped } from '../../src/rules/registry.ts';

// Test files that share their modules must leave them as they found them.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  const added = allRuleSets().flatMap(({ id }) => (isShipped(id) ? [] : id));
  expect(added, 'a file that registers a game belongs in APART, in vitest.config.ts').toEqual([]);
});
