import { damageChart, SYSTEMS } from 'enfilade/mechanics/damage-chart';
import { hardHits } from 'enfilade/rules/hard-hits';
import { selectiveTargetting } from 'enfilade/rules/selective-targetting';
import { superAegis } from 'enfilade/rules/super-aegis';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { ARCS, FACINGS, impulse, STANDARD_WEAPONS } from 'enfilade/rulesets/impulse';
import * as fc from 'fast-check';

const NAMES = ['__proto__', '007', 'Ōkami'];
const WEAPONS = ['a', 'b', 'constructor', 'd', 'e'];

const between = (min, max) => fc.integer({ min, max });
const among = (choices) => fc.constantFrom(...choices);
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const withIds = (ids, item) =>
  exactly(ids.length, item).map((items) => items.map((each, at) => ({ id: ids[at], ...each })));

const ship = among(NAMES);
const systems = fc
  .subarray([...SYSTEMS], { minLength: 8 })
  .chain((names) =>
    fc.record(
      Object.fromEntries(names.map((name) => [name, fc.array(between(0, 3), { maxLength: 2 })])),
    ),
  );
const sensor = among([[6], [6, 1], [6, 4, 2, 0]]);
const order = (name, fields) => fc.record(fields).map((data) => ({ order: name, data }));
const ew = order('ew', { ship, ecm: between(0, 3), eccm: between(0, 3) });
const weapons = fc.oneof(fc.constant('all'), fc.subarray(WEAPONS, { minLength: 1, maxLength: 2 }));
const attack = (rules) => ({
  ship,
  weapons,
  ...(rules.includes(selectiveTargetting) && { aim: sometimes(between(2, 12)) }),
});

const battles = (rules, unit, orders, more = []) =>
  fc.record({
    start: fc.record({
      rules: fc.constant(rules),
      seed: fc.nat().map(String),
      ships: withIds(NAMES, unit).map((ships) => [
        ...ships.map((each) => ({ ...each, side: each.id })),
        ...more,
      ]),
    }),
    orders: fc.array(fc.oneof(...orders), { minLength: 15, maxLength: 25 }),
  });

function impulseBattles(rules) {
  const hex = among(['0302', '0304', '0402', '0202', '0307', '0705']);
  const weapon = fc.record({
    type: among([...Object.keys(STANDARD_WEAPONS), 'ppd', 'photon']),
    arcs: sometimes(fc.subarray(Object.keys(ARCS), { minLength: 1, maxLength: 3 })),
    bank: sometimes(fc.constant('wing')),
  });
  const unit = fc.record({
    ...{
      at: hex,
      facing: among(FACINGS),
      shields: exactly(6, between(0, 8)),
      armor: between(0, 3),
    },
    ...{ systems, sensor, weapons: withIds(WEAPONS, weapon) },
  });
  const target = among([...NAMES, 'gig']);
  const mode = among([undefined, undefined, undefined, 'overload', 'overload', 'direct']);
  const orders = [
    { weight: 6, arbitrary: order('fire', { ...attack(rules), target, mode }) },
    { weight: 3, arbitrary: order('advance', { impulses: among([1, 1, 2, 31]) }) },
    order('move', { ship, to: hex, facing: among(FACINGS) }),
    order('damage', { ship: target, amount: between(0, 15), shield: sometimes(between(1, 6)) }),
    ew,
  ];
  const gig = { id: 'gig', side: 'grey', at: '0303', sizeClass: 6, hull: 15, armor: 1 };
  return battles(rules, unit, orders, [gig]);
}

function spanBattles(rules) {
  const weapon = fc.record({
    ...{ type: fc.constant('laser'), mount: among(['fixed', 'turret', 'turret', 'missile']) },
    ...{ damage: between(1, 3), maxDamage: between(3, 9), range: fc.constant([4, 8, 12]) },
  });
  const unit = fc.record({
    ...{ at: exactly(2, between(0, 5)), initiative: fc.constant(5), gunnery: between(20, 28) },
    ...{ hull: between(30, 120), armor: between(0, 2), move: between(0, 1) },
    ...{ systems, sensor, weapons: withIds(WEAPONS, weapon) },
  });
  const orders = [
    { weight: 4, arbitrary: order('fire', { ...attack(rules), target: ship }) },
    {
      weight: 2,
      arbitrary: order('salvo', { target: ship, attacks: exactly(2, fc.record(attack(rules))) }),
    },
    { weight: 2, arbitrary: order('end-round', {}) },
    order('damage', { ship, amount: between(0, 15) }),
    ...(rules.includes(selectiveTargetting) ? [ew] : []),
  ];
  return battles(rules, unit, orders);
}

const mixes = (always, optional, generate) =>
  optional
    .reduce((lists, rule) => lists.flatMap((list) => [list, [...list, rule]]), [always])
    .map((rules) => ({ name: rules.map(({ id }) => id).join(', '), battles: generate(rules) }));

/** Random battles under `impulse`, for each mix of its rule modules. */
export const impulseMixes = mixes(
  [impulse],
  [hardHits, superAegis, selectiveTargetting],
  impulseBattles,
);

/** Random battles under `span` with the chart, for each mix of the chart's rule modules. */
export const spanMixes = mixes(
  [timeOnTarget, damageChart],
  [hardHits, selectiveTargetting],
  spanBattles,
);
