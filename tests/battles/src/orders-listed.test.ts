import { shipName, Vessels, vesselOf, weaponName } from 'enfilade/combat';
import {
  createBattle,
  defineOrder,
  defineRule,
  handle,
  Rulebook,
  seededDice,
} from 'enfilade/engine';
import { listOrders } from 'enfilade/orders';
import { builtInRules } from 'enfilade/scenario';
import * as fc from 'fast-check';
import * as z from 'zod';
import { impulseMixes, spanMixes } from './impulse-random.fixture.ts';
import { spanBattles } from './span-random.fixture.ts';

const Overcharge = defineOrder('overcharge', {
  schema: z.strictObject({
    ship: shipName,
    weapon: weaponName,
    setting: z.enum(['low', 'high', 'wild']),
    notches: z.int().min(1).max(4),
    vented: z.boolean().optional(),
  }),
  units: ({ ship }) => [ship],
});

/** One combination in 24 is accepted, for one weapon, and it offers no values. */
const overcharge = defineRule({
  id: 'overcharge',
  version: '1.0.0',
  needs: ['ruleset'],
  defines: [Overcharge],
  rules: () => [
    handle(Overcharge, ({ ship, weapon, setting, notches, vented }, context) => {
      const last = vesselOf(context, ship).weapons.findLast(({ destroyed }) => !destroyed);
      const tuned = setting === 'wild' && notches === 3 && vented;
      return tuned && weapon === last?.id ? undefined : context.refuse('It will not take that.');
    }),
  ],
});

const loads = (rules) => {
  try {
    return Boolean(new Rulebook(rules));
  } catch {
    return false;
  }
};

/** The battle after some of its orders, with every module that its ruleset can host. */
function played({ start, orders }, part) {
  const more = builtInRules.filter((rule) => loads([...start.rules, rule]));
  const battle = createBattle({ ...start, rules: [...more, overcharge] });
  const count = Math.floor(orders.length * part);
  for (const { order, data } of orders.slice(0, count)) battle.sendRaw(order, data);
  return battle;
}

/** Orders written without the lister: the battle's own, and a sweep of every ship and weapon. */
function probes(battle, orders) {
  const fleet = battle.state.read(Vessels);
  const [vessel] = battle.log.header.setup.ships;
  const swept = fleet.flatMap(({ id: ship, side, weapons }) => [
    ...[...battle.rulebook.orders.keys()].flatMap((order) =>
      [{}, { side }, { ship }, { ship, hull: 1 }, { ship, to: -9 }].map((data) => [order, data]),
    ),
    ['add', { ...vessel, id: 'newcomer' }],
    ...weapons.flatMap(({ id: weapon }) => [
      ['repair', { ship, weapons: [weapon] }],
      ['overcharge', { ship, weapon, setting: 'wild', notches: 3, vented: true }],
      ['refit', { ship, weapon, bump: 'autofire' }],
    ]),
    ...fleet.flatMap(({ id: target }) => [
      ['intel', { ship, target, level: 'A' }],
      ['salvo', { target, attacks: [{ ship, weapons: 'all' }] }],
      ...weapons.map(({ id }) => ['fire', { ship, target, weapons: [id] }]),
    ]),
  ]);
  return [...orders, ...swept.map(([order, data]) => ({ order, data }))];
}

const sidesOf = (battle) => [...new Set(battle.state.read(Vessels).map(({ side }) => side))];
const seatsOf = (battle) => [battle, ...sidesOf(battle).map((side) => battle.side(side))];

describe.each([
  ['span', spanBattles()],
  ['span with a chart', spanMixes.at(-1).battles],
  ['impulse', impulseMixes.at(-1).battles],
])('battle 15, under %s with every optional rule and a homebrew order', (_, battles) => {
  const holds = (numRuns, check) =>
    fc.assert(
      fc.property(fc.noBias(battles), fc.constantFrom(0, 0.2, 0.5, 0.9), (script, part) => {
        check(played(script, part), script.orders);
      }),
      { seed: 15, numRuns, endOnFailure: true },
    );

  test('each order listed is accepted as it stands', () => {
    holds(2, (battle) => {
      for (const seat of seatsOf(battle)) {
        // The referee's list is long, and mostly repeats the sides'.
        for (const { order, data } of listOrders(seat, seat === battle ? { most: 3 } : {})) {
          const { status, message } = seat.sendRaw(order, data);
          expect({ order, data, status, message }).toEqual({ order, data, status: 'done' });
          battle.undo();
        }
      }
    });
  });

  test('each kind of order that would be accepted is listed, for its ship', () => {
    holds(6, (battle, orders) => {
      for (const seat of seatsOf(battle)) {
        const listed = listOrders(seat, { most: 1 });
        const missing = probes(battle, orders).filter(
          ({ order, data }) =>
            !listed.some(
              (each) => each.order === order && (!data?.ship || each.ships.includes(data.ship)),
            ) && seat.rehearseRaw(order, data).status === 'allowed',
        );
        expect(missing).toEqual([]);
      }
    });
  });

  test("a side's list is the same from the battle, from its view and from a trial of that", () => {
    holds(2, (battle) => {
      const saved = battle.save();
      for (const side of sidesOf(battle)) {
        const listed = listOrders(battle, { side });
        expect(listOrders(battle.side(side))).toEqual(listed);
        expect(listOrders(battle.side(side).simulator().trial(seededDice('a')))).toEqual(listed);
      }
      expect(battle.save()).toBe(saved);
    });
  });
});
