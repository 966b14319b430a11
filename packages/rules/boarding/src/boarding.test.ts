import {
  combat,
  HideVessel,
  reportOf,
  shipName,
  strengthOf,
  survivorsOf,
  vesselOf,
} from 'enfilade/combat';
import {
  createBattle,
  defineOrder,
  defineRule,
  explain,
  handle,
  openReplay,
} from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { victory } from 'enfilade/rules/victory';
import { impulse } from 'enfilade/rulesets/impulse';
import { given, selfPlay } from 'enfilade/testing';
import * as z from 'zod/mini';
import { BoardersFought, boarding } from './index.ts';

const systems = { bridge: 1, 'left-warp': 10, battery: 2, transporter: 3, 'excess-damage': 4 };
const weapons = [{ id: 'gun', type: 'phaser-1' }];
const open = [0, 9, 9, 9, 9, 9];
const hull = { shields: open, systems, weapons };
// Bow to bow, four hexes apart, with both bow shields at 0.
const asp = { ...hull, id: 'asp', side: 'blue', at: '1010', facing: 'D', boardingParties: 5 };
const boa = { ...hull, id: 'boa', side: 'red', at: '1014' };
const whole = { shields: [9, 9, 9, 9, 9, 9] };

const setup = (ours = {}, theirs = {}, rules = [], others = []) =>
  given({
    rules: [boarding, ...rules],
    ships: [{ ...asp, ...ours }, { ...boa, ...theirs }, ...others],
  });
const ready = (...args) => setup(...args).after('advance');
const wait = (impulses) => ['advance', { impulses }];
const drop = (shield, ship = 'asp') => ['drop-shield', { ship, shield }];
const raise = (shield) => ['raise-shield', { ship: 'asp', shield }];
const raid = (box, ship = 'asp') => ['raid', { ship, target: 'boa', ...box }];
const board = (parties, ship = 'asp') => ['board', { ship, target: 'boa', parties }];
const sensor = { system: 'sensor' };
const refusal = ({ outcome }) => `${outcome.status} by ${outcome.rule}: ${outcome.message}`;
const refused = (words) => expect.stringMatching(`^refused by boarding: .*${words}`);

const Hide = defineOrder('hide', { schema: z.strictObject({ ship: shipName }) });
const hiding = defineRule({
  id: 'hiding',
  version: '1.0.0',
  requires: [combat],
  defines: [Hide],
  rules: () => [handle(Hide, (order) => HideVessel(order))],
});

describe('orders', () => {
  test('raid and board are refused on impulse 1, and drop-shield is not', () => {
    expect(refusal(setup().when(...raid(sensor)))).toEqual(refused('impulse 1'));
    expect(refusal(setup().when(...board(1)))).toEqual(refused('impulse 1'));
    expect(setup().when(...drop(2)).report.ships.asp.dropped).toEqual([2]);
  });

  test('only a ship gives one, and one at a lost ship is moot', () => {
    const pod = { sizeClass: 6, hull: 6 };
    expect(refusal(ready(pod).when(...board(1)))).toEqual(refused('is no ship'));
    ready()
      .after('remove', { ship: 'boa' })
      .when(...board(1))
      .thenMoot('boa has withdrawn.');
  });

  test.each([drop(2), board(1)])(
    '%s reveals a hidden ship, and every side sees what it does',
    (order, data) => {
      const { battle } = ready({}, {}, [hiding])
        .after('hide', { ship: 'asp' })
        .when(order, data, {}, { side: 'blue' });
      expect(reportOf(battle.side('red').state)).toEqual(reportOf(battle.state));
    },
  );

  test('a battle that gives none logs the same with the module loaded', () => {
    const [bare, loaded] = [[energy], [energy, boarding]].map((rules) => {
      const { boardingParties, ...plain } = asp;
      const battle = createBattle({ rules, ships: [plain, boa], seed: 's' });
      const fire = battle.send('fire', { ship: 'asp', target: 'boa', weapons: ['gun'] });
      return [fire.events, battle.send(...wait(40)).events];
    });
    expect(loaded).toEqual(bare);
  });
});

