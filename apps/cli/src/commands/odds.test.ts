import {
  enfilade,
  fire,
  inScratchFolder,
  lineOf,
  read,
  savedBattle,
  scenario,
  ships,
  write,
} from '../call.fixture.ts';

inScratchFolder();

const exact = (p) => ({ p, low: p, high: p });
const withSkua = (fields) => ({ ships: [ships[0], ships[1], { ...ships[2], ...fields }] });

// At TN 18, skua loses 5 hull on a 15 (10 throws in 144), and 10 on 14 or less (89 throws).
const frail = withSkua({ hull: 10 });

test('it tells the chances and draws the losses', async () => {
  scenario([fire('wren')], frail);
  expect(await enfilade('odds battle.yaml')).toMatchObject({
    code: 0,
    err: '',
    out: `battle.yaml
Exact: all 23 ways for the dice to fall.

skua
  destroyed       61.81%
  immobile            0%
  mean hull left    3.47
  mean hull lost    6.53

  hull lost
          0  31.25% ${'█'.repeat(18)}▎
          5   6.94% ${'█'.repeat(4)}
         10  61.81% ${'█'.repeat(36)}

No hull or box lost: wren and tern.
`,
  });
});

test('ships go by their names, and one that arrives has its figures', async () => {
  const late = { ...ships[2], hull: 10, name: 'Old Skua', arrives: 2 };
  scenario(['end-round', fire('wren')], {
    ships: [ships[0], { ...ships[1], name: 'Swift' }, late],
  });
  const { out } = await enfilade('odds battle.yaml');
  expect(out).toContain('\nOld Skua\n  destroyed       61.81%\n');
  expect(out).toContain('No hull or box lost: wren and Swift.');
});

test('a ship that loses only a shield has that loss told', async () => {
  const moth = { id: 'moth', side: 'red', at: '0101', shields: [9, 9, 9, 9, 9, 9] };
  const orders = [{ damage: { ship: 'moth', amount: 3, shield: 2 } }];
  write('shield.yaml', JSON.stringify({ rules: ['impulse'], ships: [moth], orders }));
  expect((await enfilade('odds shield.yaml')).out).toMatch(/^ +mean shield 2 lost +3\.00$/m);
});

test('--json gives full precision, and --trials does not spoil an exact answer', async () => {
  scenario([fire('wren')], frail);
  expect((await enfilade('odds battle.yaml --trials 10 --json')).json()).toMatchObject({
    method: 'exact',
    ships: { skua: { destroyed: exact(89 / 144), hull: { mean: 500 / 144 } } },
  });
});

test('a sample names its seed, which repeats it', async () => {
  scenario([fire('wren')], { seed: undefined });
  const call = 'odds battle.yaml --sampled --trials 40';
  const { out } = await enfilade(call);
  const [, seed] = /^Sampled: 40 trials from seed (.*)\.$/m.exec(out);
  expect(out).toMatch(/95% interval\n {2}destroyed +[\d.]+% +[\d.]+% to [\d.]+%\n/);
  expect((await enfilade(`${call} --seed ${seed}`)).out).toBe(out);
  expect((await enfilade(call)).out).not.toContain(seed);
});

test('--vs sets two scenarios side by side', async () => {
  scenario([fire('wren', 15)], frail);
  write('other.yaml', read('battle.yaml'));
  scenario([fire('wren')], frail);
  const { out } = await enfilade('odds battle.yaml --vs other.yaml');
  expect(out).toMatch(/^A {2}battle.yaml\n.*\nB {2}other.yaml\n/);
  expect(out).toMatch(/destroyed +61.81% +0% +\+61.81%\n/);
  expect(out).toMatch(/mean hull left +3.47 +5.00 +−1.53\n/);
  expect(out).toMatch(/ 5 +6.94% █▎ +100% █{18}\n/);
  const { vs, difference } = (await enfilade('odds battle.yaml --vs other.yaml --json')).json();
  expect([vs.ships.skua.hull.mean, difference.ships.skua.destroyed]).toEqual([5, exact(89 / 144)]);
});

test('many values are drawn in round ranges that fit the terminal', async () => {
  scenario([fire('wren')], withSkua({ hull: 200, armor: 0 }));
  const { out } = await enfilade('odds battle.yaml', {
    terminal: { columns: 40 },
    env: { NO_COLOR: '1' },
  });
  const ranges = [...out.matchAll(/^ +([\d to]+?) +[\d.]+%/gm)].map(([, range]) => range);
  const tens = Array.from({ length: 8 }, (_, at) => `${10 * at + 1} to ${10 * at + 10}`);
  expect(ranges).toEqual(['0', ...tens]);
  // 16, 17 and 18 are 9, 8 and 7 throws in 144.
  expect(out).toContain('1 to 10  16.67%');
  expect(out.split('\n').filter((line) => line.length > 40)).toEqual([]);
});

