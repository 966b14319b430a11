import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { checkout, installedProject, run, tool } from './consumer.fixture.ts';

const app = installedProject();

describe('a browser bundle of the engine, a ruleset and one rule', () => {
  const KILOBYTES = { span: 90, impulse: 125 };
  /** The rules that need `impulse`, and the other rules whose code each imports. */
  const UNDER_IMPULSE = {
    boarding: ['energy', 'movement'],
    energy: ['movement'],
    manoeuvres: ['energy', 'movement'],
    movement: [],
    'reserve-power': ['energy', 'movement'],
    'seeking-weapons': ['movement'],
    shuttles: ['energy', 'movement', 'seeking-weapons'],
    'super-aegis': [],
    tractors: ['energy', 'movement', 'seeking-weapons'],
  };

  test.each(readdirSync(join(checkout, 'packages/rules')))(
    'with %s holds only what that requires, and no Node built-in, within its budget',
    (id) => {
      const ruleset = id in UNDER_IMPULSE ? 'impulse' : 'span';
      const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      const script = `
      import { createBattle, loadBattle } from 'enfilade/engine';
      import { ${name} } from 'enfilade/rules/${id}';
      import { ${ruleset} } from 'enfilade/rulesets/${ruleset}';
      globalThis.host = { createBattle, loadBattle, rules: [${ruleset}, ${name}] };`;
      writeFileSync(join(app, 'index.html'), `<script type="module">${script}</script>`);
      run(
        app,
        'env',
        'NODE_ENV=production',
        tool('vite'),
        'build',
        '--sourcemap',
        '--outDir',
        'site',
      );
      const read = (ending) => {
        const file = readdirSync(join(app, 'site/assets')).find((each) => each.endsWith(ending));
        return readFileSync(join(app, 'site/assets', file), 'utf8');
      };
      const { sources } = JSON.parse(read('.js.map'));
      const modules = sources.flatMap(
        (path) => /packages\/(?:rules|rulesets)\/([^/]+)/.exec(path)?.[1] ?? [],
      );

      expect(new Set(modules)).toEqual(new Set([ruleset, id, ...(UNDER_IMPULSE[id] ?? [])]));
      expect(read('.js')).not.toMatch(/["'`]node:/);
      expect(sources.filter((path) => path.includes('browser-external'))).toEqual([]);
      expect(gzipSync(read('.js')).length).toBeLessThan(KILOBYTES[ruleset] * 1000);
    },
  );
});

describe('the text that only the author of a plugin reads', () => {
  const PROGRAM = `
    import { MayFire, Fire } from 'enfilade/combat';
    import { createBattle, defineRule, describeSchema, modify } from 'enfilade/engine';
    import { GunneryTn, span } from 'enfilade/rulesets/span';
    const weapons = [{ id: 'gun', type: 'laser', mount: 'turret', damage: 4, range: [4, 8, 12] }];
    const ships = ['blue', 'red'].map((id, y) => ({ id, side: id, at: [0, y], initiative: 1, gunnery: 20, hull: 9, weapons }));
    const start = (...more) => createBattle({ rules: [span, ...more], ships });
    const shot = { ship: 'blue', target: 'red', weapons: 'all' };
    const flak = defineRule({ id: 'flak', version: '1.0.0', rules: () => [modify(GunneryTn, () => 2)] });
    const battle = createBattle({ rules: [span], ships, seed: 'hmac-sha256:' + '0'.repeat(32) });
    const { events } = battle.send('fire', shot);
    let malformed;
    try { start({ ...flak, version: 1 }); } catch (error) { malformed = error.message; }
    console.log(JSON.stringify({
      authors: { about: MayFire.about, fault: start(flak).send('fire', shot).message, malformed },
      players: [Fire.about, span.about, describeSchema(battle.rulebook.setup), events.map((event) => battle.tell(event)), battle.send('fire', shot), battle.save()],
    }));`;
  const inNode = (file, mode) =>
    JSON.parse(run(app, 'env', `NODE_ENV=${mode}`, process.execPath, file));

  function bundled(mode) {
    run(app, 'env', `NODE_ENV=${mode}`, tool('vite'), 'build', '--outDir', mode);
    const [file] = readdirSync(join(app, mode, 'assets'));
    return inNode(join(mode, 'assets', file), mode);
  }

  beforeAll(() => {
    writeFileSync(join(app, 'main.js'), PROGRAM);
    writeFileSync(join(app, 'index.html'), '<script type="module" src="main.js"></script>');
    writeFileSync(
      join(app, 'vite.config.js'),
      'export default { build: { modulePreload: false } }',
    );
  });

  test('is whole in Node, even in production, and in a development bundle', () => {
    const whole = inNode('main.js', 'production');
    expect(whole.authors).toEqual({
      about: expect.stringContaining('Whether one weapon may fire'),
      fault: expect.stringContaining('flak modified "gunnery-tn" with 2. Give { amount, reason }'),
      malformed: 'rules[1]: flak has no version. Give one, as "1.0.0".',
    });
    expect(bundled('development')).toEqual(whole);
  });

  test('is all that a production bundle lacks, and a fault there names its plugin', () => {
    expect(bundled('production')).toEqual({
      authors: {
        about: '',
        fault: 'flak made a mistake, which a development build describes.',
        malformed: 'rules[1]: flak is malformed, and a development build says how.',
      },
      players: inNode('main.js', 'production').players,
    });
  });
});
