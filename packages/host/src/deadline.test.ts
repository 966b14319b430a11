import { connect } from 'enfilade/client';
import { createBattle, openReplay, verify } from 'enfilade/engine';
import { narrate } from 'enfilade/scenario';
import { duel, fire, hit, hostOn, rules, seatAt, seatsAt } from './host.fixture.ts';
import { HOST_LIMITS, memoryBattles } from './index.ts';

const [SECOND, DAY] = [1000, 86_400_000];
const pass = (seconds) => jest.advanceTimersByTimeAsync(seconds * SECOND);

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] }));
afterEach(() => jest.useRealTimers());

const weapons = [{ id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [10, 20, 30] }];
const boat = (id, side, y, initiative, more = {}) => ({
  ...{ id, side, at: [0, y], initiative, gunnery: 18, hull: 40, weapons },
  ...more,
});
/** Under `span`, where blue's count is the higher. */
const skirmish = (...more) =>
  createBattle({
    rules: rules.filter(({ id }) => id === 'span'),
    seed: 'reef',
    ships: [boat('wren', 'blue', 0, 90), boat('skua', 'red', 6, 2), ...more],
  });

async function timed(battle = duel(), deadline = '1m', store = memoryBattles(), askCaptain?) {
  const host = hostOn(store, { askCaptain });
  const captains = askCaptain && { red: 'patient' };
  const links = await host.start(battle.log, { deadline, captains });
  const entries = async () =>
    String(await store.log(links.id).read())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  /** Those whom the deadline has made ready, in order. */
  const late = async () =>
    (await entries()).filter(({ data }) => data?.late).map(({ data }) => data.player ?? data.side);
  return { host, store, links, entries, late, ...seatsAt(host, links) };
}

const ready = { order: 'ready' };

