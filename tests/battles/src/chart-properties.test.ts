import { DamageDealt, HullDamaged, reportOf, VesselDestroyed } from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { RowStruck } from 'enfilade/mechanics/damage-chart';
import { ShotJudged, STANDARD_WEAPONS } from 'enfilade/rulesets/impulse';
import { playChecked } from 'enfilade/testing';
import * as fc from 'fast-check';
import { impulseMixes, spanMixes } from './impulse-random.fixture.ts';

/** Set CHART_RUNS for a longer search. */
const RUNS = Number(process.env.CHART_RUNS ?? 1);

const holds = (battles, runs, check) =>
  fc.assert(fc.property(battles, check), { seed: 4, numRuns: runs * RUNS, endOnFailure: true });
const sum = (numbers) => numbers.flat().reduce((all, each) => all + each, 0);

/** Each command that was carried out, with the ships' reports before and after it. */
function* commandsOf({ start, orders }) {
  const battle = createBattle(start);
  for (const { order, data } of orders) {
    const before = reportOf(battle.state).ships;
    const { status, command } = battle.sendRaw(order, data);
    if (status === 'done') yield { command, before, after: reportOf(battle.state).ships };
  }
}

const payloads = ({ events }, type) => events.filter(type.is).map(({ data }) => data);

/** Every box and weapon that a ship has left, counted from its report. */
const boxesOf = ({ systems = {}, sensor = [], scanner = [], damageControl = [], weapons }) =>
  sum(Object.values(systems)) +
  [sensor, scanner, damageControl, Object.values(weapons).filter((each) => !each.destroyed)].flat()
    .length;

/** All the damage that a command under `impulse` sends at a unit, from its rolls and the tables. */
function damageAt(id, command, ships) {
  const ordered = command.order === 'damage' && command.data.ship === id ? command.data.amount : 0;
  const fired = payloads(command, ShotJudged).map(({ damage, ...shot }) => {
    if (!damage) return 0;
    if (shot.target === id) return damage.total + (id === 'gig' ? 0 : sum(shot.splash ?? []));
    if (shot.ship !== id || shot.mode !== 'overload') return 0;
    const { type } = ships
      .find((ship) => ship.id === id)
      .weapons.find((each) => each.id === shot.weapon);
    const { within, damage: feedback } = STANDARD_WEAPONS[type].modes[1].feedback;
    return shot.range.base <= within ? feedback : 0;
  });
  return ordered + sum(fired);
}

/** A survivor has lost exactly what was dealt, and only the killing hit leaves any over. */
function expectAccounted(id, command, { dealt, lost, before }) {
  if (before.destroyed) return expect(lost).toBe(0);
  if (!payloads(command, VesselDestroyed).some(({ ship }) => ship === id))
    return expect(lost).toBe(dealt);
  const onChart = payloads(command, RowStruck).some(({ ship, fatal }) => ship === id && fatal);
  return expect(lost).toBeLessThanOrEqual(dealt - (onChart ? 1 : 0));
}

test.each(impulseMixes)(
  '$name: shields, armor, boxes or the killing hit take every point',
  ({ battles }) => {
    const strength = (ship) => sum(ship.shields) + ship.armor + (ship.hull ?? boxesOf(ship));
    holds(battles, 8, (battle) => {
      for (const { command, before, after } of commandsOf(battle)) {
        for (const id of Object.keys(before)) {
          const dealt = damageAt(id, command, battle.start.ships);
          const lost = strength(before[id]) - strength(after[id]);
          expectAccounted(id, command, { dealt, lost, before: before[id] });
        }
      }
    });
  },
);

test.each(spanMixes)('$name: boxes or the killing hit match every point of hull', ({ battles }) => {
  holds(battles, 8, (battle) => {
    for (const { command, before, after } of commandsOf(battle)) {
      for (const id of Object.keys(before)) {
        const dealt = before[id].hull - after[id].hull;
        const lost = boxesOf(before[id]) - boxesOf(after[id]);
        expectAccounted(id, command, { dealt, lost, before: before[id] });
      }
    }
  });
});

describe.each([...impulseMixes, ...spanMixes])('$name', ({ battles }) => {
  test('no box goes below zero, no track loses its last box, and "lost" counts what is gone', () => {
    holds(battles, 4, (battle) => {
      const built = reportOf(createBattle(battle.start).state).ships;
      for (const { after } of commandsOf(battle)) {
        for (const [id, ship] of Object.entries(after).filter(([, { systems }]) => systems)) {
          const { systems, shields = [], armor = 0, sensor, scanner, damageControl } = ship;
          expect(
            Math.min(...Object.values(systems).flat(), ...shields, armor),
          ).toBeGreaterThanOrEqual(0);
          expect([sensor, scanner, damageControl].map((track) => track.at(-1))).toEqual([
            built[id].sensor.at(-1),
            9,
            0,
          ]);
          expect(sum(Object.values(ship.lost))).toBe(boxesOf(built[id]) - boxesOf(ship));
        }
      }
    });
  });

  test("the engine's guarantees hold", () => {
    holds(battles, 1, ({ start, orders }) => {
      const { outcomes } = playChecked(start, orders);
      expect(outcomes.filter(({ status }) => status === 'fault' || status === 'invalid')).toEqual(
        [],
      );
    });
  });
});

test.each(impulseMixes)(
  "$name: once the impulse ends, a side's view has the referee's state",
  ({ battles }) => {
    holds(battles, 2, ({ start, orders }) => {
      const battle = createBattle(start);
      const view = battle.side('007');
      for (const { order, data } of [...orders, { order: 'advance' }]) battle.sendRaw(order, data);
      expect(reportOf(view.state)).toEqual(reportOf(battle.state));
    });
  },
);

test('the random battles reach the rules that they are meant to test', () => {
  const seen = new Set(
    [impulseMixes.at(-1), spanMixes.at(-1)]
      .flatMap(({ battles }) => fc.sample(battles, { seed: 4, numRuns: 25 }))
      .flatMap((battle) => [...commandsOf(battle)])
      .flatMap(({ command }) => command.events)
      .map(({ type, data }) => data.cause ?? type),
  );
  const wanted = ['feedback', 'enveloping', 'fire-sustained', 'lock-lost', 'salvo-landed'];
  const types = [VesselDestroyed, HullDamaged, DamageDealt].map(({ id }) => id);
  expect([...wanted, ...types].filter((each) => !seen.has(each))).toEqual([]);
});