describe('boarding 1: shields', () => {
  test('a dropped shield stops nothing and keeps its points, and its reinforcement lies idle', () => {
    const { report } = setup(whole, {}, [energy])
      .after('allocate', { ship: 'asp', reinforce: { 1: 2 } })
      .after(...drop(1))
      .when('damage', { ship: 'asp', amount: 1, shield: 1 }, { chart: [2] });
    expect(report.ships.asp).toMatchObject({ ...whole, dropped: [1], lost: { bridge: 1 } });
  });

  test('its points are idle, and so are not counted as damage', () => {
    const { state } = setup().when(...drop(2)).battle;
    const { left, of, idle } = strengthOf(state, vesselOf(state, 'asp'));
    expect([of - left, idle]).toEqual([9, 9]);
  });

  test('one dropped on impulse 29 is raised on impulse 5, and no sooner', () => {
    const down = setup()
      .after(...wait(28))
      .after(...drop(5))
      .after(...drop(2));
    down
      .after(...wait(7))
      .when(...raise(5))
      .thenRefused(
        'boarding',
        "asp's shield 5 has been down for 7 of its 8 impulses (boarding 1). Raise it in 1 impulse.",
      );
    expect(down.when('advance').report.ships.asp.dropped).toEqual([2, 5]);
    expect(down.after(...wait(8)).when(...raise(5)).report.ships.asp.dropped).toEqual([2]);
  });

  test('only one above 0 is dropped, and only a dropped one raised', () => {
    expect(refusal(setup().when(...drop(1)))).toEqual(refused('counts as 0'));
    expect(
      refusal(
        setup()
          .after(...drop(2))
          .when(...drop(2)),
      ),
    ).toEqual(refused('counts as 0'));
    expect(refusal(setup().when(...raise(2)))).toEqual(refused('is not dropped'));
  });
});

describe('boarding 2: transporters', () => {
  test.each([
    ['6 hexes', {}, { at: '1016' }],
    ['side blue too', {}, { side: 'blue' }],
    ['is no ship', {}, { sizeClass: 6, hull: 6 }],
    ['asp has no shield down', whole, {}],
    ['boa has no shield down', {}, whole],
    ['none aboard', { boardingParties: 0 }, {}],
    ['0 transporters', { systems: {} }, {}],
  ])('are refused for: %s', (words, ours, theirs) => {
    expect(refusal(ready(ours, theirs).when(...board(1)))).toEqual(refused(words));
  });

  test('are refused at a ship that has surrendered or is hidden', () => {
    const at = (order) =>
      ready({}, {}, [hiding])
        .after(order, { ship: 'boa' })
        .when(...board(1));
    expect(refusal(at('surrender'))).toEqual(refused('has surrendered'));
    expect(refusal(at('hide'))).toEqual(refused('is hidden'));
  });

  test('reach 5 hexes, through dropped shields', () => {
    const both = ready(whole, { ...whole, at: '1015' })
      .after(...drop(1))
      .after(...drop(1, 'boa'));
    expect(both.when(...board(1)).report.ships.boa.boarders).toBe(1);
  });

  test('on a boundary, either shield will do', () => {
    // 1210 is due east: between shields 2 and 3 of a ship that faces A, and 5 and 6 the other way.
    const abeam = ready({ ...whole, facing: 'A' }, { at: '1210', shields: [9, 9, 9, 9, 9, 0] });
    for (const shield of [2, 3]) {
      expect(abeam.after(...drop(shield)).when(...board(1)).report.ships.boa.boarders).toBe(1);
    }
  });

  test('there is one use a turn for each box left', () => {
    const used = ready({}, { boardingParties: 1 }).after(...board(2));
    used
      .when(...board(2))
      .thenRefused(
        'boarding',
        'asp cannot send 2 parties: it has 3 transporters, with 1 use left in this turn (boarding 2). Send at most 1.',
      );
    const hit = used.after('set', { ship: 'asp', systems: { transporter: 2 } });
    expect(refusal(hit.when(...board(1)))).toEqual(refused('0 uses left'));
    const next = used.after(...wait(32), { boarding: [1, 1] });
    expect(next.when(...board(3)).report.ships.boa.boarders).toBe(5);
  });

  test('a party goes once a turn', () => {
    const back = ready({ boardingParties: 1 }).after(...raid(sensor), { raid: [6] });
    expect(refusal(back.when(...board(1)))).toEqual(refused('1 went in this turn'));
    expect(back.after(...wait(32)).when(...board(1)).report.ships.boa.boarders).toBe(1);
  });

  test('each costs a fifth, from the line and then the batteries, in secret', () => {
    const { report, battle } = setup(
      { boardingParties: 7, systems: { ...systems, transporter: 7 } },
      {},
      [energy],
    )
      .after('allocate', { ship: 'asp', transporter: 1 })
      .after('advance')
      .when(...board(7), {}, { side: 'blue' });
    expect(report.ships.asp.batteries).toBe(1.6);
    expect(battle.side('red').save()).toContain('"board"');
    expect(battle.side('red').save()).not.toMatch(/to send|"allocate"/);
  });

  test('energy refuses what cannot be paid, and a ship with its upkeep unpaid', () => {
    const by = (boxes) =>
      ready({ systems: { ...systems, ...boxes } }, {}, [energy]).when(...board(1));
    expect(refusal(by({ battery: 0 }))).toMatch(
      /^refused by energy: asp needs 0.2 to send 1 party/,
    );
    expect(refusal(by({ 'left-warp': 1 }))).toMatch(/^refused by energy: .*upkeep/);
  });
});

