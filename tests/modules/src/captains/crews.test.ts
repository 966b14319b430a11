import { autoplay, captainSeed, decide, defineCaptain } from 'enfilade/captains';
import { playOut, random, tactician } from 'enfilade/captains';
import { seatsAwaited } from 'enfilade/combat';
import { loadBattle } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { victory } from 'enfilade/rules/victory';
import { span } from 'enfilade/rulesets/span';
import { idle, played, ship, start } from './fleets.fixture.ts';

const rules = [span, victory];
const crew = (port = 12, starboard = 8, red = 4) => [
  ship('hound', 'blue', [0, 0], { player: 'port', initiative: port }),
  ship('fox', 'blue', [1, 0], { player: 'starboard', initiative: starboard }),
  ship('hare', 'red', [0, 4], { initiative: red, hull: 200 }),
];
const attacksIn = ({ decisions }) =>
  decisions.flatMap(({ order, data }) => (order === 'fire' ? data.ship : []));
const waiter = defineCaptain({ id: 'waiter', order: () => ({ wait: true }) });

test.each([tactician, random])("$id plays one player's ships, and not one lent", (captain) => {
  const battle = start(crew());
  battle.send('lend', { ship: 'fox', to: 'port' }, { player: 'starboard' });
  const moves = [...autoplay(battle, { captains: { port: captain } })];
  expect(moves.at(-1).decision.order).toBe('ready');
  for (const { player, outcome } of moves) {
    expect([player, outcome.command.player]).toEqual(['port', 'port']);
    expect(JSON.stringify(outcome.command.data)).not.toMatch(/"ship":"fox"/);
  }
  expect(seatsAwaited(battle)).toEqual([{ side: 'blue', player: 'starboard' }, { side: 'red' }]);
});

test("crews 5: a captain waits behind a friend's higher count, and then fires", () => {
  const battle = start(crew());
  const captains = { starboard: tactician };
  expect(played(battle, captains).decisions).toEqual([]);
  battle.send('ready', {}, { player: 'port' });
  expect(attacksIn(played(battle, captains))).toContain('fox');
});

test('a captain that would wait goes ahead when the only person is behind its count', () => {
  const battle = start(crew(12, 4, 8));
  const { decisions } = played(battle, { port: waiter, red: waiter });
  expect(decisions.map(({ side, order }) => [side, order])).toEqual([
    ['blue', 'ready'],
    ['red', 'ready'],
  ]);
  expect(seatsAwaited(battle)).toEqual([{ side: 'blue', player: 'starboard' }]);
});

test("a crew of captains plays the same battle when it is reloaded, and from each view's text", () => {
  const captains = { port: tactician, starboard: random, red: random };
  const fresh = () => start(crew(4, 12, 8), { turns: 2 });
  const whole = fresh();
  expect(playOut(whole, { captains }).status).toBe('over');
  let battle = fresh();
  for (;;) {
    const before = loadBattle(battle.save(), { rules });
    const { done, value } = autoplay(battle, { captains }).next();
    if (done) break;
    const { side, player, decision } = value;
    const [captain, seed] = [captains[player ?? side], captainSeed(battle, player ?? side)];
    expect(decide(before.side(side).save(), { rules, captain, seed, player })).toEqual(decision);
    battle = loadBattle(battle.save(), { rules });
  }
  expect(battle.save()).toBe(whole.save());
});

test.each([tactician, random])('$id plays a side with players as one without', (captain) => {
  const alone = crew().map(({ player, ...rest }) => rest);
  const [one, other] = [crew(), alone].map((ships) =>
    played(start(ships, { turns: 2 }), { blue: captain, red: idle }),
  );
  expect(one).toEqual(other);
});

test('a side and its player cannot both have captains, and a misspelt player is named', () => {
  const play = (captains) => () => playOut(start(crew()), { captains });
  expect(play({ blue: idle, port: idle })).toThrow('to the side or to its players, not to both');
  expect(play({ prot: idle })).toThrow(
    'This battle has no side or player "prot". Did you mean "port"?',
  );
});

test('`lend` and `unready` are listed only where they would be accepted', () => {
  const battle = start(crew());
  const listed = (sender) =>
    listOrders(battle, { ...sender, only: ['lend', 'unready'] }).map(({ order, data }) => ({
      [order]: data,
    }));
  expect(listed({ player: 'port' })).toEqual([{ lend: { ship: 'hound', to: 'starboard' } }]);
  expect(listed({ side: 'red' })).toEqual([]);
  battle.send('ready', {}, { player: 'port' });
  expect(listed({ player: 'port' })).toEqual([{ unready: {} }]);
});
