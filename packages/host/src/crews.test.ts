import { connect } from 'enfilade/client';
import { BattleOutcome, combat, vesselOf } from 'enfilade/combat';
import { defineOrder, defineRule, handle, loadBattle, verify } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { listOrders } from 'enfilade/orders';
import * as z from 'zod/mini';
import { ADDRESS, duel, fire, hit, hosted, hostOn, rules, seatAt, ships } from './host.fixture.ts';
import { HOST_LIMITS, memoryBattles } from './index.ts';

const [cruiser, raider] = ships;
const crewed = (more = {}) =>
  duel({
    ...more,
    ships: [
      { ...cruiser, player: 'port' },
      { ...cruiser, id: 'escort', at: '1114', player: 'étoile' },
      raider,
    ],
  });

async function table(options = {}) {
  const all = await hosted({ battle: crewed(), ...options });
  const { players, spectator, api } = all.links;
  const at = ({ token }, host = all.host) => seatAt(host, api, token);
  return { ...all, at, port: at(players.port), friend: at(players.étoile), watcher: at(spectator) };
}

const remotes = [];
afterEach(() => remotes.splice(0).forEach((remote) => remote.disconnect()));
async function seated({ link }, { fetch }) {
  remotes.push(await connect(link, { rules, fetch }));
  return remotes.at(-1);
}

const ready = { order: 'ready' };
const codeOf = async (seat, path = 'log') => (await seat.call(path)).status;

describe('a player', () => {
  test("orders only their own ships, and reads their side's log", async () => {
    const { port, friend, red } = await table();
    expect((await friend.order(fire('cruiser', 'nose'))).message).toBe(
      "cruiser is not étoile's to order. Leave this to port or side red.",
    );
    expect((await friend.order({ ...fire('cruiser', 'nose'), player: 'port' })).code).toBe(400);
    const { command } = await port.order(fire('cruiser', 'nose'));
    expect(command).toMatchObject({ side: 'red', player: 'port' });
    expect(await friend.text()).toBe(await red.text());
  });

  test('has keys of their own, after a restart too', async () => {
    const { port, friend, red, at, links, store } = await table();
    const first = await port.order(fire('cruiser', 'nose', 'k'));
    expect((await friend.order(fire('escort', 'nose', 'k'))).command.player).toBe('étoile');
    expect((await red.order(fire('escort', 'tail', 'k'))).command.n).toBe(3);
    const later = at(links.players.port, hostOn(store));
    expect(await later.order(fire('cruiser', 'nose', 'k'))).toEqual(first);
  });

  test('answers for their own ship, and not for a friend', async () => {
    const { port, friend, referee } = await table();
    const { choice } = await referee.order(hit(1));
    expect(choice).toBeDefined();
    expect((await friend.answer('nose')).status).toBe('refused');
    expect((await port.answer('nose')).status).toBe('done');
  });

  test("is told `waiting` when their order stops at a friend's question", async () => {
    const Hail = defineOrder('hail', {
      about: 'Asks the cruiser.',
      schema: z.object({}),
      units: () => [],
    });
    const hailing = defineRule({
      id: 'hailing',
      version: '1.0.0',
      requires: [combat],
      defines: [Hail],
      choices: { reply: 'What the cruiser says' },
      rules: () => [
        handle(
          Hail,
          (_, context) =>
            void context.choose(vesselOf(context, 'cruiser'), 'reply', ['aye', 'nay'], 'aye'),
        ),
      ],
    });
    const atHand = [...rules, hailing];
    const battle = crewed({ plugins: [hailing], ask: ['reply'] });
    const { friend, port } = await table({ battle, rules: atHand });
    expect(await friend.order({ order: 'hail' })).toMatchObject({
      status: 'waiting',
      players: ['port'],
    });
    expect((await port.answer('nay')).status).toBe('done');
  });

  test('rehearses and lists orders as themselves in the client', async () => {
    const { host, links, referee } = await table();
    const remote = await seated(links.players.étoile, host);
    const local = loadBattle(await referee.text(), { rules });
    expect([remote.side, remote.playedBy, remote.isSpectator]).toEqual(['red', 'étoile', false]);
    expect(remote.rehearse('fire', fire('cruiser', 'nose').data).status).toBe('refused');
    expect(listOrders(remote)).toEqual(listOrders(local.side('red'), { player: 'étoile' }));
  });

  test.each(['friend', 'watcher'])('plays on while a %s floods the host', async (who) => {
    const { port, [who]: flooder } = await table();
    let served = 0;
    const flood = Array.from({ length: HOST_LIMITS.burst + 100 }, () =>
      codeOf(flooder, 'log?after=1').then((code) => (code === 200 && served++, code)),
    );
    expect((await port.order(ready)).status).toBe('done');
    expect(served).toBeLessThan(HOST_LIMITS.burst / 5);
    expect(await Promise.all(flood)).toContain(429);
  });
});