describe('boarding 3: general reinforcement', () => {
  const reinforcing = (ship) =>
    setup({ boardingParties: 2 }, {}, [energy])
      .after('allocate', { ship, reinforce: { general: 2 } })
      .after('advance');

  test("the target's blocks with no roll: uses and energy are spent, and the parties are free", () => {
    const blocked = reinforcing('boa').after(...raid(sensor), {}, { side: 'blue' });
    const { ships } = blocked.when(...board(2), {}, { side: 'blue' }).report;
    expect([ships.asp.boardingParties, ships.asp.batteries, ships.boa.boarders]).toEqual([
      2, 1.4, 0,
    ]);
    expect(refusal(blocked.after(...board(2)).when(...board(1)))).toEqual(refused('0 uses left'));
    // Once the point is gone, the same name can be raided at once.
    const bare = blocked.after('damage', { ship: 'boa', amount: 1, shield: 2 });
    expect(bare.when(...raid(sensor), { raid: [1] }).report.ships.boa.lost).toEqual({ sensor: 1 });
  });

  test("the sender's own never does", () => {
    expect(reinforcing('asp').when(...board(1)).report.ships.boa.boarders).toBe(1);
  });
});

describe('boarding 4: raids', () => {
  test.each([
    [1, true, 5],
    [2, true, 4],
    [3, false, 4],
    [4, false, 4],
    [5, false, 4],
    [6, false, 5],
  ])('on a %i, the box is lost: %s, and %i of 5 parties are left', (roll, lost, parties) => {
    const { ships } = ready().when(...raid({ weapon: 'gun' }), { raid: [roll] }).report;
    expect([ships.boa.weapons.gun.destroyed, ships.asp.boardingParties]).toEqual([lost, parties]);
  });

  test.each([
    ['excess-damage', 'No raid can take'],
    ['excess', 'No raid can take'],
    ['damage-control', 'No raid can take'],
    ['damageControl', 'No raid can take'],
    ['sensor', 'its last box'],
    ['forward-hull', 'no forward-hull box left'],
  ])('%s cannot be named', (system, words) => {
    const start = ready({}, { sensor: [6], systems: { ...systems, 'center-hull': 2 } });
    expect(refusal(start.when(...raid({ system })))).toEqual(refused(words));
  });

  test.each([{}, { system: 'lab', weapon: 'gun' }, { system: 'galley' }, { weapon: 'pike' }])(
    '%j is a mistake',
    (box) => expect(ready().when(...raid(box)).outcome.status).toBe('invalid'),
  );

  test('a side waits 4 impulses to roll against the same name, however it is typed', () => {
    const others = [
      { ...asp, id: 'ally' },
      { ...asp, id: 'rival', side: 'green' },
    ];
    const tried = ready({}, {}, [], others).after(...raid({ system: 'L Warp' }), { raid: [3] });
    const warp = { system: 'left-warp' };
    const soon = tried.after(...wait(3));
    expect(refusal(soon.when(...raid(warp, 'ally')))).toEqual(refused('Wait 1 impulse'));
    for (const allowed of [
      soon.when(...raid(warp, 'rival'), { raid: [1] }),
      soon.after('advance').when(...raid(warp), { raid: [1] }),
    ]) {
      expect(allowed.report.ships.boa.lost).toEqual({ 'left-warp': 1 });
    }
  });

  test('the box comes from the first grouping that has one', () => {
    const { report } = ready({}, { systems: { lab: [0, 2, 2] } }).when(...raid({ system: 'lab' }), {
      raid: [1],
    });
    expect(report.ships.boa.systems.lab).toEqual([0, 1, 2]);
  });
});

