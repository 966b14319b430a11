import { playOrders } from './play.ts';
import { ordersOf, salvo, shot, skirmish } from './skirmish.fixture.ts';

const statuses = (played) => played.map(({ status }) => status);

test('a moot order is skipped with its rolls, is not logged, and play goes on', () => {
  const battle = skirmish();
  const orders = ordersOf(
    ['damage', { ship: 'skua', amount: 30 }],
    ['fire', shot('wren'), { gunnery: [7] }],
    ['end-round'],
  );
  const played = [...playOrders(battle, orders)];
  expect(statuses(played)).toEqual(['done', 'skipped', 'done']);
  expect(played[1].message).toBe('skua is destroyed.');
  expect(battle.log.length).toBe(2);
});

test('a refusal ends play, and what came before it stands', () => {
  const battle = skirmish();
  const orders = ordersOf(['fire', shot('tern')], ['fire', shot('wren')], ['end-round']);
  const played = [...playOrders(battle, orders)];
  expect(statuses(played)).toEqual(['done', 'refused']);
  expect(played[1].rule).toBe('span');
  expect(battle.log.length).toBe(1);
});

test('a total that the dice cannot show is a mistake at its place in the file', () => {
  const orders = ordersOf(['end-round'], ['fire', shot('wren'), { gunnery: [25] }], ['end-round']);
  const played = [...playOrders(skirmish(), orders)];
  expect(statuses(played)).toEqual(['done', 'miswritten']);
  expect(played[1].mistakes).toEqual([
    {
      file: 'rolls.gunnery.0',
      line: 2,
      message: '2d12 cannot show 25. Give a whole total from 2 to 24.',
    },
  ]);
});

test('table dice are asked for after the scripted ones, and give the command that a script gives', () => {
  const [asked, scripted] = [skirmish(), skirmish()];
  const playing = playOrders(asked, ordersOf(['salvo', salvo, { gunnery: [9] }]), { table: 'all' });
  expect(playing.next().value.roll.label).toBe("tern's gun at skua, TN 10");
  expect(playing.next(8).value.status).toBe('done');
  const { command } = scripted.send('salvo', salvo, { rolls: { gunnery: [9, 8] } });
  expect(asked.entry(3)).toEqual({ ...command, n: 3 });
});

test('play ends, with the order waiting in the log, when a roll goes unanswered', () => {
  const battle = skirmish();
  const orders = ordersOf(['fire', shot('wren')], ['end-round']);
  expect(statuses([...playOrders(battle, orders, { table: 'all' })])).toEqual(['needs-roll']);
  expect(battle.inForce()).toEqual([]);
  expect(battle.waiting()).toMatchObject({ order: 'fire', asks: { side: 'blue' } });
});

test('only the chosen order is traced, and asking for its dice does not repeat the trace', () => {
  const orders = ordersOf(['end-round'], ['fire', shot('wren')]);
  const [first, second] = playOrders(skirmish(), orders, { trace: 2 });
  expect(first.trace).toBeUndefined();

  const playing = playOrders(skirmish(), orders, { trace: 2, table: 'all' });
  playing.next();
  playing.next();
  expect(playing.next(second.command.rolls[0].total).value.trace).toEqual(second.trace);
  expect(second.trace.filter(({ hook }) => hook === 'handle')).toHaveLength(1);
});

test('an order with a side is logged as its own, and refused where that side would be', () => {
  const battle = skirmish();
  const orders = ordersOf(['fire', shot('wren')], ['end-round']);
  const played = [
    ...playOrders(
      battle,
      orders.map((order) => ({ ...order, side: 'blue' })),
    ),
  ];
  expect(statuses(played)).toEqual(['done', 'refused']);
  expect(played[0].command.side).toBe('blue');
  expect(played[1].message).toContain('Only the referee may send "end-round"');
});
