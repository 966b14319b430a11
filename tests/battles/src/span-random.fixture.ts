import { autofire } from 'enfilade/rules/autofire';
import { debris } from 'enfilade/rules/debris';
import { immobileShips } from 'enfilade/rules/immobile-ships';
import { stationArcs } from 'enfilade/rules/station-arcs';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';
import * as fc from 'fast-check';

export const spanModules = [timeOnTarget, debris, immobileShips, stationArcs, autofire];

/** Every subset of a list, the empty one first. */
export const subsetsOf = (items) =>
  items.reduce((subsets, item) => [...subsets, ...subsets.map((set) => [...set, item])], [[]]);

const IDS = ['alder', '__proto__', '007', 'dogwood', 'elm'];
const between = (min, max) => fc.integer({ min, max });
const sometimes = (value, oneIn) =>
  fc.oneof(
    { arbitrary: fc.constant(undefined), weight: oneIn - 1 },
    { arbitrary: value, weight: 1 },
  );
const never = fc.constant(undefined);
const yes = fc.constant(true);
const place = fc.tuple(between(-6, 6), between(-6, 6)).map((at) => at.map((half) => half / 2));
const heading = between(0, 23).map((step) => step * 15);
const order = (name, fields) => fc.record(fields).map((data) => ({ order: name, data }));

function vessel(id, at, { uses, spares }) {
  const bumpable = fc.record({
    type: fc.constantFrom('laser', 'heavy-laser'),
    autofire: uses(autofire) ? sometimes(yes, 2) : never,
  });
  const weapon = fc.tuple(
    fc.oneof(bumpable, bumpable, bumpable, fc.constant({ type: 'energy-lance' })),
    fc.record({
      mount: fc.constantFrom('fixed', 'fixed', 'turret', 'turret', 'missile'),
      damage: between(1, 4),
      maxDamage: sometimes(between(5, 25), 2),
      range: fc.constantFrom([2, 4, 6], [5, 10, 20]),
      tons: between(1, 20),
    }),
  );
  return fc.record({
    id: fc.constant(id),
    side: fc.constant(at % 2 ? 'red' : 'blue'),
    kind: spares(stationArcs) ? never : sometimes(fc.constant('station'), 4),
    immobile: spares(immobileShips) ? never : sometimes(yes, 3),
    // With no wreck and no placed field, debris has nothing to act on.
    hull: spares(debris) ? fc.constant(100_000) : between(10, 220),
    ...{ at: place, heading, move: between(0, 6).map((half) => half / 2) },
    ...{ initiative: between(1, 6), gunnery: between(14, 26), armor: between(0, 8) },
    piloting: sometimes(between(6, 14), 2),
    weapons: fc
      .array(weapon, { minLength: 2, maxLength: 5 })
      .map((each) => each.map(([kind, figures], n) => ({ id: `w${n}`, ...kind, ...figures }))),
  });
}

function round(ships, { uses, spares }) {
  const [blue, red] = ['blue', 'red'].map((side) =>
    ships.filter((each) => each.side === side).map(({ id }) => id),
  );
  const ship = fc.constantFrom(...blue, ...red);
  const weapon = fc.constantFrom('w0', 'w1');
  const field = fc.constantFrom('ice', 'slag');
  const arms = {
    weapons: fc.oneof(fc.constant('all'), fc.subarray(['w0', 'w1'], { minLength: 1 })),
    burst: uses(autofire) ? sometimes(yes, 5) : never,
  };
  const attacking = (firers, targets) => {
    const target = fc.constantFrom(...targets);
    const fire = order('fire', { ship: fc.constantFrom(...firers), target, ...arms });
    const attacks = fc
      .shuffledSubarray(firers, { minLength: 1 })
      .chain((ids) => fc.tuple(...ids.map((id) => fc.record({ ship: fc.constant(id), ...arms }))));
    return [fire, fire, fire, uses(timeOnTarget) && order('salvo', { target, attacks })];
  };
  const course = { heading, move: between(0, 3) };
  const choices = [
    ...attacking(blue, red),
    ...attacking(red, blue),
    order('helm', { ship, ...course, heading: sometimes(heading, 2) }),
    order('defer', { ship, to: between(0, 3) }),
    order('damage', { ship, amount: between(0, 40) }),
    order('set', { ship, at: place, immobile: spares(immobileShips) ? never : fc.boolean() }),
    !spares(debris) && order('set', { ship, hull: between(0, 20) }),
    uses(debris) &&
      order('place-debris', { id: field, at: place, ...course, radius: between(1, 2) }),
    uses(debris) && order('clear-debris', { id: fc.oneof(field, field, ship) }),
    uses(autofire) && order('refit', { ship, weapon, bump: fc.constant('autofire') }),
  ];

  // In order of the Ratings that they began with, most attacks come before their count has passed.
  const ratingOf = (id) => ships.find((each) => each.id === id)?.initiative ?? 9;
  const countOf = ({ data }) => Math.min(...(data.attacks ?? [data]).map((a) => ratingOf(a.ship)));
  return fc
    .array(fc.oneof(...choices.filter(Boolean)), { minLength: 5, maxLength: 8 })
    .map((orders) => [...orders.sort((a, b) => countOf(b) - countOf(a)), { order: 'end-round' }]);
}

/** Drops the fields that were left undefined, as a file would. */
const asWritten = (value) => JSON.parse(JSON.stringify(value));

/**
 * Random battles under `span`, as `{ start, orders }` for `playChecked`. Some orders will be refused
 * or moot. The modules in `using` are loaded and given work. Those in `sparing` would have none.
 */
export function spanBattles({ using = spanModules, sparing = [], rounds = 3 } = {}) {
  const terms = { uses: (rule) => using.includes(rule), spares: (rule) => sparing.includes(rule) };
  const battles = between(3, IDS.length)
    .chain((count) => fc.tuple(...IDS.slice(0, count).map((id, at) => vessel(id, at, terms))))
    .chain((ships) =>
      fc.record({
        ships: fc.constant(ships),
        seed: fc.nat().map(String),
        played: fc.array(round(ships, terms), { minLength: rounds, maxLength: rounds }),
      }),
    )
    .map(({ ships, seed, played }) => ({
      start: { rules: [span, ...using], seed, ships: asWritten(ships) },
      orders: asWritten(played.flat()),
    }));
  // A test makes few runs, so none should be spent on the smallest values.
  return fc.noBias(battles);
}
