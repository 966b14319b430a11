import {
  enfilade,
  entriesIn,
  fire,
  inScratchFolder,
  read,
  scenario,
  ships,
  write,
} from '../call.fixture.ts';
import { cruiser, hit, siege } from '../playing/siege.fixture.ts';

inScratchFolder();

const short = { rules: ['span', { victory: { turns: 2 } }] };
const byChance = '--captain blue=random --captain red=random';
const sendersIn = (file) =>
  entriesIn(file).flatMap(({ kind, side }) => (kind === 'command' ? [side] : []));

test('run --auto plays the orders, then both sides to the end, with reasons', async () => {
  scenario([fire('wren', 14)], short);
  const { code, out } = await enfilade(`run battle.yaml --auto ${byChance} --log battle.jsonl`);
  expect([code, out]).toEqual([0, expect.stringContaining('Note: picked by chance')]);
  expect([...new Set(sendersIn('battle.jsonl'))].sort()).toEqual(['blue', 'red', undefined]);
  expect((await enfilade('replay battle.jsonl --json')).json()).toHaveProperty('outcome');
  expect((await enfilade('verify battle.jsonl')).code).toBe(0);
  await enfilade(`run battle.yaml --auto ${byChance} --log again.jsonl`);
  expect(read('again.jsonl')).toBe(read('battle.jsonl'));
});

test('continue --auto amends the log once, and stops when another side is waited for', async () => {
  scenario([]);
  await enfilade('run battle.yaml --log battle.jsonl');
  const call = 'continue battle.jsonl --auto red --captain red=random';
  expect((await enfilade(call)).out).toContain('The battle waits for blue.');
  expect(new Set(sendersIn('battle.jsonl'))).toEqual(new Set(['red']));
  await enfilade(`${call} --side blue -`, { input: '[ready]' });
  const amendments = entriesIn('battle.jsonl').filter(({ kind }) => kind === 'amendment');
  expect(amendments).toHaveLength(1);
  expect(JSON.stringify(amendments)).toContain('"turns":30');
  expect((await enfilade('status battle.jsonl')).out).toContain('Round 2');
  expect((await enfilade('verify battle.jsonl')).code).toBe(0);
});

test('a lone side plays its 30 Rounds, and does not win at its first order', async () => {
  scenario([], { ships: [ships[0]] });
  const { code, out } = await enfilade('run battle.yaml --auto --log battle.jsonl');
  expect([code, out]).toEqual([0, expect.stringContaining('nothing ends this battle')]);
  expect((await enfilade('replay battle.jsonl --json')).json()).not.toHaveProperty('outcome');
  expect((await enfilade('status battle.jsonl')).out).toContain('Round 31');
});

test("with --side, a captain's sealed fire and its reasons are not told", async () => {
  // At point-blank range, there is no better shot to wait for.
  siege([], { ships: [cruiser, { ...cruiser, id: 'raider', side: 'blue' }] });
  await enfilade('run siege.yaml --log battle.jsonl');
  const { out } = await enfilade('continue battle.jsonl --auto red --side blue');
  expect(entriesIn('battle.jsonl')).toContainEqual(expect.objectContaining({ sealedTo: 'red' }));
  expect(out).not.toMatch(/fires|Note:|Added/);
});

test("--ask stops at a captain's roll, and play goes on after the answer", async () => {
  scenario([], short);
  const stopped = await enfilade('run battle.yaml --auto --ask --log battle.jsonl --json');
  expect(stopped.json().error.question).toMatchObject({ purpose: 'gunnery', side: 'blue' });
  expect((await enfilade('continue battle.jsonl --auto blue --answer 14')).code).toBe(0);
  const [shot] = entriesIn('battle.jsonl').filter(({ order }) => order === 'fire');
  expect(shot.rolls).toMatchObject([{ total: 14, from: 'table' }]);
  expect((await enfilade('verify battle.jsonl')).code).toBe(0);
});

test.each([
  ['red', undefined],
  ['blue', 'red'],
])("with a captain for %s, red's choice waits for: %s", async (side, asked) => {
  siege([], { ask: ['box'] });
  await enfilade('run siege.yaml --log battle.jsonl');
  write('more.yaml', [hit(2), 'advance']);
  const { code, json } = await enfilade(
    `continue battle.jsonl more.yaml --auto ${side} --captain ${side}=random --json`,
  );
  expect([code, json().question?.side]).toEqual([0, asked]);
  expect(entriesIn('battle.jsonl').some(({ order }) => order === 'advance')).toBe(!asked);
});

test('a captain answers the choice that waits before the amendment could cancel it', async () => {
  siege([hit(2)], { ask: ['box'] });
  await enfilade('run siege.yaml --log battle.jsonl');
  await enfilade('continue battle.jsonl --auto red --captain red=random');
  const kinds = entriesIn('battle.jsonl').map(({ kind }) => kind);
  expect(kinds.slice(0, 6).join(' ')).toBe('question answer question answer command amendment');
});

test.each([
  ['run battle.yaml --captain red=random', 'Give --auto as well.'],
  ['run battle.yaml --auto --captain rde=random', 'captains to blue and red.'],
  ['odds battle.yaml --auto --captain red=rnadom', 'Did you mean "random"?'],
  ['continue battle.jsonl --auto rde', '--auto: This battle has no side "rde".'],
  ['odds --auto', 'Name a scenario'],
])('%s is unusable', async (call, words) => {
  scenario([]);
  await enfilade('run battle.yaml --log battle.jsonl');
  expect(await enfilade(call)).toMatchObject({ code: 2, err: expect.stringContaining(words) });
});

test("odds --auto from a log keeps its seed, and a side's are those of its export", async () => {
  scenario([fire('wren', 14)], short);
  await enfilade('run battle.yaml --log battle.jsonl');
  await enfilade('export battle.jsonl --side red --out red.jsonl');
  const odds = (more) => enfilade(`odds --auto ${byChance} --trials 2 --workers 1 --from ${more}`);
  const { out } = await odds('battle.jsonl');
  expect(out).toMatch(/blue wins[^]*draw[^]*only as good as the captains/);
  expect(out).not.toContain('reef');
  const seen = (await odds('battle.jsonl --side red --json')).json();
  expect(seen).toEqual((await odds('red.jsonl --json')).json());
  expect(seen.wins.blue.p + seen.wins.red.p + seen.draw.p).toBe(1);
});