test('names stay text', async () => {
  const id = '__proto__';
  scenario([fire('wren', undefined, id)], { title: 'Red\x1b[31m', ...withSkua({ id }) });
  const { out } = await enfilade('odds battle.yaml --vs battle.yaml');
  expect(out).toContain('\n__proto__\n');
  expect(out).not.toContain('\x1b');
  const { ships: found } = (await enfilade('odds battle.yaml --json')).json();
  expect(Object.keys(found)).toEqual(['wren', 'tern', id]);
});

describe('an order', () => {
  test('that every trial refuses is a refusal', async () => {
    scenario([fire('wren'), fire('wren', undefined, 'tern')]);
    const { code, json } = await enfilade('odds battle.yaml --json');
    expect([code, json()]).toEqual([
      1,
      { error: { order: 2, rule: 'span', message: expect.stringContaining('once a Round') } },
    ]);
  });

  test('that some trials refuse is counted, with its line', async () => {
    // If skua lives to fire, tern's count has passed.
    const orders = [fire('wren'), fire('skua', 24, 'wren'), fire('tern', 24, 'wren')];
    scenario(orders, frail);
    const { code, out } = await enfilade('odds battle.yaml');
    expect(code).toBe(0);
    expect(out).toMatch(/^battle.yaml:\d+:\d+: Order 2 \(fire\) is moot and skipped 61.81% /m);
    expect(out).toMatch(/: Order 3 \(fire\) is refused and skipped 38.19% .*defer/);
  });

  test('that is moot is listed only if few are', async () => {
    scenario(Array(7).fill(fire('wren')), withSkua({ hull: 0 }));
    const { out } = await enfilade('odds battle.yaml');
    expect(out).toMatch(/Order 5 \(fire\) is moot.*\n2 more orders can be moot/);
  });

  test('with a total that the dice cannot show is an error at that total', async () => {
    scenario([fire('wren'), fire('tern', 77)]);
    write('other.yaml', read('battle.yaml'));
    scenario([]);
    const { code, err } = await enfilade('odds battle.yaml --vs other.yaml');
    expect(code).toBe(2);
    expect(err).toMatch(new RegExp(`^other.yaml:${lineOf('other.yaml', '77')}:.*cannot show 77`));
  });
});

describe('an order with a side', () => {
  test('has the odds that it has from the referee', async () => {
    scenario([fire('wren')]);
    const refereed = (await enfilade('odds battle.yaml --json')).json();
    scenario([{ ...fire('wren'), side: 'blue' }]);
    expect((await enfilade('odds battle.yaml --json')).json()).toEqual(refereed);
  });

  test.each([
    [{ ...fire('wren'), side: 'red' }, 'not a unit of side red'],
    [{ 'end-round': {}, side: 'red' }, 'Only the referee'],
    [{ ...fire('wren', 3), side: 'blue' }, 'may not choose'],
  ])('%j is refused as run refuses it', async (order, words) => {
    scenario([order]);
    const { code, json } = await enfilade('odds battle.yaml --json');
    expect([code, json().error.message]).toEqual([1, expect.stringContaining(words)]);
    expect(json()).toEqual((await enfilade('run battle.yaml --json')).json());
  });
});

describe('--from', () => {
  test('starts at any point of a log, and leaves it as it was', async () => {
    const saved = await savedBattle();
    write('next.yaml', [fire('tern', 15)]);
    const hullAfter = async (flags) =>
      (await enfilade(`odds next.yaml --from battle.jsonl --json${flags}`)).json().ships.skua.hull
        .mean;
    expect([await hullAfter(' --at 0'), await hullAfter(' --at 1'), await hullAfter('')]).toEqual([
      35, 25, 10,
    ]);
    expect(read('battle.jsonl')).toBe(saved);
  });

  test("does not give away the log's seed", async () => {
    await savedBattle();
    write('next.yaml', [fire('tern')]);
    const call = 'odds next.yaml --vs next.yaml --from battle.jsonl --sampled --trials 9';
    const [told, json] = [await enfilade(call), await enfilade(`${call} --json`)];
    expect(told.out).toContain("9 trials from the log's seed");
    expect(told.out + json.out).not.toContain('reef');
  });

  test.each([
    ['odds battle.jsonl', '--from LOG'],
    ['odds next.yaml --from view.jsonl --side red', 'the view of side blue'],
    ['odds battle.yaml --side red', 'Name the log with --from.'],
    ['odds next.yaml --from battle.jsonl --at 9', 'Its commands are 1 to 3.'],
    ['odds battle.yaml --from battle.jsonl', 'takes only orders'],
    ['odds battle.yaml --at 1', 'Name the log with --from.'],
    ['odds - --vs -', 'only one of the two'],
    ['odds battle.yaml --trials 0', 'Give a whole number from 1.'],
  ])('"%s" says what is wrong', async (call, words) => {
    await savedBattle();
    write('next.yaml', [fire('tern')]);
    write('view.jsonl', (await enfilade('export battle.jsonl --side blue')).out);
    expect(await enfilade(call)).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining(words),
    });
  });
});
