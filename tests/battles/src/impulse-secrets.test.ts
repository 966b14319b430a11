import { createBattle } from 'enfilade/engine';
import * as fc from 'fast-check';
import { impulseMixes } from './impulse-random.fixture.ts';

const SIDE = '007';
const sealing = impulseMixes.filter(({ name }) => !name.includes('super-aegis'));

test.each(sealing)("$name: no reply to a side depends on another's sealed fire", ({ battles }) => {
  let sealed = 0;
  const holds = ({ start, orders }) => {
    const [quiet, fired] = [createBattle(start), createBattle(start)];
    for (const { order, data } of orders) {
      if (order !== 'fire' || data.ship === SIDE) continue;
      if (fired.sendRaw(order, data).status === 'done') sealed++;
    }
    const replies = (battle) =>
      orders.flatMap(({ order, data }) =>
        [data, { ...data, ship: SIDE }].map((each) => {
          const { status, message } = battle.side(SIDE).sendRaw(order, each);
          return [status, message];
        }),
      );
    expect(replies(fired)).toEqual(replies(quiet));
  };
  fc.assert(fc.property(battles, holds), { seed: 6, numRuns: 10, endOnFailure: true });
  expect(sealed).toBeGreaterThan(0);
});
