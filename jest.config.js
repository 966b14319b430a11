import { readFileSync } from 'node:fs';

const base = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'));

/** Tests run on the sources, so each subpath maps to where tsc finds it. */
const moduleNameMapper = Object.fromEntries(
  Object.entries(base.compilerOptions.paths).map(([subpath, [source]]) => [
    `^${subpath.replace('*', '(.*)')}$`,
    source.replace('./', '<rootDir>/').replace('*', '$1'),
  ]),
);

export default {
  roots: ['packages', 'apps', 'examples', 'tests', 'tools'],
  testMatch: ['**/*.test.ts'],
  testTimeout: 60_000,
  moduleNameMapper,
  transform: {
    '\\.m?[jt]sx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          transform: { react: { runtime: 'automatic', importSource: 'preact' } },
        },
        module: { type: 'commonjs' },
      },
    ],
  },
  // These are published as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!@noble|preact/|string-width|wrap-ansi|ansi-styles|strip-ansi|ansi-regex|get-east-asian-width)',
    '<rootDir>/dist/',
  ],
};
