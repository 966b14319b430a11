import {
  createBattle,
  defineEvent,
  defineRule,
  loadBattle,
  replace,
  verify,
} from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { ApplyHit, span, spanVessel } from 'enfilade/rulesets/span';
import { given } from 'enfilade/testing';
import * as z from 'zod';
import { bulkheads } from './bulkheads.ts';

const crew = { initiative: 5, gunnery: 15, hull: 30 };
const weapons = [{ id: 'gun', type: 'laser', mount: 'turret', damage: 3, range: [5, 10, 15] }];
const ships = [
  { ...crew, id: 'hound', side: 'blue', at: [0, 0], weapons },
  { ...crew, id: 'hare', side: 'red', at: [0, 4], armor: 2 },
  { ...crew, id: 'warren', side: 'red', at: [4, 0], armor: 2, kind: 'station' },
];
const fireAt = (target) => ({ ship: 'hound', target, weapons: 'all' });
// 5 degrees make 15 damage.
const rolls = { gunnery: [10] };

test.each([
  ['warren', 30 - (15 - 7 - 2)],
  ['hare', 30 - (15 - 2)],
])('only a station is spared half: %s is left with %i hull', (target, hull) => {
  const { report } = given({ rules: [bulkheads], ships }).when('fire', fireAt(target), rolls);
  expect(report.ships[target].hull).toBe(hull);
});

test('each hit of a salvo is halved before the sum, and AV comes off once', () => {
  const [hound, ...others] = ships;
  const twin = { ...hound, weapons: [...weapons, { ...weapons[0], id: 'twin' }] };
  const salvo = { target: 'warren', attacks: [{ ship: 'hound', weapons: 'all' }] };
  // At TN 9, a 4 is 5 degrees.
  const { report } = given({ rules: [bulkheads, timeOnTarget], ships: [twin, ...others] }).when(
    'salvo',
    salvo,
    { gunnery: [4, 4] },
  );
  expect(report.ships.warren.hull).toBe(30 - (8 + 8 - 2));
});

test('a log of version 1.0.0 verifies and goes on', () => {
  const schema = z.object({ ship: z.string(), half: z.int() });
  const Contained = defineEvent('hit-contained', { schema });
  const first = defineRule({
    id: 'bulkheads',
    version: '1.0.0',
    requires: [span],
    defines: [Contained],
    rules: () => [
      replace(ApplyHit, function* (hit, _, original) {
        const half = Math.floor(hit.amount / 2);
        yield Contained({ ship: hit.ship, half });
        yield* original({ ...hit, amount: hit.amount - half });
      }),
    ],
  });
  const old = createBattle({ rules: [first], ships });
  old.send('fire', fireAt('warren'), { rolls });

  const rules = [bulkheads];
  expect(verify(old.save(), { rules }).status).toBe('verified');
  const battle = loadBattle(old.save(), { rules });
  battle.send('end-round');
  battle.send('fire', fireAt('warren'), { rolls });
  expect(spanVessel(battle.state, 'warren').hull).toBe(30 - 2 * 6);
});
