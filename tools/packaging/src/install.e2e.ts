import {
  copyFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../../apps/viewer/scripts/browsers.ts';
import { checkout, install, project, run, tool } from './consumer.fixture.ts';

const scratch = mkdtempSync(join(tmpdir(), 'enfilade-install-'));
const clone = join(scratch, 'clone');
const gitUrl = `git+file://${clone}#installed`;
let tarball;

const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const subpaths = Object.keys(manifest.exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .flatMap((subpath) =>
    subpath.endsWith('*')
      ? readdirSync(join(checkout, 'packages', subpath.slice(0, -1))).map((name) =>
          subpath.replace('*', name),
        )
      : subpath,
  )
  .map((subpath) => `enfilade${subpath.slice(1)}`);

beforeAll(() => {
  const packed = run(checkout, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  tarball = join(scratch, packed.trim().split('\n').at(-1));
  // A clone of its own has a branch to install from, even if the checkout's head is detached.
  run(scratch, 'git', 'clone', '--quiet', checkout, clone);
  run(clone, 'git', 'checkout', '--quiet', '-B', 'installed');
});

afterAll(() => rmSync(scratch, { recursive: true }));

test('publint finds nothing wrong with the package', () => {
  expect(run(scratch, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
});

test('its types resolve for every subpath', () => {
  const entrypoints = subpaths.map((subpath) => subpath.replace('enfilade', '.'));
  const checked = run(
    scratch,
    tool('attw'),
    tarball,
    '--profile',
    'esm-only',
    '--no-definitely-typed',
    '--entrypoints',
    ...entrypoints,
  );
  expect(checked).toContain('enfilade/rules/time-on-target');
}, 300_000);

describe.each([
  ['a tarball', () => tarball],
  ['a git URL', () => gitUrl],
])('installed from %s', (name, source) => {
  const app = join(scratch, name.replaceAll(' ', '-'));
  const node = (...args) => run(app, process.execPath, ...args);

  beforeAll(() => {
    install(app, source());
    for (const file of ['first-battle.ts', 'types.ts']) {
      copyFileSync(join(checkout, 'examples/embedding', file), join(app, file));
    }
  }, 600_000);

  test('the command line plays an example, and writes its page', () => {
    const enfilade = (...args) => run(app, 'npx', '--no', 'enfilade', ...args);
    enfilade('run', 'node_modules/enfilade/examples/five-rules.yaml', '--log', 'battle.jsonl');
    expect(JSON.parse(enfilade('verify', 'battle.jsonl', '--json')).status).toBe('verified');
    enfilade('view', 'battle.jsonl', '--out', 'battle.html');
    expect(readFileSync(join(app, 'battle.html'), 'utf8')).toContain('<script');
  });

  test('a new rule passes its own test', () => {
    run(app, 'npx', '--no', 'enfilade', 'new-rule', 'flak');
    expect(run(app, 'npx', '--no', 'enfilade', 'test', 'flak.test.ts')).toContain(
      '5 passed, 0 failed',
    );
  });

  test.each([
    ['import', 'module', '(await import(subpath))'],
    ['require', 'commonjs', 'require(subpath)'],
  ])('every subpath loads by %s', (_, type, load) => {
    const script = `for (const subpath of ${JSON.stringify(subpaths)}) if (Object.keys(${load}).length) console.log(subpath);`;
    expect(node('--input-type', type, '--eval', script).trim().split('\n')).toEqual(subpaths);
  });

  test('it compiles in strict TypeScript, where a wrong payload does not', () => {
    const imports = subpaths.map((subpath, n) => `export * as part${n} from '${subpath}';`);
    writeFileSync(join(app, 'all.ts'), imports.join('\n'));
    const options = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--outDir', 'out'];
    run(app, tool('tsc'), ...options, 'all.ts', 'types.ts', 'first-battle.ts');
    expect(node('out/first-battle.js')).toContain('The salvo lands as one');
  }, 120_000);
});

describe('in a project that has zod 3 and rxjs 6', () => {
  const OLD = ['zod@3.23.8', 'rxjs@6.6.7'];
  const managers = join(scratch, 'managers');
  const manager = (name) => join(managers, 'node_modules/.bin', name);
  const TSC = '--noEmit --strict --module nodenext --target es2023 --types node'.split(' ');
  const NODE_TYPES = ['--typeRoots', join(checkout, 'node_modules/@types')];

  beforeAll(() => install(managers, 'pnpm@12.31.0', '@yarnpkg/cli-dist@4.19.0'), 600_000);

  /** Follows the scaffold to a saved log, adds to that, writes its page, and gives what `new-rule` printed. */
  function followTheScaffold(app, ...launcher) {
    const enfilade = (words) => run(app, ...launcher, 'enfilade', ...words.split(' '));
    const printed = enfilade('new-rule flak');
    expect(enfilade('test flak.test.ts')).toContain('5 passed, 0 failed');
    expect(enfilade('run flak.yaml --plugin flak.ts --log a.jsonl')).toContain('+2 point blank');

    // The same rule, importing `zod` and `rxjs` by their own names. rxjs 6 has no `map` there.
    const rule = readFileSync(join(app, 'flak.ts'), 'utf8');
    const streams = "import { map } from 'rxjs';\nmap(String);\n";
    writeFileSync(join(app, 'direct.ts'), streams + rule.replace('enfilade/zod', 'zod'));
    writeFileSync(join(app, 'more.yaml'), '- end-round');
    enfilade('continue a.jsonl more.yaml --plugin direct.ts');
    expect(enfilade('verify a.jsonl --plugin direct.ts')).toMatch(/is verified.* 2 commands/);
    enfilade('view a.jsonl --plugin direct.ts --out a.html');
    expect(readFileSync(join(app, 'a.html'), 'utf8')).toContain(
      'enfiladePlugins={files:["direct.ts"]',
    );
    return printed;
  }

  test('the scaffold plays and compiles under npm', () => {
    const app = join(scratch, 'npm');
    install(app, tarball, ...OLD);
    followTheScaffold(app, 'npx', '--no');
    run(app, tool('tsc'), ...TSC, ...NODE_TYPES, 'flak.ts', 'flak.test.ts');
  }, 600_000);

  test('it plays and compiles under pnpm, from the tarball that npm packs of a git URL', () => {
    const app = project(join(scratch, 'pnpm'));
    const packed = run(app, 'npm', 'pack', '--prefer-offline', gitUrl).trim().split('\n').at(-1);
    run(app, manager('pnpm'), 'add', `./${packed}`, ...OLD);
    followTheScaffold(app, 'npx', '--no');
    run(app, tool('tsc'), ...TSC, ...NODE_TYPES, 'flak.ts', 'flak.test.ts');
  }, 600_000);

  test("it plays under Yarn Plug'n'Play, and the calls that it suggests are Yarn's", () => {
    const app = project(join(scratch, 'yarn'));
    const registry = run(app, 'npm', 'config', 'get', 'registry').trim();
    writeFileSync(join(app, '.yarnrc.yml'), `nodeLinker: pnp\nnpmRegistryServer: ${registry}`);
    run(app, manager('yarn'), 'add', `enfilade@${tarball}`, ...OLD);
    expect(followTheScaffold(app, manager('yarn'))).toContain('yarn enfilade test flak.test.ts');
  }, 600_000);
});

describe('a browser bundle of the engine, a ruleset and one rule', () => {
  const app = join(scratch, 'bundles');
  beforeAll(() => install(app, tarball), 600_000);
  const KILOBYTES = { span: 90, impulse: 120 };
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
  const app = join(scratch, 'author-text');
  const PROGRAM = `
    import { MayFire, Fire } from 'enfilade/combat';
    import { createBattle, defineRule, modify } from 'enfilade/engine';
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
      players: [Fire.about, span.about, events.map((event) => battle.tell(event)), battle.send('fire', shot), battle.save()],
    }));`;
  const inNode = (file, mode) =>
    JSON.parse(run(app, 'env', `NODE_ENV=${mode}`, process.execPath, file));

  function bundled(mode) {
    run(app, 'env', `NODE_ENV=${mode}`, tool('vite'), 'build', '--outDir', mode);
    const [file] = readdirSync(join(app, mode, 'assets'));
    return inNode(join(mode, 'assets', file), mode);
  }

  beforeAll(() => {
    install(app, tarball);
    writeFileSync(join(app, 'main.js'), PROGRAM);
    writeFileSync(join(app, 'index.html'), '<script type="module" src="main.js"></script>');
    writeFileSync(
      join(app, 'vite.config.js'),
      'export default { build: { modulePreload: false } }',
    );
  }, 600_000);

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

describe('the example app, copied into a project', () => {
  const app = join(scratch, 'example');
  const log = join(app, 'gannet.jsonl');
  let browser;
  let errors = [];

  beforeAll(async () => {
    install(app, tarball);
    cpSync(join(app, 'node_modules/enfilade/examples/app'), app, { recursive: true });
    run(app, 'env', 'NODE_ENV=production', tool('vite'), 'build');
    browser = await launchChromium();
  }, 600_000);
  afterAll(() => browser?.close());
  afterEach(() => expect(errors).toEqual([]));

  async function open() {
    const page = await browser.newPage();
    errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(app, 'dist', pathname) });
    });
    await page.goto('http://127.0.0.1/index.html?seed=gannet');
    return page;
  }

  const press = (page, name) => page.getByRole('button', { name }).click();
  const texts = (page, selector) => page.locator(selector).allTextContents();

  /** Saves the log, and gives its commands. */
  async function save(page) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
    await download.saveAs(log);
    const [, ...commands] = readFileSync(log, 'utf8').trim().split('\n');
    return commands.map((line) => JSON.parse(line));
  }

  test('it tells and draws a burst as the rules work it out, and shows a refusal', async () => {
    const page = await open();
    await page.addStyleTag({ content: '#shots path { animation: none }' });
    await page.getByLabel('burst').check();
    await press(page, 'Vigil fires');

    // Gunnery 20 at short range, less 2 for a burst. A hit is 2 a degree, at most 8, less AV 1.
    const [{ rolls }] = await save(page);
    expect(rolls.map(({ total }) => total <= 18)).toEqual([true, true]);
    const [first, second] = rolls.map(({ total }) => Math.min(8, 2 * Math.max(1, 18 - total)) - 1);
    const story = await texts(page, '#story li');
    expect(story[0]).toContain(`TN 18 (gunnery 20, −2 burst), rolls ${rolls[0].total}: a hit`);
    expect(story).toContain(`shrike loses ${first} hull, leaving ${12 - first}.`);
    expect(await texts(page, '#ships .red')).toEqual([
      `shrike hull ${12 - first - second}`,
      'gannet hull 60',
    ]);
    expect(await page.innerHTML('#shots')).toBe(
      '<path d="M2,-9 L-3,-5" class="hit"></path>'.repeat(2),
    );

    await press(page, 'Vigil fires');
    expect(await page.textContent('#notice')).toContain('(span 6)');
    expect(await save(page)).toHaveLength(1);
  });

  test('it plays a captain to the end, saves a log that verifies, and replays that', async () => {
    const page = await open();
    await press(page, 'Both');
    await page.getByLabel('Target').selectOption('gannet');
    for (let round = 1; round <= 6; round++) {
      expect(await page.textContent('#clock')).toBe(`Round ${round}`);
      await press(page, 'End the Round');
    }
    // Gannet was never fired on, and so has met its goal.
    expect(await page.textContent('#clock')).toBe('Victory for red');
    const story = await texts(page, '#story li');
    expect(story.join('\n')).toContain('beacon may fire 1 of its 3 fixed weapons');

    const commands = await save(page);
    expect(commands[0]).toMatchObject({ order: 'salvo', side: 'blue' });
    expect(commands).toContainEqual(expect.objectContaining({ order: 'fire', side: 'red' }));
    const verdict = run(app, 'npx', '--no', 'enfilade', 'verify', log, '--json');
    expect(JSON.parse(verdict).status).toBe('verified');

    const later = await open();
    await later.getByLabel('Replay a log').setInputFiles(log);
    await later.getByRole('slider').waitFor();
    expect(await texts(later, '#story li')).toEqual(story);
    expect(await later.innerHTML('#ships')).toBe(await page.innerHTML('#ships'));
    await later.getByRole('slider').fill('0');
    expect(await texts(later, '#story li')).toEqual([]);
    expect(await texts(later, '#ships g')).toEqual([
      'beacon hull 120',
      'vigil hull 35',
      'shrike hull 12',
      'gannet hull 60',
    ]);
  }, 120_000);

  test('it says what is wrong with a file that is no log, and plays on', async () => {
    const page = await open();
    await page.getByLabel('Replay a log').setInputFiles(join(app, 'package.json'));
    await page.getByText('package.json: This is not an Enfilade log').waitFor();
    expect(await page.isVisible('#orders')).toBe(true);
  });

  test('it compiles in strict TypeScript', () => {
    const options =
      '--noEmit --strict --module nodenext --target es2023 --allowImportingTsExtensions';
    expect(run(app, tool('tsc'), ...options.split(' '), 'main.ts')).toBe('');
  }, 120_000);
});
