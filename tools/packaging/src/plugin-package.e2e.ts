import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  checkout,
  install,
  pack,
  packCheckout,
  run,
  scratchFolder,
  tool,
} from './consumer.fixture.ts';

const scratch = scratchFolder();
const [source, app] = [join(scratch, 'flak'), join(scratch, 'app')];
const main = join(app, 'node_modules/enfilade/dist/apps/cli/src/main.js');
const enfilade = (words) => run(app, 'npx', '--no', 'enfilade', ...words.split(' '));

/** A second module of the package, with an order and a field of its own. */
const FLARES = `import { VesselForm } from 'enfilade/combat';
import { defineFields, defineOrder, defineRule } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { energy } from 'enfilade/rules/energy';
import { movement } from 'enfilade/rules/movement';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import * as z from 'enfilade/zod';
export const flares = defineRule({
  id: 'flares',
  version: '1',
  requires: [impulse, energy, seekingWeapons, movement.with({})],
  defines: [
    defineOrder('flare', { schema: z.strictObject({ ship: z.string() }) }),
    defineFields(VesselForm, { flares: z.int().default(0) }),
  ],
  rules: () => [],
});`;

beforeAll(() => {
  const tarball = packCheckout(scratch);
  run(
    scratch,
    'node',
    join(checkout, 'dist/apps/cli/src/main.js'),
    'new-rule',
    'flak',
    '--package',
  );
  writeFileSync(join(source, 'src/flares.ts'), FLARES);
  const manifest = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  manifest.exports['./flares'] = './dist/flares.js';
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  run(source, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', '-D', tarball);
  install(app, tarball, pack(source, scratch));
}, 600_000);

test('a new package passes its own test, and is packed without it', () => {
  expect(run(source, 'npm', 'test')).toContain('5 passed, 0 failed');
  expect(readdirSync(join(app, 'node_modules/flak/dist')).sort()).toEqual([
    'flak.d.ts',
    'flak.js',
    'flares.d.ts',
    'flares.js',
  ]);
});

test.each(['flak', 'flares'])('the declaration of %s is short', (name) => {
  const declaration = readFileSync(join(source, `dist/${name}.d.ts`), 'utf8');
  expect(declaration.split('\n').length).toBeLessThan(20);
});

test("its users' orders and fields are typed: its own, and those of what it requires", () => {
  const program = `import { createBattle, type OrderInput, type SetupInput } from 'enfilade/engine';
  import flak from 'flak';
  import { flares } from 'flak/flares';
  const battle = createBattle({ rules: [flak.with({ threshold: 5 })], ships: [] });
  battle.send('fire', { ship: 'a', target: 'b', weapons: ['gun'] });
  // @ts-expect-error
  battle.send('fire', { ship: 1 });
  // @ts-expect-error
  flak.with({ threshold: 'low' });
  export const flare: OrderInput<typeof flares, 'flare'> = { ship: 'a' };
  // @ts-expect-error
  export const wrong: OrderInput<typeof flares, 'flare'> = { ship: 1 };
  type Ship = NonNullable<SetupInput<typeof flares>['ships']>[number];
  export const some: Ship['flares'] = 2;
  // @ts-expect-error
  export const many: Ship['flares'] = 'many';`;
  writeFileSync(join(app, 'use.ts'), program);
  const flags = '--noEmit --strict --module nodenext --target es2023 use.ts';
  expect(run(app, tool('tsc'), ...flags.split(' '))).toBe('');
}, 120_000);

test('another project loads it by name: to play, to verify, in threads and in the page', () => {
  const battle = 'node_modules/flak/flak.yaml --plugin flak';
  expect(enfilade(`run ${battle} --log a.jsonl --view a.html`)).toContain('+2 point blank');
  expect(enfilade('verify a.jsonl --plugin flak')).toContain('is verified');
  expect(readFileSync(join(app, 'a.html'), 'utf8')).toContain('enfiladePlugins={files:["flak"]');
  const odds = JSON.parse(enfilade(`odds ${battle} --auto --trials 4 --workers 2 --json`));
  expect(odds.trials).toBe(4);
}, 120_000);

test('ENFILADE_PLUGINS finds it beside enfilade, from any folder', () => {
  const call = ['node', main, 'run', join(source, 'flak.yaml')];
  expect(run(tmpdir(), 'env', 'ENFILADE_PLUGINS=flak', ...call)).toContain('+2 point blank');
});
