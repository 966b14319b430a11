import { isReady, MayMove, SheetPanels, vesselOf } from 'enfilade/combat';
import { answer, defineRule, derivedSeed, veto } from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { impulseVessel, shieldsOpenTo, UnitsStepped } from 'enfilade/rulesets/impulse';
import seedrandom from 'seedrandom';
import { MayTurn, movement, OwnSpeed, pathOf, TURN_RATINGS, UnitTurned } from './index.ts';
import { flying, live, pass, slip, speed, turn, where } from './movement.fixture.ts';

const withHook = (hook) => [
  defineRule({ id: 'trial', version: '1.0.0', requires: [movement], rules: () => [hook] }),
];

describe('movement 3: steps', () => {
  test('speed 5 steps as impulses 7, 13, 20, 26 and 32 begin', () => {
    const each = flying({ speed: 5 })
      .when(...pass(32))
      .eventsOf(UnitsStepped);
    expect(each.flatMap(({ steps }, at) => (steps.length ? at + 2 : []))).toEqual([
      7, 13, 20, 26, 32,
    ]);
  });

  test.each([
    ['1050', ['1049', '1150', '1151', '1051', '0951', '0950']],
    ['1150', ['1149', '1249', '1250', '1151', '1050', '1049']],
  ])('from %s each facing leads to its own hex', (at, hexes) => {
    const stepped = (facing) => flying({ at, facing }).when(...pass(1)).report.ships.asp.at;
    expect([...'ABCDEF'].map(stepped)).toEqual(hexes);
  });

  test('all step together: in one hex, both count as standing where they came from', () => {
    const { battle } = flying({}, undefined, { at: '1149', facing: 'E', speed: 16 }).when(
      ...pass(1),
    );
    const [asp, boa] = ['asp', 'boa'].map((id) => impulseVessel(battle.state, id));
    expect([asp.at, boa.at]).toEqual(['1049', '1049']);
    expect(shieldsOpenTo(battle.state, boa, asp)).toEqual([1, 2]);
    expect(shieldsOpenTo(battle.state, asp, boa)).toEqual([1, 6]);
  });

  test.each([
    ['set', { ship: 'asp', destroyed: true }],
    ['surrender', { ship: 'asp' }],
  ])('after %s %j a unit stays where it is', (order, data) => {
    const stopped = flying()
      .after(...turn('left'))
      .after(order, data);
    expect(where(stopped.when(...pass(32)))).toBe('1050A');
  });

  test('a side that stands ready does not stop for speeds, steps, turns or slips', () => {
    const battle = live({}, undefined, { speed: 8 });
    battle.send(...speed(20));
    battle.send(...turn('right'));
    battle.send('steer', { ship: 'boa', slip: 'left' });
    battle.send('ready', { impulses: 32 }, { side: 'red' });
    battle.send('ready', { impulses: 20 }, { side: 'blue' });
    expect(isReady(battle.state, 'red')).toBe(true);
    expect(battle.state.slices.impulse.now).toEqual({ turn: 1, impulse: 21 });
  });

  test.each(Array.from({ length: 32 }, (_, each) => each))(
    'a unit at speed %i makes that many steps in a turn, however it steers, each as foreseen',
    (hexes) => {
      const random = seedrandom(derivedSeed('steps', String(hexes)));
      const pick = (from) => from[Math.floor(random() * from.length)];
      const [facing, turnMode] = [pick('ABCDEF'), pick(TURN_RATINGS)];
      const battle = live({ at: '5050', speed: hexes, facing, turnMode });
      const made = [];
      battle.on(UnitsStepped).subscribe(({ data }) => made.push(...data.steps));
      for (let eighth = 0; eighth < 4; eighth++) {
        battle.send(...pick([turn, slip])(pick(['left', 'right'])));
        const [before, path] = [made.length, pathOf(battle.state, vesselOf(battle.state, 'asp'))];
        battle.send(...pass(8));
        const foreseen = path.filter(({ impulse }) => impulse <= 8 * eighth + 9);
        expect(made.slice(before).map(({ to, facing }) => to + facing)).toEqual(
          foreseen.map(({ at, facing }) => at + facing),
        );
      }
      expect(made).toHaveLength(hexes);
    },
  );
});

