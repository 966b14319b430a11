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
  'orders',
  'captains',
  'mechanic',
  'ruleset',
  'rule',
  'scenario',
  'odds',
  'client',
  'host',
  'postgres',
  'app',
].map((name) => `layer:${name}`);

/** What each layer may import, given what it may besides the layers before it. */
const boundaries = (besides, allow = []) => [
  'error',
  {
    allow,
    depConstraints: [
      ...layers.map((sourceTag, at) => ({
        sourceTag,
        onlyDependOnLibsWithTags: [...layers.slice(0, at), ...besides(sourceTag)],
      })),
      {
        sourceTag: 'layer:testing',
        onlyDependOnLibsWithTags: layers.slice(0, layers.indexOf('layer:mechanic')),
      },
      { sourceTag: 'layer:user', onlyDependOnLibsWithTags: ['*'] },
    ],
  },
];

// This throws outside Nx, where the boundary rule would be skipped in silence.
readCachedProjectGraph();

const tests = ['**/*.test.ts', '**/*.fixture.ts', '**/*.e2e.ts', '**/*.spec.ts'];

export default defineConfig(
  { ignores: ['**/dist', '**/node_modules', '.nx', 'battles'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      // A rule may import those that it requires. A test in tests/modules holds it to them.
      '@nx/enforce-module-boundaries': boundaries((own) => (own === 'layer:rule' ? [own] : [])),
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/no-require-imports': ['error', { allowAsImport: true }],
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
    ignores: [...tests, 'packages/*/src/node.ts', 'packages/*/src/node/**', 'packages/postgres/**'],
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
    // Our modules use only what homebrew can, and so do the examples that users copy.
    files: ['packages/{mechanics,rulesets,rules}/**', 'examples/**', 'apps/cli/scaffold/**'].map(
      (folder) => `${folder}/*.ts`,
    ),
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal.source[value=/^#internal/]',
          message: 'Homebrew cannot import #internal. If a rule needs this, export it publicly.',
        },
      ],
    },
  },
  {
    // The page knows rules only by what they say of themselves, so homebrew works as ours do.
    files: ['apps/viewer/src/**/*.{ts,tsx}'],
    ignores: [...tests, 'apps/viewer/src/at-hand.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [{ name: 'enfilade/scenario', importNames: ['builtInRules'] }],
          patterns: ['enfilade/rules/*', 'enfilade/mechanics/*', 'enfilade/rulesets/*'],
        },
      ],
    },
  },
  {
    // A test that needs a later layer, or would close a cycle, belongs in tests/modules.
    // It may also play with the example rules, which have no package name.
    files: tests,
    rules: {
      '@nx/enforce-module-boundaries': boundaries(
        (own) => [own, 'layer:testing'],
        ['/examples/', '/serve.fixture', '/call.fixture', '/scripts/browsers'],
      ),
    },
  },
);
