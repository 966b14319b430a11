import { decide, tactician } from 'enfilade/captains';
import { BattleOutcome, Clock, waitingFor } from 'enfilade/combat';
import { verify } from 'enfilade/engine';
import { rules } from '../at-hand.ts';
import { hexSetup, memoryStorage, sessionOn, shot, spanSetup, start } from '../battles.fixture.ts';

const send = (session, order, data = {}) => session.view.seat.send({ order, data });
const against = { captains: [['red', 'tactician']] };

function playing(setup, game, { storage = memoryStorage(), consult = undefined } = {}) {
  const session = sessionOn(start(setup), storage, consult);
  session.playAs(game);
  return session;
}

/** Waits until the captains have no more to do. */
async function settled(session) {
  do await new Promise((resume) => setTimeout(resume));
  while (session.view.captains.thinking);
}

test("at one screen each sees only their side's view, behind a cover that a reload puts back", async () => {
  const storage = memoryStorage();
  const session = playing(hexSetup, { captains: [] }, { storage });
  session.change((branch) => branch.uncover());
  await send(session, 'fire', shot('oriole', 'raven', 'torp'));
  expect(session.view.story.replay.save()).toContain('"order":"fire"');
  await send(session, 'ready');
  expect(session.view).toMatchObject({ ship: 'raven', branch: { side: 'red', covered: true } });
  expect(session.view.story.replay.save()).not.toContain('"order":"fire"');
  expect(session.view.seat.powers).toEqual({});

  session.change((branch) => branch.uncover());
  const reloaded = sessionOn(start(hexSetup), storage);
  reloaded.go({ branch: 1 });
  expect(reloaded.view.branch).toMatchObject({ side: 'red', covered: true });
});

test('the screen goes back to one who is ready, who can then take that back', async () => {
  const session = playing(hexSetup, { captains: [] });
  await send(session, 'ready');
  session.change((branch) => branch.handBackTo('blue'));
  expect(session.view.branch).toMatchObject({ side: 'blue', covered: true });
  await send(session, 'unready');
  expect(waitingFor(session.view.branch.battle)).toEqual(['blue', 'red']);
  await send(session, 'ready');
  expect(session.view.branch.side).toBe('red');
});

test('the table throws for the firer, and the defender is handed the screen to choose', async () => {
  const [oriole, raven] = hexSetup.ships;
  const guns = ['port', 'starboard'].map((id) => ({ id, type: 'phaser-1', arcs: ['FA'] }));
  const ships = [oriole, { ...raven, weapons: guns }];
  const session = playing({ ...hexSetup, ships, table: 'all' }, { captains: [] });
  await send(session, 'fire', shot('oriole', 'raven', 'torp'));
  await send(session, 'ready');
  await send(session, 'ready');
  await session.view.seat.answer(1);
  await session.view.seat.answer(4);
  expect(session.view.branch.side).toBe('red');
  expect(session.view.seat.view.waiting().asks.choice.options).toEqual(['port', 'starboard']);
  await session.view.seat.answer('starboard');
  expect(session.view.branch.side).toBe('blue');
  await session.view.seat.answer(7);
  const { battle } = session.view.branch;
  expect(battle.state.slices.vessels[1].weapons.map(({ destroyed }) => destroyed)).toEqual([
    false,
    true,
  ]);
  expect(verify(battle.save(), { rules }).status).toBe('verified');
});

test('a captain is sent its view alone, the page throws its dice, and a battle with no ending gains one', async () => {
  const logs = [];
  const consult = async (asked) => {
    logs.push(asked.view);
    return decide(asked.view, { ...asked, rules, captain: tactician });
  };
  const session = playing({ ...spanSetup, table: 'all' }, against, { consult });
  await send(session, 'ready');
  await settled(session);
  const { battle } = session.view.branch;
  expect(session.view.captains).toEqual({});
  expect([battle.waiting(), waitingFor(battle).includes('blue')]).toEqual([undefined, true]);
  expect(battle.save()).toMatch(/"order":"fire".*"side":"red"/);
  expect(logs.filter((log) => log.includes(battle.terms.dice.seed))).toEqual([]);

  for (const ship of ['wren', 'tern']) await send(session, 'surrender', { ship });
  expect(session.view.seat.view.state.get(BattleOutcome).winner).toBe('red');
});

test("a captain's failure stops it until it is tried again", async () => {
  const consult = jest.fn(async () => ({ order: 'helm', data: { ship: 'wren', move: 1 } }));
  const session = playing(spanSetup, against, { consult });
  await settled(session);
  // What it tried is its side's secret, so that is kept apart.
  expect(session.view.captains.trouble).toEqual({
    notice: 'The captain "tactician" of side red has stopped.',
    cause: expect.stringMatching(/gave the order "helm", which failed: .*wren/),
  });
  await send(session, 'ready');
  expect(consult).toHaveBeenCalledTimes(1);
  consult.mockResolvedValueOnce({ order: 'ready' }).mockResolvedValue({ wait: true });
  session.retryCaptains();
  await settled(session);
  expect([session.view.captains, waitingFor(session.view.seat.view)]).toEqual([
    {},
    ['blue', 'red'],
  ]);
});

test("a captain's failure in one branch is not carried into another", async () => {
  const session = playing(spanSetup, against, { consult: () => Promise.reject(new Error('No.')) });
  await settled(session);
  session.show(undefined);
  session.takeCommand();
  await settled(session);
  expect(session.view.captains).toEqual({});
});

test("who plays is remembered through the referee's seat, and a reload", () => {
  const storage = memoryStorage();
  playing(hexSetup, { captains: [] }, { storage }).referee();
  const reloaded = sessionOn(start(hexSetup), storage);
  reloaded.go({ branch: 1 });
  expect(reloaded.view.branch).toMatchObject({ game: undefined, players: { captains: [] } });
});

test('in a branch a game starts at the position shown, but a side that looks back is still in its game', async () => {
  const session = sessionOn(start(spanSetup));
  const round = () => session.view.branch.battle.state.get(Clock).turn;
  session.takeCommand();
  for (let rounds = 0; rounds < 3; rounds++) await send(session, 'end-round');
  session.seek(1);
  session.playAs({ captains: [] });
  expect([session.view.branch.id, round()]).toEqual([2, 2]);
  session.seek(0);
  session.playAs({ captains: [] });
  expect([session.view.branch.id, round()]).toEqual([2, 2]);
  session.show(1);
  expect([session.view.branch.game, round()]).toEqual([undefined, 4]);
});

test('captains with no player left play on, and say so when they rest', async () => {
  const ships = spanSetup.ships.with(1, { ...spanSetup.ships[1], side: 'green' });
  const captains = ['red', 'green'].map((side) => [side, 'tactician']);
  const consult = jest.fn(async () => ({ order: 'ready' }));
  const session = playing({ ...spanSetup, ships }, { captains }, { consult });
  const round = () => session.view.branch.battle.state.get(Clock).turn;
  await send(session, 'surrender', { ship: 'wren' });
  await settled(session);
  expect(session.view.captains).toEqual({ resting: true });
  expect(round()).toBeGreaterThan(50);
  consult.mockImplementation(async ({ side }) =>
    side === 'red' ? { order: 'surrender', data: { ship: 'skua' } } : { order: 'ready' },
  );
  session.retryCaptains();
  await settled(session);
  expect(session.view.branch.battle.state.get(BattleOutcome).winner).toBe('green');
});
