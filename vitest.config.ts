import { defineConfig } from 'vitest/config';

/** Files here register games, mock Node's modules or leave sessions open, so each has a process to itself. */
const APART = ['tests/**/*.test.ts', 'src/{app/storage,conformance,odds,routes,server}/**/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    // Generous, so that a busy machine fails nothing: speed belongs to the benchmark.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      {
        extends: true,
        test: {
          name: 'together',
          include: ['src/**/*.test.ts'],
          exclude: APART,
          // Loading the engine takes longer than most files take to run.
          isolate: false,
          setupFiles: ['tests/support/shared-modules.ts'],
        },
      },
    ],
  },
});
