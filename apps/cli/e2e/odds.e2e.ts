import { once } from 'node:events';
import { fire, inScratchFolder, read, scenario, write } from '../src/call.fixture.ts';
import { ended, enfilade, start } from './spawn.fixture.ts';

inScratchFolder();

/** A plugin that adds 1d6 to every hit that gets inside. It says when a worker first runs it. */
function plugin(line = '') {
  write(
    'spall.mjs',
    `import { isMainThread } from 'node:worker_threads';
import { DamageDealt, InternalDamage } from 'enfilade/combat';
import { defineRule, react } from 'enfilade/engine';
import { filter, map } from 'rxjs';

let calls = 0;
function spall(ship, dice) {
  if (++calls === 1 && !isMainThread) console.log('a worker is at work');
  ${line}
  return DamageDealt({ ship, amount: dice.roll('1d6', 'spall') });
}
export default defineRule({
  id: 'spall',
  version: '1.0.0',
  rules: () => [
    react(InternalDamage, (hit$, { dice }) =>
      hit$.pipe(filter(({ source }) => source), map(({ ship }) => spall(ship, dice))),
    ),
  ],
});
`,
  );
  scenario([fire('wren'), fire('tern')]);
  write('plain.yaml', read('battle.yaml'));
  scenario([fire('wren'), fire('tern')], { rules: ['span', 'spall'] });
}

const CALL = 'odds battle.yaml --vs plain.yaml --plugin spall.mjs --sampled';
const AT_WORK = 'a worker is at work\n';

/** Starts a run that would take years, and presses Ctrl-C once a worker has joined in. */
async function interrupted(flags) {
  const child = start(`${CALL} --trials 1000000000000 --workers 2${flags}`);
  const result = ended(child);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  return result;
}

test('the result is the same on any number of workers, homebrew included', async () => {
  // Sooner or later each worker fails, and must hand its trials back.
  plugin('if (!isMainThread && calls > 1000) throw new Error();');
  // Workers start only where they pay, so the sample grows until one has.
  for (let trials = 15_000; ; trials *= 2) {
    const call = `${CALL} --json --trials ${trials} --workers`;
    const shared = await enfilade(`${call} 3`);
    expect(shared.code).toBe(0);
    if (!shared.err.includes(AT_WORK)) continue;
    expect(await enfilade(`${call} 1`)).toEqual({ code: 0, out: shared.out, err: '' });
    return expect(JSON.parse(shared.out).trials).toBe(trials);
  }
}, 180_000);

test('Ctrl-C prints what there is, marked as partial', async () => {
  plugin();
  const told = await interrupted('');
  expect(told).toMatchObject({ code: 130, err: AT_WORK });
  expect(told.out).toMatch(/\nPartial: stopped after [\d,]+ of 1,000,000,000,000 trials.\n$/);

  const { code, out } = await interrupted(' --json');
  expect([code, JSON.parse(out)]).toMatchObject([130, { partial: true, method: 'sampled' }]);
});

test("a plugin's fault is reported with its line", async () => {
  plugin("if (dice.roll('d1000', 'x') === 1) throw new Error('Rare.');");
  const { code, err } = await enfilade(`${CALL} --trials 1000000000000 --workers 2`);
  expect(code).toBe(2);
  expect(err).toMatch(/met a fault: spall .*Rare\.\nspall.mjs:9\b/);
});

test('a worker that dies ends the run', async () => {
  plugin('if (!isMainThread) process.exit(3);');
  const { code, err } = await enfilade(`${CALL} --trials 1000000000000 --workers 2`);
  expect([code, err]).toEqual([2, expect.stringContaining('exited with code: 3')]);
});
