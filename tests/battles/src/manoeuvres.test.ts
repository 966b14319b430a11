import { createBattle } from 'enfilade/engine';
import { energy } from 'enfilade/rules/energy';
import { manoeuvres } from 'enfilade/rules/manoeuvres';
import { reservePower } from 'enfilade/rules/reserve-power';
import { seekingWeapons } from 'enfilade/rules/seeking-weapons';
import { victory } from 'enfilade/rules/victory';
import { given, selfPlay } from 'enfilade/testing';

const cruiser = {
  shields: [9, 9, 9, 9, 9, 9],
  systems: { bridge: 1, 'left-warp': 12, 'right-warp': 12, impulse: 2, battery: 6, cargo: 40 },
  weapons: [
    { id: 'gun', type: 'phaser-1' },
    { id: 'rack', type: 'drone-rack' },
  ],
};
const sturdy = [
  { ...cruiser, id: 'tern', side: 'blue', at: '5050', facing: 'D', speed: 12 },
  { ...cruiser, id: 'ox', side: 'red', at: '5058' },
];
const ships = sturdy.map((ship) => ({ ...ship, breakdown: 2 }));

test('manoeuvres 7: a ship that has broken down cannot launch', () => {
  given({ rules: [seekingWeapons, manoeuvres], ships })
    .after('het', { ship: 'tern', facing: 'A' })
    .after('advance', {}, { breakdown: [4], facing: [4], chart: [7, 7] })
    .when('launch', { ship: 'tern', weapon: 'rack', target: 'ox' })
    .thenRefused(
      'manoeuvres',
      'tern has broken down, and cannot fire or launch in that impulse or the next 8 (manoeuvres 7). Wait for turn 1, impulse 11.',
    );
});

test('a battle that does not use manoeuvres logs the same events with it loaded', () => {
  function eventsUnder(rules) {
    const battle = createBattle({ rules, ships: sturdy, seed: 's' });
    return [
      battle.send('allocate', { ship: 'tern', speed: 20 }),
      battle.send('steer', { ship: 'ox', turn: 'left' }),
      battle.send('launch', { ship: 'ox', weapon: 'rack', target: 'tern' }),
      battle.send('fire', { ship: 'tern', target: 'ox', weapons: ['gun'] }),
      battle.send('advance', { impulses: 32 }),
      battle.send('speed', { ship: 'ox', to: 10 }),
      battle.send('advance', { impulses: 33 }),
    ].flatMap(({ events }) => [...events]);
  }
  const rules = [energy, seekingWeapons];
  expect(eventsUnder([...rules, manoeuvres])).toEqual(eventsUnder(rules));
});

test.each([
  ['alone', []],
  ['with reserve power', [reservePower]],
])('random play with manoeuvres %s never sticks, leaks or fails to verify', (_, more) => {
  selfPlay({ rules: [manoeuvres, victory, ...more], ships }, { seeds: 1, moves: 40 });
});