describe('movement 8: the map', () => {
  test("move is the referee's alone", () => {
    flying()
      .when('move', { ship: 'asp', to: '1010' }, {}, { side: 'blue' })
      .thenRefused(
        'movement',
        'Only the referee may "move" asp (movement 8). Fly it with "speed" and "steer".',
      );
  });

  test('move changes no count', () => {
    const then = flying()
      .after(...turn('right'))
      .after(...pass(1))
      .after('move', { ship: 'asp', to: '3030', facing: 'D' })
      .after(...turn('right'))
      .when(...pass(20));
    expect(then.eventsOf(UnitTurned).map(({ impulse }) => impulse)).toEqual([10]);
  });

  test.each([
    [undefined, '1001', 'A'],
    [undefined, '0150', 'F'],
    [undefined, '9950', 'B'],
    [undefined, '1099', 'C'],
    [[60, 55], '6050', 'C'],
    [[60, 55], '1155', 'D'],
  ])('on the map %j, a step from %s%s withdraws it at its last hex', (map, at, facing) => {
    const then = flying({ at, facing }, [movement.with({ map })]).when(...pass(4));
    expect([where(then), then.report.ships.asp.withdrawn]).toEqual([at + facing, true]);
  });

  test('nothing is put off the map', () => {
    const small = [movement.with({ map: [60, 55] })];
    const message =
      '6101 is off the map, which runs from 0101 to 6055 (movement 8). Give a hex on it, or see the option "map".';
    expect(() => live({ at: '6101' }, small)).toThrow(message);
    flying({}, small).when('move', { ship: 'asp', to: '6101' }).thenRefused('movement', message);
  });
});

describe('with other rules', () => {
  test.each([
    ['a veto of MayMove holds a unit', veto(MayMove, () => 'It is held.'), '1050A'],
    ['a unit with its OwnSpeed is left alone', answer(OwnSpeed, () => 32), '1050A'],
  ])('%s', (_, hook, place) => {
    const ship = flying({}, withHook(hook));
    expect(where(ship.when(...pass(8)))).toBe(place);
    expect(ship.when(...turn('left')).outcome.status).toBe('refused');
    expect(ship.when(...speed(4)).outcome.status).toBe('refused');
  });

  test.each([
    [0, '1050A'],
    [2, '1048A'],
  ])('a veto of MayTurn makes a turn wait, at speed %i', (hexes, place) => {
    const jammed = flying({ speed: hexes }, withHook(veto(MayTurn, () => 'It is jammed.')));
    expect(where(jammed.after(...turn('left')).when(...pass(32)))).toBe(place);
  });
});

test("a ship's sheet shows its steps and its next turn, and its steering to its own side only", () => {
  const battle = live({ speed: 5 });
  battle.send(...turn('right'));
  battle.send(...pass(6));
  battle.send(...turn('left'));
  const shown = ({ state }) => state.get(SheetPanels, vesselOf(state, 'asp'))[0].lines;
  const lines = [
    { label: 'speed', value: 5 },
    { label: 'steps', value: 'on impulses 13, 20, 26, 32' },
    { label: 'may turn', value: 'on impulse 20' },
  ];
  expect(shown(battle.side('red'))).toEqual(lines);
  expect(shown(battle.side('blue'))).toEqual([...lines, { label: 'is to', value: 'turn left' }]);
});

test("the referee's list of orders adds a ship on the map", () => {
  const adds = listOrders(live(), { most: 1 }).filter(({ order }) => order === 'add');
  expect(adds.map(({ data }) => data.at)).toEqual(['0101']);
});

test('the list of orders offers speeds and steering, and no move', () => {
  const orders = listOrders(live({ speed: 6 }), { side: 'blue' });
  const of = (name) => orders.filter(({ order }) => order === name).map(({ data }) => data);
  expect(of('speed').map(({ to }) => to)).toEqual([16, 6, 0, 12, 8, 4, 1]);
  expect([of('steer').length, of('move')]).toEqual([5, []]);
});