describe('a spectator', () => {
  test('sees what is public, sends nothing, and gets the whole log at the close', async () => {
    const { host, links, port, watcher, referee } = await table();
    await port.order(fire('cruiser', 'nose'));
    const whole = loadBattle(await referee.text(), { rules });
    expect(await watcher.text()).toBe(whole.spectator().save());
    for (const path of ['orders', 'answers', 'undo', 'cancel', 'close']) {
      expect((await watcher.post(path, ready)).code).toBe(403);
    }
    expect(await codeOf(watcher, 'log?whole')).toBe(403);
    const remote = await seated(links.spectator, host);
    expect([remote.side, remote.isSpectator]).toEqual([undefined, true]);
    await referee.post('close');
    expect(await remote.wholeLog()).toBe(await referee.text());
  });

  test("is one of many on a link, whose streams are not a player's", async () => {
    const { port, watcher } = await table();
    const codes = [];
    while (codes.length <= HOST_LIMITS.spectators) codes.push(await codeOf(watcher, 'events'));
    expect(codes.slice(-2)).toEqual([200, 429]);
    expect(await codeOf(port, 'events')).toBe(200);
  });
});

test("spectators of many battles leave the server's connections to players", async () => {
  const { host, port, watcher } = await table();
  for (let open = 0; open < HOST_LIMITS.allSpectators;) {
    const { api, spectator } = await host.start(duel().log);
    const seat = seatAt(host, api, spectator.token);
    for (let n = 0; n < HOST_LIMITS.spectators; n++, open++) await seat.call('events');
  }
  expect([await codeOf(watcher, 'events'), await codeOf(port, 'events')]).toEqual([503, 200]);
});

describe('relinking', () => {
  const each = ({ referee, sides, players, spectator }) =>
    Object.entries({ referee, ...sides, ...players, spectator }).filter(([, link]) => link);

  test.each(['port', 'red', 'referee', 'spectator'])('%s ends that link alone', async (seat) => {
    const { host, links, at, blue } = await table();
    const old = each(links);
    const streams = await Promise.all(old.map(([, link]) => at(link).listen()));
    const renewed = each(await host.relink(links.id, { seat }));
    expect(renewed.map(([name]) => name)).toEqual([seat]);
    expect(await codeOf(at(renewed[0][1]))).toBe(200);
    await blue.order(ready);
    for (const [n, [name, link]] of old.entries()) {
      expect(await codeOf(at(link))).toBe(name === seat ? 401 : 200);
      expect((await streams[n].until('id: 2')).includes('id: 2')).toBe(name !== seat);
    }
  });

  test('two links at once, on two hosts, loses neither', async () => {
    const { store, links, at } = await table();
    const renewed = await Promise.all(
      ['red', 'blue'].map(
        async (seat) => (await hostOn(store).relink(links.id, { seat })).sides[seat],
      ),
    );
    const tried = [...renewed, links.sides.red, links.sides.blue];
    expect(await Promise.all(tried.map((link) => codeOf(at(link))))).toEqual([200, 200, 401, 401]);
  });

  test('seats a player who has joined since, and ends no link for a wrong name', async () => {
    const { host, links, at, referee, port } = await table();
    await expect(host.relink(links.id, { seat: 'prot' })).rejects.toThrow(
      /no side or player "prot".*port/,
    );
    await referee.order({ order: 'set', data: { ship: 'raider', player: 'late' } });
    const { players } = await host.relink(links.id, { seat: 'late' });
    expect((await at(players.late).order(fire('raider', 'nose'))).command.player).toBe('late');
    expect(await codeOf(port)).toBe(200);
  });

  test('gives spectators a link to a battle that has only the seats of 0.2.0', async () => {
    const { store, links } = await hosted();
    const { seats } = await store.record(links.id);
    const kept = seats.slice(0, 3).map(({ side, hash }) => ({ side, hash }));
    await store.seat(links.id, kept);
    const host = hostOn(store);
    const { spectator } = await host.relink(links.id, { seat: 'spectator' });
    expect((await store.record(links.id)).seats.slice(0, 3)).toEqual(kept);
    expect(await codeOf(seatAt(host, links.api, spectator.token))).toBe(200);
  });
});

