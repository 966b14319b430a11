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
  moduleNameMapper: {
    ...moduleNameMapper,
    // Each test file loads its modules afresh. These spare it some 280 files.
    '^rxjs$': '<rootDir>/node_modules/rxjs/dist/bundles/rxjs.umd.js',
    '^\\.\\./locales/index\\.cjs$': '<rootDir>/node_modules/zod/v4/locales/en.cjs',
  },
  // In jest's sandbox each read of a global goes through a proxy. These are handed to modules instead.
  // prettier-ignore
  sandboxInjectedGlobals: [
    'Array', 'BigInt', 'Boolean', 'Error', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object',
    'Promise', 'Proxy', 'Reflect', 'RegExp', 'Set', 'String', 'Symbol', 'WeakMap', 'WeakSet',
  ],
  transform: {
    '\\.m?[jt]sx?$': [
      '<rootDir>/tools/packaging/test-transform.js',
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
    '/node_modules/(?!@noble|leven/|preact/|string-width|wrap-ansi|ansi-styles|strip-ansi|ansi-regex|get-east-asian-width)',
    '<rootDir>/dist/',
  ],
};
