import { shipName, survivingVessel } from 'enfilade/combat';
import {
  answer,
  defineEvent,
  defineFields,
  defineOrder,
  defineRule,
  exportLog,
  handle,
  veto,
  whole,
} from 'enfilade/engine';
import { impulse, ShieldsDown } from 'enfilade/rulesets/impulse';
import { FlightPlanForm, movement, SpeedChanges } from 'enfilade/rules/movement';
import * as z from 'zod/mini';
import { armed, atOx, kite, kiteIn, ownPanels, start, systems, TURN } from './energy.fixture.ts';
import {
  Allocate,
  defineLine,
  energy,
  EnergyInHand,
  MayPay,
  pay,
  reinforce,
  takeDefaults,
  topUp,
} from './index.ts';

const Winch = defineLine('winch', { schema: whole(0, 99) });
const Bomb = defineLine('bomb', {
  schema: whole(0, 3),
  armsIn: 2,
  price: (cost, vessel, view) => ({
    cost,
    warp: Bomb.payments(view, vessel).length < 2 ? cost : 0,
  }),
});
const Act = defineOrder('act', {
  schema: z.looseObject({ ship: shipName }),
  units: ({ ship }) => [ship],
});
const Acted = defineEvent('acted', {
  schema: z.object({ ship: shipName }),
  tell: () => 'It acts.',
});

/** A plugin with both lines, whose public order `act` does this. */
const plugin = (act = undefined, hooks = []) =>
  defineRule({
    id: 'gear',
    version: '1.0.0',
    requires: [impulse],
    defines: [Winch, Bomb, Act, Acted],
    rules: (_, { ownerOf }) => [
      handle(Act, function* ({ ship, ...fields }, context) {
        const cause = yield Acted({ ship });
        yield act?.(context, { vessel: survivingVessel(context, ship), ...fields }, cause);
      }),
      ...(ownerOf(Allocate) ? hooks : []),
    ],
  });
const paying = (from) =>
  plugin((context, bill, cause) => pay(context, { ...bill, from, use: 'for a haul' }, cause));

const vesselIn = (battle) => survivingVessel(battle.state, 'kite');
const inHand = (battle) => battle.state.get(EnergyInHand, vesselIn(battle));
const left = (battle) => [Winch.left(battle.state, vesselIn(battle)), kiteIn(battle).batteries];

function play(rule, orders, own = {}) {
  const battle = start(own, [energy, rule]);
  for (const [order, data] of orders) {
    expect(battle.send(order, data)).toMatchObject({ status: 'done' });
  }
  return battle;
}
const refusal = (battle, order, data) => {
  const { status, rule, message } = battle.send(order, data);
  return `${status} by ${rule}: ${message}`;
};

describe('an added line', () => {
  test('is on the form, and lapses with the turn', () => {
    const battle = play(plugin(), [['allocate', kite({ winch: 5 })]]);
    const [form, stores] = ownPanels(battle);
    expect(form.lines).toContainEqual({ label: 'for winch', value: '5' });
    expect(stores.lines).toContainEqual({ label: 'Winch', value: '5 left' });
    battle.send('advance', TURN);
    expect(left(battle)).toEqual([0, 2]);
  });

  test("is in the refusal's sum", () => {
    expect(refusal(play(plugin(), []), 'allocate', kite({ speed: 10, winch: 13 }))).toBe(
      "refused by energy: kite's allocation comes to 27: 4 for upkeep, 10 for speed 10, 13 for winch. It has 26: 24 from its boxes and 2 in its batteries (energy 3). Spend 1 less.",
    );
  });

  test('5: its warp counts as that of a named photon does', () => {
    // At half a point a hex, 18 hexes and the bomb need 11 of the 10 warp, so one goes on impulse.
    const own = { speed: 20, moveCost: '1/2', systems: { ...systems, 'right-warp': 0, apr: 9 } };
    const battle = play(plugin(), [], own);
    expect(refusal(battle, 'allocate', kite({ speed: 18, bomb: 2 }))).toContain(
      'needs 10.5 in warp: 8.5 for speed 18, 2 for bomb. Its warp boxes give 10',
    );
    expect(battle.send('allocate', kite({ speed: 17, bomb: 2 })).status).toBe('done');
  });

  test('2: it cannot be paid without upkeep', () => {
    const battle = play(paying(['batteries']), [], { systems: { apr: 3, battery: 5, bridge: 1 } });
    expect(inHand(battle).upkeepPaid).toBe(false);
    const unpaid = 'refused by energy: kite cannot spend energy in this turn';
    expect(refusal(battle, 'allocate', kite({ winch: 1 }))).toContain(unpaid);
    expect(refusal(battle, 'act', kite({ cost: 0 }))).toContain(unpaid);
  });

  test('keeps its payments in consecutive turns, until one is missed or they are used', () => {
    const battle = play(
      plugin((view, { vessel }, cause) => Bomb.restart(view, vessel, cause)),
      [],
    );
    const payments = () => Bomb.payments(battle.state, vesselIn(battle));
    const after = [3, 2, 1, 0, 1].map((bomb) => {
      battle.send('allocate', kite({ bomb }));
      battle.send('advance', TURN);
      return payments();
    });
    expect(after).toEqual([[3], [3, 2], [3, 2], [], [1]]);
    battle.send('act', kite());
    expect(payments()).toEqual([]);
  });

  test('can be refused in the name of its own module', () => {
    const noBombs = veto(Allocate, (order) =>
      Bomb.of(order).bomb ? 'No bomb is aboard.' : undefined,
    );
    const battle = play(plugin(undefined, [noBombs]), []);
    expect(refusal(battle, 'allocate', kite({ bomb: 1 }))).toBe(
      'refused by gear: No bomb is aboard.',
    );
  });
});

