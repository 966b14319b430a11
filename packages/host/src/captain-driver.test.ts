import { decide, defineCaptain } from 'enfilade/captains';
import { createBattle, verify } from 'enfilade/engine';
import { span } from 'enfilade/rulesets/span';
import { memoryBattles } from './index.ts';
import { duel, eventually, fire, hit, hosted, hostOn, rules, ships } from './host.fixture.ts';

const gunner = defineCaptain({
  id: 'gunner',
  order: ({ given, mayWait, side }) => {
    if (mayWait) return { wait: true };
    if (given.length) return { order: 'surrender', data: { ship: given[0].data.ship } };
    return { ...fire(side === 'red' ? 'cruiser' : 'raider', 'nose'), reason: 'in range' };
  },
  choose: ({ options }) => options.at(-1),
});
const asGunner = async ({ view, seed, mayWait }) =>
  decide(view, { rules, captain: gunner, seed, mayWait });
const captains = { red: 'gunner' };
const holds = (seat, text) => eventually(async () => (await seat.text()).includes(text));

test('a captain plays when the battle waits for it, from its own view alone', async () => {
  const askCaptain = jest.fn(asGunner);
  const { blue, red, referee } = await hosted({ captains, askCaptain });
  await blue.order({ ...fire('raider', 'tail'), note: 'for my eyes' });
  expect((await red.order({ order: 'ready' })).code).toBe(403);
  await blue.order({ order: 'ready' });
  await holds(red, '"note":"in range"');
  const log = await referee.log();
  expect(verify(log, { rules }).status).toBe('verified');
  const given = JSON.stringify(askCaptain.mock.calls);
  for (const secret of [log.header.dice.seed, 'for my eyes']) expect(given).not.toContain(secret);
});

test("it answers its side's choices, after a restart too", async () => {
  let askCaptain = () => new Promise(() => undefined);
  const { host, referee, restarted } = await hosted({
    captains,
    askCaptain: (task) => askCaptain(task),
  });
  expect((await referee.order(hit(1))).status).toBe('needs-choice');
  host.stop();
  askCaptain = asGunner;
  await holds(restarted().referee, '"kind":"answer","n":2,"value":"tail","side":"red"');
});

test("captains in two players' seats each wait for the person, and then play as themselves", async () => {
  const [cruiser, raider] = ships;
  const friends = [
    { ...cruiser, player: 'port' },
    { ...cruiser, id: 'escort', at: '1114', player: 'bow' },
  ];
  const order = ({ mayWait }) => (mayWait ? { wait: true as const } : { order: 'ready' });
  const captain = defineCaptain({ id: 'last', order });
  const askCaptain = jest.fn(async ({ view, player, seed, mayWait }) =>
    decide(view, { rules, captain, player, seed, mayWait }),
  );
  const { blue, referee } = await hosted({
    battle: duel({ ships: [...friends, raider] }),
    captains: { port: 'last', bow: 'last' },
    askCaptain,
  });
  await eventually(() => askCaptain.mock.calls.length >= 2);
  expect((await referee.log()).length).toBe(0);
  expect(askCaptain.mock.calls.map(([{ player }]) => player).sort()).toEqual(['bow', 'port']);
  await blue.order({ order: 'ready' });
  await eventually(async () => (await referee.log()).length === 3);
  const log = await referee.log();
  expect([log.entry(2), log.entry(3)]).toEqual(
    expect.arrayContaining(
      ['bow', 'port'].map((player) => expect.objectContaining({ order: 'ready', player })),
    ),
  );
});

test('captains that wait for each other go ahead, with nobody watching', async () => {
  const both = { red: 'gunner', blue: 'gunner' };
  const { store, links } = await hosted({ captains: both, askCaptain: asGunner });
  await holds({ text: () => store.log(links.id).read() }, '"order":"surrender"');
});

test.each([
  [() => Promise.reject(new Error('stalled.')), /^The captain "gunner" of side red stalled\.$/],
  [async () => ({ order: 'advance' }), /of side red gave the order "advance", which failed: /],
])('one that fails is named once, and the referee can play for it', async (askCaptain, told) => {
  const { host, referee } = await hosted({ captains, askCaptain });
  await eventually(() => host.errors.length);
  expect((await referee.log()).length).toBe(0);
  expect(host.errors).toEqual([expect.stringMatching(told)]);
  expect((await referee.order({ order: 'ready', data: { side: 'red' } })).status).toBe('done');
});

test('a decision is dropped if the battle has moved on while it was made', async () => {
  const asked = [];
  const askCaptain = () => new Promise((resolve) => asked.push(resolve));
  const { referee } = await hosted({ captains, askCaptain });
  await referee.order({ order: 'advance' });
  asked[0]({ order: 'ready' });
  await eventually(() => asked.length === 2);
  expect((await referee.log()).length).toBe(1);
});

test('a captain with no enemy stops after 30 Rounds', async () => {
  const ships = [{ id: 'wren', side: 'red', at: [0, 0], initiative: 5, gunnery: 9, hull: 9 }];
  const askCaptain = jest.fn(async () => ({ order: 'ready' }));
  const host = hostOn(memoryBattles(), { askCaptain });
  await host.start(createBattle({ rules: [span], ships }).log, { captains });
  await eventually(() => askCaptain.mock.calls.length >= 30);
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect([askCaptain.mock.calls.length, host.errors]).toEqual([30, []]);
});

test('a side that the battle lacks is refused', async () => {
  await expect(hosted({ captains: { rde: 'gunner' } })).rejects.toThrow(/no side "rde".*red/);
});
