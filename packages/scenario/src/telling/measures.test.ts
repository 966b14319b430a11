import { measuresOf, Sheet, strengthOf, VesselMeasures, vesselOf } from 'enfilade/combat';
import { answer, createBattle, defineRule } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { skirmish } from './skirmish.fixture.ts';
import { standingOf } from './standing.ts';

const of = (read, { state }, ship) => read(state, vesselOf(state, ship));

const fittings = defineRule({
  id: 'fittings',
  version: '1.0.0',
  requires: [span],
  rules: () => [
    answer(VesselMeasures, () => [
      { label: 'screen', value: 2, max: 5, strength: 'defence' },
      { label: 'heat', value: 7, unit: 'degrees' },
    ]),
    answer(Sheet, () => [{ label: 'boats', left: 1, of: 3 }]),
  ],
});

test("a span ship's hull is its strength, and its other measures are not", () => {
  const battle = skirmish();
  battle.send('damage', { ship: 'wren', amount: 4 });
  expect(of(measuresOf, battle, 'wren')).toEqual([
    { label: 'hull', value: 26, unit: 'points', max: 30, strength: 'hull' },
    { label: 'AV', value: 0, unit: 'points' },
    { label: 'Rating', value: 9 },
    { label: 'heading', value: 0, unit: 'degrees' },
    { label: 'Move', value: 0, unit: 'spans' },
  ]);
  expect(of(strengthOf, battle, 'wren')).toEqual({ left: 26, of: 30 });
});

test("a hull's maximum is what it was built with", () => {
  const battle = skirmish();
  for (const hull of [40, 10]) battle.send('set', { ship: 'wren', hull });
  expect(of(strengthOf, battle, 'wren')).toEqual({ left: 10, of: 30 });
});

test("a plugin's measures have columns, its rows are measures, and its defence is strength", () => {
  const battle = skirmish(fittings);
  const { columns, rows } = standingOf(battle.state).table;
  expect(columns.join(' ')).toBe('Ship Side Hull AV Rating At Heading Move Screen Heat');
  expect(rows[0].cells.slice(-2)).toEqual(['2/5', '7 degrees']);
  expect(of(measuresOf, battle, 'wren').at(-1)).toEqual({
    label: 'boats',
    value: 1,
    unit: 'boxes',
    max: 3,
    strength: 'system',
  });
  expect(of(strengthOf, battle, 'wren')).toEqual({ left: 32, of: 35 });
});

test('under impulse, strength is shields, armor and boxes, or else the hull, counted once', () => {
  const battle = createBattle({
    rules: [impulse],
    ships: [
      {
        id: 'moth',
        side: 'red',
        at: '0101',
        shields: [5, 4, 3, 2, 1, 0],
        armor: 2,
        systems: { cargo: 9 },
        sensor: [6],
        scanner: [0],
        damageControl: [0],
      },
      { id: 'gnat', side: 'blue', at: '0105', sizeClass: 6, hull: 6 },
    ],
  });
  battle.send('damage', { ship: 'moth', amount: 3, shield: 1 });
  // Each of the three tracks has one box.
  const whole = 15 + 2 + 9 + 3;
  expect(of(strengthOf, battle, 'moth')).toEqual({ left: whole - 3, of: whole });
  expect(of(strengthOf, battle, 'gnat')).toEqual({ left: 6, of: 6 });
});