describe('paying in mid-turn', () => {
  const allocated = ['allocate', kite({ winch: 1 })];

  test('takes from the line and then the batteries, exactly', () => {
    const battle = play(paying([Winch, 'batteries']), [allocated, ['act', kite({ cost: '1/5' })]]);
    expect(left(battle)).toEqual([0.8, 2]);
    battle.send('act', kite({ cost: '7/5' }));
    expect(left(battle)).toEqual([0, 1.4]);
    expect(refusal(battle, 'act', kite({ cost: 1.5 }))).toBe(
      'refused by energy: kite needs 1.5 for a haul, and has 0 in its "winch" line and 1.4 in its batteries. Spend less, or provide for it at the next allocation.',
    );
  });

  test('from a line alone leaves the batteries be', () => {
    const battle = play(paying([Winch]), [allocated]);
    const bill = { vessel: vesselIn(battle), use: 'for a haul', from: [Winch] };
    const can = (cost) => !battle.state.objection(MayPay, { ...bill, cost });
    expect([can(1), can('6/5')]).toEqual([true, false]);
  });

  test('brings on the defaults, unless it is from what was carried over', () => {
    const battle = play(paying(undefined), [['act', kite({ cost: 1, carriedOver: true })]]);
    expect(inHand(battle)).toMatchObject({ allocated: false, upkeepPaid: true, batteries: 1 });
    // The defaults fill the batteries first.
    battle.send('act', kite({ cost: 2 }));
    expect(inHand(battle)).toMatchObject({ allocated: true, batteries: 0 });
  });

  test('shows another side the order, and nothing of the line or the payment', () => {
    const seen = (orders) => {
      const { log } = play(paying([Winch, 'batteries']), [...orders, ['act', kite({ cost: 1 })]]);
      return exportLog(log, 'red').text();
    };
    expect(seen([allocated])).toContain('"act"');
    expect(seen([allocated])).not.toMatch(/winch|haul/);
    expect(seen([allocated])).toBe(seen([]));
  });

  test('names a cost that is no sum of energy', () => {
    expect(play(paying(undefined), []).send('act', kite({ cost: -1 }))).toMatchObject({
      status: 'fault',
      message: expect.stringContaining('the cost for a haul is -1'),
    });
  });

  test.each([
    ['without energy', {}, []],
    ['for a unit that energy does not bind', { systems: { bridge: 1 } }, [energy]],
  ])('is free %s', (_, own, others) => {
    const everything = (context, { vessel }) => [
      takeDefaults(context, vessel),
      pay(context, { vessel, cost: 99, use: 'for a haul', from: [Winch] }),
      reinforce(context, { vessel, energy: 4 }),
      Bomb.restart(context, vessel),
    ];
    const rule = plugin(everything, [veto(MayPay, () => 'No.')]);
    const battle = start(own, [rule, ...others]);
    expect(battle.send('act', kite()).events.map(({ type }) => type)).toEqual(['acted']);
    expect(inHand(battle)).toBeUndefined();
  });
});

