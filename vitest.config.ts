import { defineConfig } from 'vitest/config';

/** Tests that need a real toolchain or a download. `--mode slow` runs these, and no others. */
const SLOW = 'packages/*/test/slow/**/*.test.ts';
const NO_TESTS = ['**/fixtures/**', '**/node_modules/**'];

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'slow'
      ? { include: [SLOW], exclude: NO_TESTS, testTimeout: 600_000, hookTimeout: 600_000 }
      : {
          include: ['packages/*/test/**/*.test.ts'],
          exclude: [...NO_TESTS, SLOW],
          testTimeout: 60_000,
        }),
    // Tests change the working folder, which a thread cannot do.
    pool: 'forks',
    maxWorkers: '100%',
    unstubEnvs: true,
    coverage: { include: ['packages/*/src/**/*.{ts,js}'], reporter: ['json'] },
  },
}));
