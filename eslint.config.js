import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Lowest first. A layer imports only from itself and the layers before it. */
const layers = [
  'src/game',
  'content/tables',
  'src/rulebook',
  'src/fairness',
  'src/party',
  'src/views',
  'src/browser',
  'src/islands',
  'src/components',
  'src/layouts',
  'src/pages',
];

const oneWayImports = layers.slice(0, -1).map((layer, index) => ({
  files: [`${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: layers.slice(index + 1).map((above) => ({
          regex: `^(\\.\\./)+(src/|content/)?${above.split('/')[1]}/`,
          message: `${layer} may not import from ${above}. See docs/architecture.md.`,
        })),
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '.astro'] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,content,scripts}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  oneWayImports,
  {
    files: ['src/{game,fairness}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'crypto', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