describe('9: reinforcement', () => {
  test('given before the ship allocates adds to what it then buys', () => {
    const battle = play(plugin(reinforce), [
      ['act', kite({ energy: 2, shield: 1 })],
      ['act', kite({ energy: 5 })],
      ['allocate', kite({ reinforce: { 1: 3 } })],
    ]);
    expect(inHand(battle).reinforcement).toEqual({ 1: 5, general: 2 });
  });

  test('on a dropped shield lies idle, and cannot be added to', () => {
    const dropped = answer(ShieldsDown, ({ notes }) => (notes ? [1] : undefined));
    const rule = plugin(reinforce, [dropped]);
    const hit = ['damage', kite({ amount: 3, shield: 1 })];
    const battle = play(rule, [
      ['allocate', kite({ reinforce: { 1: 4 } })],
      ['set', kite({ notes: 'dropped' })],
      ['act', kite({ energy: 2, shield: 1 })],
    ]);
    expect(inHand(battle).reinforcement).toEqual({ general: 1 });
    battle.send(...hit);
    battle.send('set', kite({ notes: null }));
    expect(inHand(battle).reinforcement).toEqual({ 1: 4, general: 0 });
    expect(
      refusal(play(rule, [], { notes: 'dropped' }), 'allocate', kite({ reinforce: { 1: 1 } })),
    ).toContain("refused by energy: kite's shield 1 is down");
  });
});

describe('a top-up', () => {
  const rule = plugin((context, { vessel, ...wanted }, cause) => {
    const bill = topUp(context, vessel, wanted);
    return typeof bill === 'string' ? context.refuse(bill) : pay(context, bill, cause);
  });
  const own = {
    systems: { ...systems, battery: 6 },
    ...armed({ fore: 'phaser-1', torp: 'photon', gun: 'disruptor' }),
  };

  test('7 and 11: pays what each weapon lacks of a full overload', () => {
    const battle = play(
      rule,
      [
        ['allocate', kite({ arm: { torp: { overload: 1.5 } } })],
        ['act', kite({ overload: ['torp', 'gun'] })],
      ],
      own,
    );
    expect(kiteIn(battle).batteries).toBe(6 - 2.5 - 2);
    expect(ownPanels(battle)[1].lines.slice(-2)).toEqual([
      { label: 'torp', value: 'armed as overload' },
      { label: 'gun', value: 'armed as overload' },
    ]);
  });

  test.each([
    ['torp', { torp: 'proximity' }, 'is armed as proximity'],
    ['torp', { torp: 'overload' }, 'is armed as overload'],
    ['torp', { torp: 'none' }, 'is not armed: it was left unpaid by order'],
    ['fore', {}, 'takes no overload'],
    ['gun', {}, 'has been ordered to fire as it is'],
  ])('refuses %s after %j', (weapon, arm, why) => {
    const battle = play(
      rule,
      [
        ['allocate', kite({ arm })],
        ['fire', atOx(['gun'])],
      ],
      own,
    );
    expect(refusal(battle, 'act', kite({ overload: [weapon] }))).toContain(
      `kite's ${weapon} ${why},`,
    );
  });

  test('6: charges the capacitor as far as it has room', () => {
    const battle = start(own, [energy.with({ status: 'cold' }), rule]);
    battle.send('allocate', kite({ phasers: 0 }));
    battle.send('act', kite({ phasers: 0.5 }));
    expect(kiteIn(battle)).toMatchObject({ capacitor: 0.5, batteries: 5.5 });
    expect(refusal(battle, 'act', kite({ phasers: 1 }))).toContain('holds 1 and has 0.5');
  });
});

describe('5: a flight plan', () => {
  const Dash = defineFields(FlightPlanForm, { dash: z.optional(whole(0, 31)) });
  const dashes = defineRule({
    id: 'dashes',
    version: '1.0.0',
    requires: [movement],
    defines: [Dash],
    rules: () => [answer(SpeedChanges, ({ plan }) => (plan.dash ? { 17: plan.dash } : undefined))],
  });

  test.each([
    ['allocate', { speed: 0 }],
    ['speed', { to: 0 }],
  ])('given with %s costs its steps, and is flown', (order, opening) => {
    // Speed 16 steps on every even impulse, 8 of them after impulse 16.
    const battle = play(dashes, [[order, kite({ ...opening, dash: 16 })]]);
    expect(ownPanels(battle)[0].lines).toContainEqual({
      label: 'for speed 0 (8 hexes in all)',
      value: '8',
    });
    battle.send('advance', TURN);
    expect(kiteIn(battle).at).toBe('5058');
  });

  test.each([
    [{ dash: 16 }, {}, '"dash" goes with a speed'],
    [{ speed: 0, dash: 16 }, { systems: { impulse: 3 } }, 'cannot spend energy in this turn'],
  ])('%j is refused for %j', (order, own, why) => {
    expect(refusal(play(dashes, [], own), 'allocate', kite(order))).toContain(why);
  });
});
