import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fire, inScratchFolder, read, scenario, write } from '../src/call.fixture.ts';
import { serve } from './serve.fixture.ts';
import { ended, startWith } from './spawn.fixture.ts';

inScratchFolder();

const ruleOf = (id, amount = 1) => `import { defineRule, modify } from 'enfilade/engine';
import { GunneryTn, span } from 'enfilade/rulesets/span';
export default defineRule({ id: '${id}', version: '1', requires: [span],
  rules: () => [modify(GunneryTn, () => ({ amount: ${amount}, reason: 'the text of ${id}' }))] });`;

const naming = (...files) => ({ ENFILADE_PLUGINS: files.map((file) => resolve(file)).join() });
const enfilade = (call, ...standby) => ended(startWith(naming(...standby), call));

beforeEach(() => {
  // It does not say that it needs `enfilade`, and is given the command line's own all the same.
  mkdirSync('node_modules/@club/zeal', { recursive: true });
  const manifest = { name: '@club/zeal', type: 'module', exports: { import: './a.js' } };
  write('node_modules/@club/zeal/package.json', JSON.stringify(manifest));
  write('node_modules/@club/zeal/a.js', ruleOf('zeal'));
  write('idle.ts', ruleOf('idle'));
  scenario([fire('wren', 14)], { rules: ['zeal'] });
});

const holds = (page) => ['zeal', 'idle'].filter((id) => page.includes(`the text of ${id}`));
const hullAfter = ({ out }) => JSON.parse(out).ships.skua.hull;

test('a package plays by its name, and goes into the page under it', async () => {
  const played = await enfilade('run battle.yaml --plugin @club/zeal --view a.html --json');
  // TN 18 + 1 gives 5 degrees, and armor stops 10.
  expect(hullAfter(played)).toBe(40 - (5 * 5 - 10));
  expect(read('a.html')).toContain('enfiladePlugins={files:["@club/zeal"]');
  expect(read('a.html')).not.toContain(process.cwd());
});

test("no command overwrites a package's code", async () => {
  const call = 'view --plugin @club/zeal --out node_modules/@club/zeal/a.js --force';
  expect((await enfilade(call)).err).toContain('This is an input of this very command');
});

test('of ENFILADE_PLUGINS, one that the battle does not name gives no warning and enters no page', async () => {
  const standby = ['node_modules/@club/zeal', 'idle.ts'];
  const played = await enfilade('run battle.yaml --log a.jsonl --view a.html', ...standby);
  expect(played).toMatchObject({ code: 0, err: '', out: expect.not.stringContaining('--plugin') });
  await enfilade('view a.jsonl --out b.html', ...standby);
  await enfilade('view --out c.html', ...standby);
  expect(['a', 'b', 'c'].map((name) => holds(read(`${name}.html`)))).toEqual([
    ['zeal'],
    ['zeal'],
    [],
  ]);
}, 120_000);

test('--plugin stands in for the same module of ENFILADE_PLUGINS', async () => {
  write('draft.ts', ruleOf('zeal', 2));
  const call = 'run battle.yaml --plugin draft.ts --view a.html --json';
  expect(hullAfter(await enfilade(call, 'node_modules/@club/zeal'))).toBe(40 - (5 * 6 - 10));
  expect(read('a.html')).toContain('enfiladePlugins={files:["draft.ts"]');
});

test('one of ENFILADE_PLUGINS that fails to load says why it was loaded', async () => {
  write('bad.ts', 'export default (;');
  const { code, err } = await enfilade('rules', 'bad.ts');
  expect([code, err]).toEqual([2, expect.stringMatching(/bad\.ts:1: .*\nENFILADE_PLUGINS names/)]);
});

test('each served battle has a page with the plugins that it names, after a restart too', async () => {
  const env = naming('node_modules/@club/zeal', 'idle.ts');
  const first = await serve('battle.yaml --dir kept', env);
  await first.stop();
  scenario([], { rules: ['span'] });
  const second = await serve('battle.yaml --dir kept', env);
  const pageOf = async (id) => holds(await (await fetch(`${second.url}/play/${id}`)).text());
  expect(await Promise.all([first.id, second.id, 'unknown'].map(pageOf))).toEqual([
    ['zeal'],
    [],
    [],
  ]);
  expect(second.err()).toBe('');
}, 120_000);