/** So many boarders aboard on impulse 2. */
const boarded = (parties, theirs, rules, others) =>
  ready({ boardingParties: 30, systems: { transporter: 30 } }, theirs, rules, others).after(
    ...board(parties),
  );
const fight = (...rolls) => [...wait(31), { boarding: rolls }];

describe('boarding 5: boarders', () => {
  test('they leave their ship, and keep a third side out', () => {
    const rival = { ...asp, id: 'rival', side: 'green' };
    const start = boarded(2, {}, [], [rival]);
    const { ships } = start.when(...board(1)).report;
    expect([ships.asp.boardingParties, ships.boa.boarders, ships.boa.boardedBy]).toEqual([
      27,
      3,
      'blue',
    ]);
    expect(refusal(start.when(...board(1, 'rival')))).toEqual(refused('blue has 2 parties on boa'));
  });

  test('they stay, whatever becomes of their own ship', () => {
    const orphans = boarded(4).after('set', { ship: 'asp', destroyed: true });
    expect(orphans.when(...fight(4)).report.ships.boa.side).toBe('blue');
  });
});

describe('boarding 6: the fight', () => {
  test.each([
    [1, '000011'],
    [2, '001111'],
    [3, '011122'],
    [4, '011222'],
    [5, '112233'],
    [6, '112234'],
    [7, '112344'],
    [8, '122345'],
    [9, '123455'],
    [10, '123456'],
  ])('%i parties score %s, by the die', (parties, column) => {
    const late = ready({ boardingParties: 10, systems: { transporter: 10 } })
      .after(...wait(30))
      .after(...board(parties));
    const scored = [1, 2, 3, 4, 5, 6].map(
      (die) =>
        late.when('advance', {}, { boarding: [die] }).eventsOf(BoardersFought)[0].boarders.points,
    );
    expect(scored.join('')).toBe(column);
  });

  test('boarders roll first, full tens before the rest, and the losses fall together', () => {
    // 23 score 6 + 1 + 2, and 12 score 3 + 0.
    const { boa } = boarded(23, { boardingParties: 12 }).when(...fight(6, 1, 5, 3, 2)).report.ships;
    expect([boa.boarders, boa.boardingParties, boa.controlPoints]).toEqual([20, 3, 0]);
  });

  test('points beyond the last defender are control points, until no boarder is left', () => {
    const held = boarded(3, { boardingParties: 1 }).after(...fight(5, 5));
    expect(held.when('advance').report.ships.boa).toMatchObject({ boarders: 2, controlPoints: 1 });
    const { boa } = held
      .after('set', { ship: 'boa', boardingParties: 3 })
      .when(...wait(32), { boarding: [1, 6] }).report.ships;
    expect([boa.boarders, boa.controlPoints, boa.boardedBy]).toEqual([0, 0, undefined]);
  });

  test('there is none on a ship that has stopped fighting', () => {
    boarded(3)
      .after('surrender', { ship: 'boa' })
      .when(...fight())
      .thenEventsOf(BoardersFought);
  });
});

