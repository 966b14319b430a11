import { autoplay, defineCaptain, forbidding } from 'enfilade/captains';
import { createBattle } from 'enfilade/engine';
import { autofire } from 'enfilade/rules/autofire';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';

const gun = { type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15], autofire: true };
const weapons = ['a', 'b'].map((id) => ({ id, ...gun }));
const ships = [
  { id: 'wasp', side: 'blue', at: [0, 0], initiative: 8, gunnery: 12, hull: 9, weapons },
  { id: 'moth', side: 'red', at: [0, 3], initiative: 4, gunnery: 12, hull: 900 },
];
const attack = { ship: 'wasp', weapons: ['a', 'b'] };
const salvo = { order: 'salvo', data: { target: 'moth', attacks: [{ ...attack, burst: true }] } };
const fire = { order: 'fire', data: { ...attack, target: 'moth' } };

function firstPick(order, forbidden) {
  const battle = createBattle({ seed: 'lamp', rules: [span, autofire, timeOnTarget], ships });
  const blue = forbidding(defineCaptain({ id: 'script', order }), forbidden);
  return autoplay(battle, { captains: { blue } }).next().value.decision;
}

test('a forbidden field is taken out of an order, wherever it stands', () => {
  expect(firstPick(() => salvo, ['salvo.burst'])).toEqual({
    order: 'salvo',
    data: { target: 'moth', attacks: [attack] },
  });
});

test('a script goes on past a forbidden order, and one that insists is ready', () => {
  expect(firstPick(({ given }) => [salvo, fire][given.length], ['salvo'])).toEqual(fire);
  expect(firstPick(() => salvo, ['salvo']).order).toBe('ready');
});

test('the list and `allows` leave out what is forbidden, and only that', () => {
  const seen = (forbidden) => {
    let found;
    firstPick(({ orders, allows }) => {
      const has = (kind, word) =>
        orders().some(({ order, data }) => order === kind && JSON.stringify(data).includes(word));
      found = [
        has('salvo', ''),
        has('fire', 'burst'),
        has('fire', ''),
        allows('salvo', salvo.data),
      ];
      return fire;
    }, forbidden);
    return found;
  };
  expect(seen([])).toEqual([true, true, true, true]);
  expect(seen(['salvo', 'fire.burst'])).toEqual([false, false, true, false]);
});
