import { MapTies, SheetPanels, vesselOf } from 'enfilade/combat';
import { LinksOf } from 'enfilade/rulesets/impulse';
import { hold, underWay } from './tractors.fixture.ts';

const { battle, events } = underWay({
  tug: { speed: 15 },
  ram: { name: 'Old Ram', moveCost: '1/2' },
}).when(...hold('ram'));
const { state } = battle;

test('a link is a line on the map, which leads to its try', () => {
  expect(state.get(MapTies, undefined)).toEqual([
    { ship: 'tug', target: 'ram', kind: 'link', label: 'tractor beam', event: events[0].n },
  ]);
});

test('the sheet has the tries left, the link and the sum for its speed', () => {
  const panels = state.get(SheetPanels, vesselOf(state, 'tug'));
  expect(panels.find(({ title }) => title === 'Tractors').lines).toEqual([
    { label: 'tries left', value: 1, max: 2 },
    { label: 'holds', value: 'Old Ram' },
    { label: 'led by', value: 'tug, at speed 10: a pull of 15 × 1, over move costs of 1 + 1/2' },
  ]);
});

test('other rules learn of a link from either end', () => {
  const link = { holder: 'tug', held: 'ram' };
  expect(['tug', 'ram', 'cog'].map((id) => state.get(LinksOf, { id }))).toEqual([
    [link],
    [link],
    [],
  ]);
});
