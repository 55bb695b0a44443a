import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [{ test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...patient } }],
  },
});
