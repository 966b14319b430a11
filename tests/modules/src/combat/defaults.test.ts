import {
  BoardEdge,
  factsOf,
  LongestRange,
  OffBow,
  OrderToward,
  PlaceAt,
  reportOf,
  Sheet,
  TrueRange,
  VesselForm,
  vesselOf,
  WeaponForm,
  WeaponNotes,
} from 'enfilade/combat';
import { createBattle, defineFields, defineRule, loadBattle } from 'enfilade/engine';
import * as z from 'zod';
import { drift } from '../../../../examples/drift/drift.ts';
import { picket } from '../../../../examples/picket/picket.ts';

const gun = { id: 'gun', type: 'cannon', range: 4, damage: 1 };
const squares = () =>
  createBattle({
    rules: [picket],
    seed: 'a',
    ships: [
      { id: 'gull', side: 'blue', at: [3, 3], hull: 9, weapons: [gun] },
      { id: 'mark', side: 'red', at: [6, 5], hull: 20, screen: 3 },
    ],
  });
const pairIn = (state) => ({ firer: vesselOf(state, 'gull'), target: vesselOf(state, 'mark') });

test('a board of squares gives its edge and its ranges, and no place beyond', () => {
  const { state } = squares();
  expect(state.get(BoardEdge)).toEqual([
    [0.5, 0.5],
    [20.5, 0.5],
    [20.5, 20.5],
    [0.5, 20.5],
  ]);
  expect(state.get(TrueRange, pairIn(state))).toEqual({ amount: 3, text: '3 squares' });
  expect(state.get(OffBow, pairIn(state))).toBeUndefined();
  expect(state.get(PlaceAt, [20.4, 1]).label).toBe('[20, 1]');
  expect(state.get(PlaceAt, [20.6, 1])).toBeUndefined();
  expect(state.get(OrderToward, { vessel: pairIn(state).firer, to: [0, 1] })).toBeUndefined();
});

test.each([
  [0, [3, 3], 45],
  [90, [3, 3], 45],
  [270, [3, 3], 135],
  [0, [0, -2], 180],
  [120, [0, 0], 0],
])('on a plane, from a heading of %d, %j is %d° off the bow', (heading, at, degrees) => {
  const ships = [
    { id: 'gull', side: 'blue', at: [0, 0], heading, hull: 1 },
    { id: 'mark', side: 'red', at, hull: 1 },
  ];
  const { state } = createBattle({ rules: [drift], ships });
  expect(state.get(OffBow, pairIn(state))).toBe(degrees);
});

test('a place and a measure, given once, are in the report, the table and the sheet', () => {
  const { state } = squares();
  const { firer, target } = pairIn(state);
  expect(reportOf(state).ships.mark).toMatchObject({ at: [6, 5], hull: 20, speed: 2, screen: 3 });
  expect(factsOf(state, target).map(({ label, text }) => `${label} ${text}`)).toEqual([
    'At [6, 5]',
    'Hull 20/20',
    'Speed 2 squares',
  ]);
  expect(state.get(Sheet, target)).toEqual([
    { label: 'screen', left: 3, of: 3, strength: 'defence', lostAs: [{ kind: 'shield' }] },
  ]);
  expect(state.get(Sheet, firer)).toEqual([]);
});

test("a weapon's reach and state, given once, serve withdrawal and the sheet", () => {
  const battle = squares();
  const vessel = vesselOf(battle.state, 'gull');
  const notes = () => battle.state.get(WeaponNotes, { vessel, weapon: vessel.weapons[0] });
  expect(battle.state.get(LongestRange, vessel.weapons[0])).toBe(4);
  expect(
    battle.send('fire', { ship: 'gull', target: 'mark', weapons: ['gun', 'gun'] }).status,
  ).toBe('refused');
  expect(notes()).toEqual([]);
  battle.send('fire', { ship: 'gull', target: 'mark', weapons: 'all' });
  expect(notes()).toEqual([{ spent: 'fired' }]);
});

test('a vessel fetched with the fields of a module that a fork added has their defaults', () => {
  const Crew = defineFields(VesselForm, { crew: z.int().default(7) });
  const Wear = defineFields(WeaponForm, { wear: z.int().default(1) });
  const upkeep = defineRule({
    id: 'upkeep',
    version: '1.0.0',
    defines: [Crew, Wear],
    rules: () => [],
  });
  const { state } = loadBattle(squares().save(), {
    rules: [picket],
    fork: { rules: [picket, upkeep] },
  });
  expect(vesselOf(state, 'gull', Crew).crew).toBe(7);
  expect(vesselOf(state, 'gull', upkeep)).toMatchObject({ crew: 7, weapons: [{ wear: 1 }] });
});
