import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { readCachedProjectGraph } from '@nx/devkit';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** A project imports only from the layers before its own. */
const layers = [
  'event-log',
  'reducer',
  'engine',
  'combat',
  'mechanic',
  'ruleset',
  'rule',
  'scenario',
  'odds',
  'app',
].map((name) => `layer:${name}`);

const depConstraints = [
  ...layers.map((sourceTag, at) => ({ sourceTag, onlyDependOnLibsWithTags: layers.slice(0, at) })),
  { sourceTag: 'layer:testing', onlyDependOnLibsWithTags: layers.slice(0, 4) },
  { sourceTag: 'layer:user', onlyDependOnLibsWithTags: ['*'] },
];

// This throws outside Nx, where the boundary rule would be skipped in silence.
const projects = Object.keys(readCachedProjectGraph().nodes);

// A test may load any module, so the project graph has cycles that the sources do not.
const boundaries = (constraints) => [
  'error',
  {
    depConstraints: constraints,
    ignoredCircularDependencies: projects.map((name) => [name, `!${name}`]),
  },
];

const tests = ['**/*.test.ts', '**/*.fixture.ts', '**/*.e2e.ts', '**/*.spec.ts'];

export default defineConfig(
  { ignores: ['**/dist', '**/node_modules', '.nx', 'battles'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries(depConstraints),
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-invalid-void-type': 'off',
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { URL: 'readonly', console: 'readonly', process: 'readonly' } },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Libraries run in a browser, and give the same bytes everywhere.
    files: ['packages/**/*.ts'],
    ignores: [...tests, 'packages/*/src/node.ts', 'packages/*/src/node/**'],
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'Date', 'Intl', 'process', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { property: 'localeCompare' },
        { property: 'toLocaleString' },
      ],
    },
  },
  {
    files: tests,
    rules: {
      '@nx/enforce-module-boundaries': boundaries([
        { sourceTag: '*', onlyDependOnLibsWithTags: ['*'] },
      ]),
    },
  },
);
