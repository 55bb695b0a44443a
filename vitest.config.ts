import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 240_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    // Browser tests spend much of their time waiting, so even two cores can run two at once.
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...patient } },
      {
        test: {
          name: 'site',
          include: ['tests/{browser,pdf}/**/*.test.ts'],
          globalSetup: 'tests/support/build-once.ts',
          expect: { poll: { timeout: 15_000 } },
          ...patient,
        },
      },
      {
        test: {
          name: 'command',
          include: ['tests/command/**/*.test.ts'],
          expect: { poll: { timeout: 60_000 } },
          ...patient,
        },
      },
    ],
  },
});
