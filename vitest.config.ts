import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    // Generous, so that a busy machine fails nothing: speed belongs to the benchmark.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