describe('crews 11', () => {
  test('a seat that has been waited for that long is made ready, and each tick starts afresh', async () => {
    const { blue, late, host } = await timed();
    await pass(20);
    await blue.order(ready);
    await pass(39.9);
    expect(await late()).toEqual([]);
    await pass(0.2);
    expect(await late()).toEqual(['red']);
    await pass(59.8);
    expect(await late()).toEqual(['red']);
    await pass(0.2);
    expect(await late()).toEqual(['red', 'red', 'blue']);
    expect(host.errors).toEqual([]);
  });

  test("a choice takes its default, and no time runs behind another's question", async () => {
    const { referee, red, blue, entries, late } = await timed();
    await pass(50);
    const { choice } = await referee.order(hit(2));
    await pass(59);
    expect((await entries()).at(-1).kind).toBe('question');
    await pass(2);
    const answers = (await entries()).filter(({ kind }) => kind === 'answer');
    expect(answers).toHaveLength(2);
    expect(answers[0].value).toBe(choice.default);
    const told = async (seat) =>
      [...narrate(openReplay(await seat.log(), { rules }))].filter(({ text }) =>
        text.includes('run out'),
      );
    expect((await told(red))[0].text).toBe(
      `The time to choose ${choice.label} has run out, so it is ${choice.default}.`,
    );
    expect(await told(blue)).toEqual([]);
    expect(verify(await referee.log(), { rules }).status).toBe('verified');
    await pass(8);
    expect(await late()).toEqual([]);
    await pass(2);
    expect(await late()).toEqual(['red', 'blue']);
  });

  test('no time runs behind a higher count, and deadlines pause after a turn with no person', async () => {
    const { red, late } = await timed(skirmish());
    await pass(119);
    expect(await late()).toEqual(['blue']);
    await pass(1000);
    expect(await late()).toEqual(['blue', 'red']);
    await red.order(ready);
    await pass(61);
    expect(await late()).toEqual(['blue', 'red', 'blue']);
    // Red acted in that turn, so one more runs.
    await pass(1000);
    expect(await late()).toEqual(['blue', 'red', 'blue', 'blue', 'red']);
  });

  test("unready neither resets it nor takes back a deadline's ready, but the referee may", async () => {
    const { blue, referee, late } = await timed(skirmish(boat('gull', 'red', 7, 1)));
    await pass(40);
    await blue.order(ready);
    await pass(5);
    await blue.order({ order: 'unready' });
    await pass(19);
    expect(await late()).toEqual([]);
    await pass(2);
    expect(await late()).toEqual(['blue']);
    expect((await blue.order({ order: 'unready' })).status).toBe('refused');
    await referee.post('undo');
    await pass(59);
    expect(await late()).toEqual(['blue']);
  });

  test('a side that runs out of time leaves its players theirs', async () => {
    const { host, links, late } = await timed(
      skirmish(boat('tern', 'blue', 1, 1, { player: 'port' })),
    );
    await pass(121);
    expect(await late()).toEqual(['blue', 'red']);
    const shot = { order: 'fire', data: { ship: 'tern', target: 'skua', weapons: ['gun'] } };
    const port = seatAt(host, links.api, links.players.port.token);
    expect((await port.order(shot)).status).toBe('done');
  });

  test('a captain that waits for a late person still has its move', async () => {
    const askCaptain = async ({ mayWait }) => {
      await new Promise((resolve) => setTimeout(resolve, SECOND));
      return mayWait ? { wait: true } : { order: 'ready', data: {} };
    };
    const { late, entries, host } = await timed(duel(), '1m', undefined, askCaptain);
    await pass(65);
    expect(await late()).toEqual(['blue']);
    expect((await entries()).at(-1)).toMatchObject({ order: 'ready', side: 'red' });
    expect(host.errors).toEqual([]);
  });

  test('a captain that never decides is made ready', async () => {
    const { blue, late } = await timed(duel(), '1m', undefined, () => new Promise(() => undefined));
    await pass(30);
    await blue.order(ready);
    await pass(59);
    expect(await late()).toEqual([]);
    await pass(2);
    expect(await late()).toEqual(['red']);
  });

  test('no time runs under a standing ready, and it has the whole of it when that lapses', async () => {
    const { blue, red, late } = await timed();
    await pass(50);
    await blue.order({ order: 'ready', data: { impulses: 8 } });
    await pass(100);
    expect(await late()).toEqual(['red', 'red']);
    await red.order(fire('cruiser', 'nose'));
    await red.order({ order: 'ready', data: { impulses: 8 } });
    await pass(59);
    expect(await late()).toEqual(['red', 'red']);
    await pass(2);
    expect(await late()).toEqual(['red', 'red', 'blue']);
  });

  test('it survives a restart, with no time between, though nobody opens the battle', async () => {
    const { host, store, late } = await timed();
    await pass(41);
    await host.stop();
    await pass(1000);
    hostOn(store);
    await pass(18.9);
    expect(await late()).toEqual([]);
    await pass(0.2);
    expect(await late()).toEqual(['red', 'blue']);
  });

  test('a kill gives back at most a twentieth of it', async () => {
    const store = memoryBattles();
    let alive = true;
    const keepTimes = async (id, times) => alive && store.keepTimes(id, times);
    const { host, late } = await timed(duel(), 60 * SECOND, { ...store, keepTimes });
    await pass(41);
    alive = false;
    await host.stop();
    hostOn(store);
    await pass(19);
    expect(await late()).toEqual([]);
    await pass(3);
    expect(await late()).toEqual(['red', 'blue']);
  });

  test('two hosts count it once, and act once', async () => {
    const { store, late } = await timed();
    hostOn(store);
    await pass(59.9);
    expect(await late()).toEqual([]);
    await pass(10);
    expect(await late()).toEqual(['red', 'blue']);
  });

  test('one that is weeks off is stored each minute, and outlasts the idle battles', async () => {
    const idle = jest.replaceProperty(HOST_LIMITS, 'idleBattles', 0);
    const { host, store, links } = await timed(skirmish(), 25 * DAY);
    const keepTimes = jest.spyOn(store, 'keepTimes');
    await pass(630);
    expect(keepTimes).toHaveBeenCalledTimes(10);
    await host.stop();
    idle.restore();
    expect((await store.record(links.id)).times.sides[0].waits[0].used).toBe(630 * SECOND);
  });

  test('a closed battle has none', async () => {
    const { referee, late } = await timed();
    await referee.post('close');
    await pass(100);
    expect(await late()).toEqual([]);
    expect(jest.getTimerCount()).toBe(0);
  });

  test('a seat is told its own time, and nothing when another acts in secret', async () => {
    const { host, links, red } = await timed();
    await pass(10);
    const blue = await connect(links.sides.blue.link, { rules, fetch: host.fetch });
    const told = [];
    blue.timeLeft$.subscribe((time) => time && told.push(time));
    await pass(5);
    await red.order(fire('cruiser', 'nose'));
    await pass(5);
    expect(blue.timeLeft).toEqual({ deadline: 60_000, left: 40_000, running: true });
    await blue.send('ready');
    await pass(5);
    expect(told.map(({ left, running }) => [left, running])).toEqual([
      [50_000, true],
      [40_000, false],
    ]);
    blue.disconnect();
  });

  test('a sealed order ends the pause for its own side, and for the other at the first sign', async () => {
    const { host, links, red, referee, late } = await timed();
    await referee.order({ order: 'advance', data: { impulses: 32 } });
    await pass(33 * 60);
    const before = (await late()).length;
    const blue = await connect(links.sides.blue.link, { rules, fetch: host.fetch });
    await red.order(fire('cruiser', 'nose'));
    await pass(59);
    expect(blue.timeLeft).toEqual({ deadline: 60_000, left: 60_000, running: false });
    await pass(62);
    expect((await late()).slice(before)).toEqual(['red', 'blue']);
    blue.disconnect();
  });

  test('a deadline that is no time, or that the store cannot keep, stores nothing', async () => {
    const store = memoryBattles();
    const log = jest.spyOn(store, 'log');
    for (const deadline of [0, -1, NaN, Infinity, '90', null]) {
      await expect(hostOn(store).start(duel().log, { deadline })).rejects.toThrow('is no time');
    }
    const old = hostOn({ ...store, keepTimes: undefined });
    await expect(old.start(duel().log, { deadline: 1000 })).rejects.toThrow('"keepTimes"');
    expect(log).not.toHaveBeenCalled();
  });
});
