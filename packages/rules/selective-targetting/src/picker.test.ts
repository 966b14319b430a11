import { createBattle } from 'enfilade/engine';
import { hardHits } from 'enfilade/rules/hard-hits';
import { impulse } from 'enfilade/rulesets/impulse';
import { ships } from './aiming.fixture.ts';
import { aimPicker, selectiveTargetting } from './index.ts';

const elk = {
  systems: { bridge: 1, impulse: 2, 'forward-hull': [2, 3], 'excess-damage': 4 },
  weapons: [
    { id: 'tube', type: 'photon' },
    { id: 'bow', type: 'phaser-1', arcs: ['FA'] },
    { id: 'stern', type: 'phaser-3', arcs: ['RA'] },
  ],
};

function begin(rules, options = {}) {
  return createBattle({
    seed: 'a',
    rules: [impulse, selectiveTargetting.with(options), ...rules],
    ships: ships.map((ship) => (ship.id === 'elk' ? { ...ship, ...elk } : ship)),
  });
}

const attack = { ship: 'wolf', target: 'elk', weapons: ['one'] };
const fieldOf = (battle, more) =>
  aimPicker(battle, { order: 'fire', data: { ...attack, ...more } });
const pickOf = (battle, row, more) =>
  fieldOf(battle, more).picks.find(({ label }) => label === `Row ${row}`);
const refusalOf = (battle, more) => fieldOf(battle, more).barred;
const lossesOf = ({ losses }) =>
  losses.map(({ name, amount, unit, from, to }) => `${unit} ${from}-${to}: ${amount} ${name}`);

test('D202.12: with hard hits a row is one hit, which empties a grouping and passes a sheltered phaser', () => {
  expect(lossesOf(pickOf(begin([hardHits]), 11))).toEqual([
    'point 1-1: 1 tube',
    'point 2-2: 1 bow',
    'point 3-4: 2 impulse',
    'point 5-6: 2 forward-hull',
    'point 7-7: 1 excess-damage',
  ]);
});

test('D202.12: without them it is a point of each hit, and lost boxes are passed over', () => {
  const battle = begin([]);
  battle.sendRaw('set', { ship: 'elk', systems: { impulse: 0 } });
  expect(lossesOf(pickOf(battle, 11))).toEqual([
    'hit 1-1: 1 tube',
    'hit 2-2: 1 bow',
    'hit 3-7: 5 forward-hull',
    'hit 8-8: 1 excess-damage',
  ]);
});

test('D202.11: a combination is paid for once, and only its own side sees that while fire is sealed', () => {
  const battle = begin([]);
  battle.side('blue').sendRaw('fire', { ...attack, weapons: ['two'], aim: 11 });
  const costs = (view) => [11, 4].map((row) => pickOf(view, row).cost);
  const full = '2 ECM against its own fire in this turn';
  expect(costs(battle.side('blue'))).toEqual(['Already paid for', full]);
  expect(costs(battle.side('red'))).toEqual([full, full]);
});

test('D202.23: a pick aims only the weapons that can be aimed', () => {
  expect(pickOf(begin([]), 4, { weapons: ['one', 'fist'] }).value).toEqual({ one: 4 });
  expect(refusalOf(begin([]), { weapons: ['fist'] })).toMatch(/web fist/);
});

test('D202.24: nothing can be picked without level F', () => {
  const battle = begin([], { tacticalIntelligence: true });
  expect(refusalOf(battle)).toMatch(/no intel on elk/);
  battle.sendRaw('intel', { ship: 'wolf', target: 'elk', level: 'F' });
  expect(refusalOf(battle)).toBeUndefined();
});

test("D202.12: the referee's damage is aimed at no price, and its shield says which phasers bear", () => {
  const rowOf = (data) =>
    aimPicker(begin([]), { order: 'damage', data: { ship: 'elk', ...data } }).picks.find(
      ({ value }) => value === 11,
    );
  const first = (data) => lossesOf(rowOf(data)).slice(0, 2);
  expect(rowOf({})).toEqual({ value: 11, label: 'Row 11', losses: expect.any(Array) });
  expect(first({ shield: 1 })).toEqual(['hit 1-1: 1 tube', 'hit 2-2: 1 bow']);
  expect(first({ shield: 4, hits: [{ amount: 1 }] })).toEqual([
    'hit 1-1: 1 tube',
    'hit 2-2: 1 stern',
  ]);
});
