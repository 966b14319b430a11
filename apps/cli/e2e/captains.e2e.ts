import { once } from 'node:events';
import { entriesIn, inScratchFolder, scenario, write } from '../src/call.fixture.ts';
import { ended, enfilade, start } from './spawn.fixture.ts';

inScratchFolder();

/** A captain that fires what it can. `line` is run before each decision from the third entry on. */
function captain(line, turns = 30) {
  write(
    'gunner.mjs',
    `import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { defineCaptain } from 'enfilade/captains';
let told = false;
export default defineCaptain({
  id: 'gunner',
  order({ orders, log }) {
    if (log().split('\\n').length > 3) { ${line} }
    return orders({ only: ['fire'] })[0] ?? { order: 'ready' };
  },
});
`,
  );
  scenario([], { rules: ['span', { victory: { turns } }] });
}

const SEATS = '--auto --plugin gunner.mjs --captain blue=gunner --captain red=gunner';
const RUN = `run battle.yaml ${SEATS} --log battle.jsonl`;

test.each([
  ["throw new Error('Lost.');", 2, /"gunner" of side \w+ threw: Lost\.\ngunner.mjs:8\b/],
  ["return { order: 'end-round' };", 1, /"gunner" of side \w+ gave the order "end-round"/],
])(
  'a captain that does %s is named, and the log keeps what came before',
  async (line, code, words) => {
    captain(line);
    expect(await enfilade(RUN)).toMatchObject({ code, err: expect.stringMatching(words) });
    expect(entriesIn('battle.jsonl')).toHaveLength(2);
    const odds = await enfilade(`odds battle.yaml ${SEATS}`);
    expect(odds).toMatchObject({ code, err: expect.stringMatching(words) });
  },
  60_000,
);

test('Ctrl-C stops a captain that would never return, and loses nothing', async () => {
  captain("writeSync(2, 'thinking'); for (;;);");
  const child = start(RUN);
  const result = ended(child);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await result).toMatchObject({ code: 2, err: expect.stringContaining('interrupted') });
  expect(entriesIn('battle.jsonl')).toHaveLength(2);
}, 60_000);

test("who wins is the same on any number of workers, with a plugin's captain", async () => {
  captain("if (!isMainThread && !told) console.log('a worker is at work'); told = true;", 3);
  // Workers start only in a run that lasts, so the sample grows until one has.
  for (let trials = 100; ; trials *= 2) {
    const call = `odds battle.yaml ${SEATS} --json --forbid red=fire --within 0.5 --trials ${trials} --workers`;
    const shared = await enfilade(`${call} 2`);
    expect(shared.code).toBe(0);
    if (!shared.err.includes('a worker')) continue;
    return expect(await enfilade(`${call} 1`)).toMatchObject({ code: 0, out: shared.out });
  }
}, 180_000);

test('the call that a failed trial is named with plays that trial again', async () => {
  captain("if (arguments[0].random() < 0.005) throw new Error('Lost.');");
  const { error } = JSON.parse(
    (await enfilade(`odds battle.yaml ${SEATS} --forbid red=fire --json`)).out,
  );
  const call = error.replay.slice(error.replay.indexOf(' odds ') + 1).replaceAll(/['"]/g, '');
  const again = await enfilade(call);
  expect(again).toMatchObject({ code: 2, out: expect.stringContaining(`Trial ${error.trial}: A`) });
  expect(again.err).toMatch(new RegExp(`threw: Lost[^]*trial ${error.trial},[^]*${error.seed}`));
  expect((await enfilade(call.replace(/--trial \d+/, `--trial ${error.trial - 1}`))).code).toBe(0);
}, 60_000);
