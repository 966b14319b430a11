import { mkdirSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { enfilade, inScratchFolder, write } from '../call.fixture.ts';
import { findPlugins } from './plugin-sources.ts';

inScratchFolder();

function put(files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(file), { recursive: true });
    write(file, typeof content === 'string' ? content : JSON.stringify(content));
  }
}

const found = (given) => relative('.', findPlugins([given], {})[0].file);

test.each([
  ['exports', { exports: './out/a.js' }],
  ['exports for import alone', { exports: { '.': { types: './a.d.ts', import: './out/a.js' } } }],
  ['exports for require alone', { exports: { require: './out/a.js' } }],
  ['main', { main: 'out/a' }],
])('a package that has %s is found by its name and by its folder', (_, manifest) => {
  put({ 'node_modules/flak/package.json': manifest, 'node_modules/flak/out/a.js': '' });
  put({ 'node_modules/flak.js': '' });
  for (const given of ['flak', 'node_modules/flak', './node_modules/flak/'])
    expect(found(given)).toBe('node_modules/flak/out/a.js');
});

test("a scoped package's subpath is found, and named without any folder", () => {
  const manifest = { name: '@club/rules', exports: { './*': './out/*.js' } };
  put({ 'node_modules/@club/rules/package.json': manifest });
  put({ 'node_modules/@club/rules/out/flak.js': '' });
  expect(findPlugins(['@club/rules/flak'], {})).toMatchObject([{ name: '@club/rules/flak' }]);
  expect(found('@club/rules/flak')).toBe('node_modules/@club/rules/out/flak.js');
});

test('a file wins over a package of its name, and a folder that is no package does not', () => {
  for (const name of ['flak.js', 'mines'])
    put({ [`node_modules/${name}/package.json`]: {}, [`node_modules/${name}/index.js`]: '' });
  put({ 'flak.js': '', 'mines/battle.yaml': '' });
  expect([found('flak.js'), found('mines')]).toEqual(['flak.js', 'node_modules/mines/index.js']);
});

test('a plugin that is named twice is found once, as --plugin names it', () => {
  put({ 'a.ts': '', 'b.ts': '' });
  const env = { ENFILADE_PLUGINS: ` ${resolve('a.ts')} , ${resolve('b.ts')},` };
  expect(findPlugins(['a.ts', './a.ts'], env)).toEqual([
    { file: 'a.ts', name: 'a.ts', standby: false },
    { file: resolve('b.ts'), name: 'b.ts', standby: true },
  ]);
});

test.each([
  ['absent', /^absent: There is no such file, folder or package.*install the package "absent"/],
  ['./absent', /^\.\/absent: There is no such file\./],
  ['plain', /^plain: This folder has no package\.json/],
  ['unbuilt', /package\.json: This package has no file \.\/dist\/a\.js.*npm run build/],
  ['unbuilt/more', /does not export "\.\/more"\. Name one of \., \.\/b\./],
  ['torn', /^torn.package\.json: This cannot be read as JSON/],
  ['', /must not be empty/],
])('--plugin "%s" is refused with its cause', async (given, message) => {
  const exports = { '.': './dist/a.js', './b': './dist/b.js' };
  put({ 'node_modules/unbuilt/package.json': { exports }, 'plain/a.ts': '' });
  put({ 'torn/package.json': '{' });
  expect(await enfilade(['rules', '--plugin', given])).toMatchObject({
    code: 2,
    err: expect.stringMatching(message),
  });
});

test.each(['flak', 'flak.ts', './flak.ts', 'mines', '.', 'zod/../../flak.ts'])(
  'ENFILADE_PLUGINS does not look for %s in the current folder',
  async (ENFILADE_PLUGINS) => {
    for (const folder of ['.', 'node_modules/flak', 'mines'])
      put({ [`${folder}/package.json`]: {}, [`${folder}/index.js`]: '' });
    put({ 'flak.ts': '' });
    expect(await enfilade('rules', { env: { ENFILADE_PLUGINS } })).toMatchObject({
      code: 2,
      err: expect.stringMatching(/is no absolute path, and no package.*\nENFILADE_PLUGINS names/),
    });
  },
);
