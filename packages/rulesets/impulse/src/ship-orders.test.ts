import { hideOnEntry, shipName } from 'enfilade/combat';
import { defineOrder, defineRule, handle } from 'enfilade/engine';
import * as z from 'zod/mini';
import { battle } from './impulse.fixture.ts';
import { impulse, refuseOnFirstImpulse, shipInPlainSight } from './index.ts';

const Hail = defineOrder('hail', { schema: z.strictObject({ ship: shipName }) });
const hails = defineRule({
  id: 'hails',
  version: '1.0.0',
  requires: [impulse],
  defines: [Hail, hideOnEntry('unseen', ({ id }) => id === 'wren')],
  rules: () => [
    handle(Hail, function* ({ ship }, context) {
      yield* shipInPlainSight(context, ship);
      refuseOnFirstImpulse(context, 'hail');
    }),
  ],
});
const later = () => battle({}, [hails]).after('advance', {});

test('an order in plain sight reveals a hidden ship', () => {
  expect(later().when('hail', { ship: 'kite' }).report.ships.wren.hidden).toBe(true);
  expect(later().when('hail', { ship: 'wren' }).report.ships.wren.hidden).toBeUndefined();
});

test("a shuttle's order, and one on impulse 1, are refused in the name of the rule", () => {
  later()
    .when('hail', { ship: 'gig' })
    .thenRefused(
      'hails',
      'gig is no ship, and only a ship of size class 1 to 5 can give this order.',
    );
  battle({}, [hails])
    .when('hail', { ship: 'kite' })
    .thenRefused('hails', 'No ship may hail on impulse 1. Give the order on impulse 2 or later.');
});