describe('a store that keeps only the fields that 0.2.0 had', () => {
  const stripped = (seats) => seats.map(({ side, hash, captain }) => ({ side, hash, captain }));
  const forgetful = (real = memoryBattles()) => ({
    ...real,
    seat: async (id, seats) => void (await real.seat(id, stripped(seats))),
  });

  test('is refused players, and keeps the seats that it had', async () => {
    await expect(table({ store: forgetful() })).rejects.toThrow('loses a seat\'s "player"');
    const { host, links, referee, blue } = await hosted({ store: forgetful() });
    await referee.order({ order: 'set', data: { ship: 'raider', player: 'late' } });
    await expect(host.relink(links.id)).rejects.toThrow('loses a seat\'s "player"');
    expect(await codeOf(blue)).toBe(200);
    expect((await seatAt(host, links.api, links.spectator.token).order(ready)).code).toBe(403);
  });

  test("never makes a player's link the side's", async () => {
    const { store, links, at } = await table();
    await store.seat(links.id, stripped((await store.record(links.id)).seats));
    expect(await codeOf(at(links.players.port, hostOn(store)))).toBe(401);
  });
});

describe('a captain', () => {
  const askCaptain = () => new Promise(() => undefined);

  test("of a side leaves its players' links only watching", async () => {
    const { host, links, port } = await table({ captains: { red: 'tactician' }, askCaptain });
    expect((await port.order(ready)).code).toBe(403);
    expect((await seated(links.players.port, host)).captain).toBe('tactician');
  });

  test('of a player leaves the other seats to people, who cannot speak as it', async () => {
    const { port, friend, red } = await table({ captains: { port: 'tactician' }, askCaptain });
    expect((await port.order(ready)).code).toBe(403);
    expect((await red.order({ ...ready, data: { player: 'port' } })).status).toBe('refused');
    expect((await friend.order(ready)).status).toBe('done');
  });

  test('cannot be asked for both a side and its player', async () => {
    await expect(table({ captains: { red: 'random', port: 'random' } })).rejects.toThrow(
      'to the side or to its players, not to both.',
    );
  });
});

describe('crews 12: closing a battle with no outcome', () => {
  test('abandons it, once, even while a question waits', async () => {
    const { referee, port } = await table();
    await referee.order(hit(1));
    expect(await referee.post('close')).toEqual({ code: 200, status: 'done' });
    const whole = await port.text('log?whole');
    expect(verify(readLog(whole), { rules }).status).toBe('verified');
    expect(loadBattle(whole, { rules }).state.get(BattleOutcome).abandoned).toBe(true);
    expect((await referee.post('close')).code).toBe(200);
    expect(await referee.text()).toBe(whole);
  });

  test('is refused if an undo has come since it was decided', async () => {
    const { referee, port } = await table();
    await port.order(ready);
    await referee.post('undo');
    expect((await referee.post('close', { after: 2 })).code).toBe(409);
    expect(await codeOf(port, 'log?whole')).toBe(403);
  });
});

test.each(['', '/games', '/games/'])(
  'the root address %j is a page that names no battle',
  async (path) => {
    const host = hostOn(memoryBattles(), { url: `${ADDRESS}/games` });
    const { id } = await host.start(duel().log);
    const page = await (await host.fetch(new Request(ADDRESS + path))).text();
    expect(page).toContain('open the link that you were sent.\n');
    expect(page).not.toContain(id);
  },
);
