import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const cwd = join(__dirname, '../../../..');

// Workers start only where they pay, so the sample grows until one has had a part in it.
const SCRIPT = `
import { createRequire } from 'node:module';
const require = createRequire(process.cwd() + '/');
const { createBattle } = require('enfilade/engine');
const { odds } = require('enfilade/odds');
const { oddsOnWorkers } = require('enfilade/odds/node');
const { span } = require('enfilade/rulesets/span');

const weapons = [{ id: 'a', type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15] }];
const ships = ['wasp', 'moth'].map((id) => (
  { id, side: id, at: [0, 0], initiative: 1, gunnery: 16, piloting: 12, hull: 30, weapons }
));
const battle = createBattle({ rules: [span], ships });
battle.send('damage', { ship: 'moth', amount: 10 });
const fire = { order: 'fire', data: { ship: 'wasp', target: 'moth', weapons: 'all' } };
const orders = [fire, { order: 'end-round' }, fire];
const kitUrl = 'data:text/javascript,export default (each) => ({ measures: { events: { event: () => each } } })';

(async () => {
  const { measures } = (await import(kitUrl)).default(2);
  for (let trials = 15000, threads = 1; threads === 1; trials *= 2) {
    const kit = { module: kitUrl, argument: 2 };
    const onProgress = (progress) => (threads = progress.threads);
    const shared = await oddsOnWorkers(battle, orders, { trials, measures, workers: 2, kit, onProgress });
    if (threads > 1) console.log(JSON.stringify([shared, odds(battle, orders, { trials, measures })]));
  }
})();
`;

test('two threads give what one does, measures and all, under flags that no thread can take', () => {
  const flags = ['--input-type=module', '--max-old-space-size=999'];
  const printed = execFileSync(process.execPath, [...flags, '-e', SCRIPT], {
    cwd,
    timeout: 150_000,
  });
  const [shared, alone] = JSON.parse(printed.toString());
  expect(shared).toEqual(alone);
  expect(shared.mishaps).toMatchObject([{ order: 3, kind: 'moot' }]);
}, 180_000);

test.each([
  ['exits', 'process.exit(3)', 'code: 3'],
  ['lacks a measure', '({})', 'The kit lacks the measure "events".'],
])(
  'a thread that %s fails the run, and leaves nothing running',
  (_, kit, words) => {
    const script = SCRIPT.replace(
      'module: kitUrl',
      `module: 'data:text/javascript,export default () => ${kit}'`,
    )
      .replace('trials = 15000', 'trials = 1e9')
      .replace('})();', '})().catch(({ message }) => console.log(message));');
    const printed = String(
      execFileSync(process.execPath, ['-e', script], { cwd, timeout: 50_000 }),
    );
    expect(printed).toMatch(/^A worker thread failed/);
    expect(printed).toContain(words);
  },
  60_000,
);
