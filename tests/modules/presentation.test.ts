import {
  CourseAhead,
  IsPlaceField,
  OrderToward,
  PlaceAt,
  PointOfPlace,
  vesselOf,
  VesselFigure,
  WeaponReach,
} from 'enfilade/combat';
import { createBattle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { picket } from '../../examples/picket/picket.ts';

const laser = { type: 'laser', mount: 'fixed', damage: 1, range: [2, 4, 6] };

describe.each([
  {
    ruleset: span,
    ship: { at: [2, 3], initiative: 1, gunnery: 9, hull: 5 },
    gun: laser,
    point: [2, -3],
    reach: { ranges: [2, 4, 6], arcs: [[315, 45]] },
  },
  {
    ruleset: impulse,
    ship: { at: '0304', shields: [1, 1, 1, 1, 1, 1], systems: { bridge: 1 } },
    gun: { type: 'photon', arcs: 'FA+R', maxRange: 12 },
    point: [4.5, 4 * Math.sqrt(3)],
    reach: {
      ranges: [12],
      arcs: [
        [300, 60],
        [60, 120],
      ],
    },
  },
  {
    ruleset: picket,
    ship: { at: [2, 3], hull: 5 },
    gun: { type: 'cannon', range: 4, damage: 1 },
    point: [2, 3],
    reach: { ranges: [4] },
  },
])('under $ruleset.id', ({ ruleset, ship, gun, point: [x, y], reach }) => {
  const ships = [{ id: 'wren', side: 'blue', ...ship, weapons: [{ id: 'gun', ...gun }] }];
  const begin = () => createBattle({ rules: [ruleset], seed: 'a', ships });
  const { get } = begin().state;
  const vessel = vesselOf(begin().state, 'wren');

  test('a place and its point translate both ways, and a ship stands there', () => {
    expect(get(PointOfPlace, ship.at)).toEqual([x, y]);
    expect(get(PlaceAt, [x + 0.04, y - 0.04])).toMatchObject({ value: ship.at, at: [x, y] });
    expect(get(VesselFigure, vessel).at).toEqual([x, y]);
    expect(get(PointOfPlace, 'nowhere')).toBeUndefined();
  });

  test('the order drafted for a point takes the ship there, or sets its course there', () => {
    const battle = begin();
    const place = get(PlaceAt, [x, y - 2]);
    const { order, data } = get(OrderToward, { vessel, to: place.at });
    expect(battle.sendRaw(order, data).status).toBe('done');
    const moved = vesselOf(battle.state, 'wren');
    const end =
      battle.state.get(CourseAhead, moved)?.at(-1) ?? battle.state.get(VesselFigure, moved);
    expect(end.at).toEqual(place.at);
    const places = Object.keys(data).filter((field) => get(IsPlaceField, { order, field }));
    expect(places).toEqual(ruleset === span ? [] : ['to']);
  });

  test('a weapon has its ranges and its arcs', () => {
    expect(get(WeaponReach, { vessel, weapon: vessel.weapons[0] })).toEqual(reach);
  });
});

test('a point is in the hex whose centre is nearest, and there are none past the numbering', () => {
  const ships = [{ id: 'wren', side: 'blue', at: '0101', sizeClass: 6, hull: 1 }];
  const { get } = createBattle({ rules: [impulse], seed: 'a', ships }).state;
  for (const hex of ['0000', '0712', '0812', '9999']) {
    const [x, y] = get(PointOfPlace, hex);
    expect([get(PlaceAt, [x + 0.9, y]).value, get(PlaceAt, [x, y - 0.8]).value]).toEqual([
      hex,
      hex,
    ]);
  }
  expect(get(PlaceAt, [-5, 3])).toBeUndefined();
});