describe('boarding 7: capture', () => {
  // Ten parties score what the die shows.
  test.each([
    [{ bridge: 3 }, 2],
    [{ security: 1, bridge: 0 }, 3],
    [{ 'flag-bridge': 1, 'emergency-bridge': 1, 'auxiliary-control': 1 }, 6],
  ])('the control rooms %j cost %i', (rooms, cost) => {
    const sideOn = (die) =>
      boarded(10, { systems: rooms }).when(...fight(die)).report.ships.boa.side;
    expect([sideOn(cost - 1), sideOn(cost)]).toEqual(['red', 'blue']);
  });

  test('with no room left 0 is enough, but it takes a boarder and no defender', () => {
    const after = (...rolls) =>
      boarded(1, { systems: {}, boardingParties: 1 }).when(...fight(...rolls)).report.ships.boa;
    expect([after(1, 1).side, after(5, 5).side]).toEqual(['red', 'red']);
    expect(after(5, 1)).toMatchObject({
      side: 'blue',
      surrendered: true,
      boardingParties: 1,
      boarders: 0,
    });
  });

  test('a ship that has hidden is revealed as it is taken', () => {
    const { battle } = boarded(10, {}, [hiding])
      .after('hide', { ship: 'boa' })
      .when(...fight(2));
    expect(reportOf(battle.side('blue').state).ships.boa).toMatchObject({
      side: 'blue',
      boardingParties: 10,
    });
  });

  test('explain goes back through every fight and landing to the dropped shield', () => {
    const { battle, events } = ready(whole)
      .after(...drop(1))
      .after(...board(2))
      .after(...wait(32), { boarding: [3] })
      .after(...board(1))
      .when(...fight(2));
    const { n } = events.find(({ type }) => type === 'vessel-surrendered');
    const chain = explain(openReplay(battle.save(), { rules: [boarding] }), n);
    const round = ['parties-sent', 'boarders-landed', 'boarders-fought'];
    expect(chain.map(({ event }) => event.type)).toEqual([
      'shield-dropped',
      ...round,
      ...round,
      'ship-captured',
      'vessel-surrendered',
    ]);
  });

  test('the parties that are left go on to the next battle', () => {
    const { battle } = boarded(10).when(...fight(2));
    expect(survivorsOf(battle.state).map((ship) => ship.boardingParties)).toEqual([20, 10]);
  });
});

describe('boarding 8: the goal', () => {
  const escort = [{ ...boa, id: 'escort', at: '4040' }];
  const goals = (goals, turns) => [victory.with({ goals, turns })];

  test.each(['capture', 'disable'])('a capture meets %s, even as time runs out', (goal) => {
    const start = boarded(10, {}, goals({ blue: [{ [goal]: 'boa' }] }, 1), escort);
    expect(start.when(...fight(2)).report.outcome.winner).toBe('blue');
  });

  test('a surrender meets it only for the side that it names', () => {
    const both = goals({ blue: [{ capture: 'boa' }], red: [{ capture: 'boa' }] });
    const outcome = (to, then = ['advance']) =>
      ready({}, {}, both, escort)
        .after('surrender', { ship: 'boa', ...to })
        .when(...then).report.outcome;
    expect([outcome({ to: 'blue' }).winner, outcome({})]).toEqual(['blue', undefined]);
  });

  test('a destroyed prize does not', () => {
    const { report } = ready({}, {}, goals({ blue: [{ capture: 'boa' }] }), escort)
      .after('surrender', { ship: 'boa', to: 'blue' })
      .after('set', { ship: 'boa', destroyed: true })
      .when('advance');
    expect(report.outcome).toBeUndefined();
  });
});

test('random play neither sticks nor leaks', () => {
  selfPlay(
    {
      rules: [impulse, energy, boarding, victory],
      ships: [asp, { ...boa, boardingParties: 3 }],
    },
    { seeds: 2, moves: 30 },
  );
});
