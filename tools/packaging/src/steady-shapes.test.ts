import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

// The build's scripts are ES modules, so they are run in a process of their own.
const COMPARE = `
  import { rewritten } from './rewrite-built.js';
  import { steadyShapes } from './steady-shapes.js';
  const results = process.argv.slice(1).map((code) => eval(rewritten('a.js', code, steadyShapes)));
  console.log(JSON.stringify(results));
`;

test('an object literal means the same once it is rewritten', () => {
  const meanings = {
    'JSON.stringify({ ...{ a: 1, b: 2 }, c: (3), a: 4 })': '{"a":4,"b":2,"c":3}',
    '({ ...{ a: 1 }, get b() { return this.a; } }).b': 1,
    '({ ...{ a: 1 }, __proto__: { b: 2 } }).b': 2,
    '({ ...{ a: 1 }, "__proto__": { b: 3 } }).b': 3,
    '({ __proto__: { b: 4 }, ...{ a: 1 }, c() { return super.b; } }).c()': 4,
  };
  const args = ['--input-type=module', '-e', COMPARE, ...Object.keys(meanings)];
  const printed = execFileSync(process.execPath, args, { cwd: resolve(__dirname, '..') });
  expect(JSON.parse(printed)).toEqual(Object.values(meanings));
});
