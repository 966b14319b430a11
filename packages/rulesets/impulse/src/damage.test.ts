import { TakeHit } from 'enfilade/combat';
import { defineEvent, defineOrder, defineRule, handle, replace } from 'enfilade/engine';
import * as z from 'zod/mini';
import { battle } from './impulse.fixture.ts';
import { impulse, landBlow, landBlows } from './index.ts';

const Spray = defineOrder('spray', { schema: z.strictObject({}) });
const Sprayed = defineEvent('sprayed', { schema: z.object({}) });
const blow = { ship: 'ox', damage: 3, shield: 1, acid: true };

test.each([
  ['landBlow', (_, event) => landBlow(blow, event)],
  ['landBlows', (view, event) => landBlows(view, [{ ...blow, event }])],
])("%s takes a rule's own fields along with the hit", (_, land) => {
  const acid = defineRule({
    id: 'acid',
    version: '1.0.0',
    requires: [impulse],
    defines: [Spray, Sprayed],
    rules: () => [
      handle(Spray, function* (_, view) {
        yield land(view, yield Sprayed({}));
      }),
      replace(TakeHit, (hit, _, original) =>
        original(hit.acid ? { ...hit, amount: 2 * hit.amount } : hit),
      ),
    ],
  });
  expect(battle({}, [acid]).when('spray', {}).report.ships.ox.shields[0]).toBe(30 - 2 * 3);
});
