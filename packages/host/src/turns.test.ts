import { connect } from 'enfilade/client';
import { exportLog, LIMITS, loadBattle, reseed, verify } from 'enfilade/engine';
import { duel, eventually, fire, hit, hosted, meddled, rules } from './host.fixture.ts';
import { memoryBattles } from './index.ts';

const advance = { order: 'advance' };
const linesOf = async (seat) => (await seat.log()).length + 1;
const kindsIn = (log) => Array.from({ length: log.length }, (_, at) => log.entry(at + 1).kind);

describe('after', () => {
  test("an order stands after another's, and falls once the clock has moved", async () => {
    const { blue, red, referee } = await hosted();
    await red.order({ order: 'ready' });
    const shot = { ...fire('raider', 'nose', 'one'), after: 1 };
    const done = await blue.order(shot);
    expect(done.status).toBe('done');
    await referee.order(advance);
    const before = await referee.text();
    expect(await blue.order({ order: 'ready', after: 3 })).toMatchObject({
      code: 409,
      message: expect.stringContaining('the clock has moved'),
    });
    expect((await blue.order({ order: 'ready', after: 99 })).code).toBe(409);
    expect(await blue.order(shot)).toEqual(done);
    expect(await referee.text()).toBe(before);
  });

  test('an undo fells it only for a seat that can see the undo', async () => {
    const { blue, red, referee } = await hosted();
    const unknowing = await blue.text();
    await red.order(fire('cruiser', 'nose'));
    await referee.post('undo');
    expect(await blue.text()).toBe(unknowing);
    expect((await red.order({ order: 'ready', after: 2 })).code).toBe(409);
    expect((await blue.order({ order: 'ready', after: 1 })).status).toBe('done');
  });

  test('an answer is only for the question that it was given to', async () => {
    const { red, referee } = await hosted();
    await referee.order(hit(2));
    const after = await linesOf(red);
    expect((await red.post('answers', { value: 'nose', after })).status).toBe('needs-choice');
    expect((await red.post('answers', { value: 'tail', after })).code).toBe(409);
    expect((await red.post('answers', { value: 'tail', after: after + 2 })).status).toBe('done');
  });

  describe('from the client', () => {
    let blue;
    afterEach(() => blue.disconnect());

    /** Seats blue behind a connection that fails whenever `isCut` says so. */
    async function seatBlue({ host, links }, isCut) {
      const fetch = (request) =>
        isCut(request) ? Promise.reject(new TypeError('fetch failed')) : host.fetch(request);
      blue = await connect(links.sides.blue.link, { rules, fetch });
    }

    test('a delayed order is refused, though the client has caught up meanwhile', async () => {
      const battle = await hosted();
      let cut = true;
      await seatBlue(battle, ({ method }) => cut && method === 'POST');
      const sending = blue.send('ready').catch((error) => error);
      await battle.referee.order(advance);
      await eventually(() => blue.log.length === 1);
      cut = false;
      expect((await sending).code).toBe(409);
      expect((await blue.send('ready')).command.n).toBe(2);
    });

    test('one that was behind has caught up by the time it is refused', async () => {
      const battle = await hosted();
      await seatBlue(battle, ({ url }) => url.endsWith('events'));
      await battle.referee.order(advance);
      await expect(blue.send('ready')).rejects.toMatchObject({ code: 409 });
      expect(blue.log.length).toBe(1);
    });

    test('orders that are not awaited go in turn, though the first is held up', async () => {
      const battle = await hosted();
      let posts = 0;
      await battle.red.order({ order: 'ready' });
      await seatBlue(battle, ({ method }) => method === 'POST' && !posts++);
      const sent = [blue.send('fire', fire('raider', 'nose').data), blue.send('ready')];
      expect((await Promise.all(sent)).map(({ command }) => command.n)).toEqual([2, 3]);
    });
  });
});

describe('fresh dice', () => {
  const damage = { order: 'damage', data: { ship: 'cruiser', amount: 20 } };
  const totals = ({ command }) => command.rolls.map(({ total }) => total);

  test('follow each undo, which can go on, and are in no view', async () => {
    const { blue, referee } = await hosted();
    await referee.order(advance);
    const seen = totals(await referee.order(damage));
    for (const after of [3, 3, 4, 4])
      expect((await referee.post('undo', { after })).code).toBe(200);
    expect(totals(await referee.order(damage))).not.toEqual(seen);
    const log = await referee.log();
    expect(kindsIn(log).join(' ')).toBe('command command undo amendment undo amendment command');
    expect(kindsIn(await blue.log()).join(' ')).toBe('command command undo undo command');
    expect(verify(log, { rules }).status).toBe('verified');
  });

  test('are given though a crash parted them from their undo', async () => {
    const store = meddled(memoryBattles(), async (real, text, head) => {
      if (!text.startsWith('{"kind":"undo"')) return real.append(text, head);
      await real.append(text.slice(0, text.indexOf('\n') + 1), head);
      throw new Error('killed');
    });
    const { referee } = await hosted({ store });
    const seen = totals(await referee.order(damage));
    expect((await referee.post('undo')).code).toBe(503);
    expect(totals(await referee.order(damage))).not.toEqual(seen);
  });

  test('do not follow a cancel, so the same order gets the same rolls', async () => {
    const { referee } = await hosted();
    await referee.order(hit(2));
    await referee.post('cancel');
    expect(kindsIn(await referee.log())).toEqual(['question', 'cancel']);
  });

  test('count toward no limit, and load no rules', () => {
    const battle = duel();
    const { rulebook } = battle;
    for (let n = 0; n <= LIMITS.amendments; n++) {
      battle.sendRaw('advance');
      battle.undo();
      reseed(battle);
    }
    expect(battle.rulebook === rulebook).toBe(true);
    const log = loadBattle(battle.save(), { rules }).fork({ seed: 'another' }).log;
    expect(log.length).toBe(3 * (LIMITS.amendments + 1) + 1);
    expect(verify(log, { rules }).status).toBe('verified');
    expect(kindsIn(exportLog(log, 'red')).filter((kind) => kind === 'amendment')).toHaveLength(1);
  });

  test("leave a captain's seed as it was", async () => {
    const askCaptain = jest.fn(async () => ({ wait: true }));
    const { referee } = await hosted({ captains: { red: 'gunner' }, askCaptain });
    await referee.order(advance);
    await referee.post('undo');
    await referee.order(advance);
    await eventually(() => askCaptain.mock.lastCall[0].view.includes('"n":3,"order"'));
    expect(new Set(askCaptain.mock.calls.map(([{ seed }]) => seed)).size).toBe(1);
  }, 20_000);
});

test('an old key gets its first reply with no fork, whatever is hidden or renamed since', async () => {
  const { blue, red, referee } = await hosted();
  await blue.order(fire('raider', 'nose'));
  const asked = await referee.order(hit(2, 'hit'));
  const answered = await red.answer('nose', 'first');
  await red.answer('tail');
  const renamed = await referee.order({ order: 'set', data: { ship: 'cruiser', name: 'Heron' } });
  expect(renamed.status).toBe('done');
  await referee.order(advance);
  await referee.post('undo');
  const fork = jest.spyOn(Object.getPrototypeOf(duel()), 'fork');
  expect(await referee.order(hit(2, 'hit'))).toEqual(asked);
  expect(await red.answer('nose', 'first')).toEqual(answered);
  expect(fork).not.toHaveBeenCalled();
  fork.mockRestore();
});
