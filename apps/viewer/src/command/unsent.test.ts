import { combat, shipName, VesselSet, vesselOf } from 'enfilade/combat';
import { defineOrder, defineRule, handle } from 'enfilade/engine';
import * as z from 'zod';
import { hexSetup, memoryStorage, sessionOn, shot, spanSetup, start } from '../battles.fixture.ts';
import { tooLateAfter } from './too-late.ts';
import { kindsOf } from './kinds.ts';

test('a homebrew order that closes off another is found out, for its own ship alone', () => {
  const [Brief, Dive] = ['brief', 'dive'].map((id) =>
    defineOrder(id, { schema: z.strictObject({ ship: shipName }), units: ({ ship }) => [ship] }),
  );
  const diving = defineRule({
    ...{ id: 'diving', version: '1.0.0', requires: [combat], defines: [Brief, Dive] },
    rules: () => [
      handle(Dive, ({ ship }) => VesselSet({ ship, fields: { notes: 'dived' } })),
      handle(Brief, ({ ship }, context) =>
        vesselOf(context, ship).notes === 'dived'
          ? context.refuse('It has dived.')
          : VesselSet({ ship, fields: { notes: 'briefed' } }),
      ),
    ],
  });
  const view = start(spanSetup, diving).side('blue');
  const kinds = kindsOf(view);
  const costOf = (order) => {
    const given = {
      order,
      ship: 'wren',
      data: { ship: 'wren' },
      kind: kinds.find(({ id }) => id === order),
    };
    return tooLateAfter(view, kinds, [], given).map((each) => [each.order, each.ship]);
  };
  expect(['dive', 'brief', 'pass', 'surrender'].map(costOf)).toEqual([
    [['brief', 'wren']],
    [],
    [],
    [],
  ]);
});

test('a discarded branch takes its drafts with it, and the next has none of them', () => {
  const storage = memoryStorage();
  const session = sessionOn(start(spanSetup), storage);
  session.takeCommand();
  session.view.seat.drafts.put({ order: 'helm', ship: 'wren', data: { move: 1 } });
  expect(storage.length).toBe(2);
  session.discard();
  expect(storage.length).toBe(0);
  session.takeCommand();
  expect(session.view.seat.drafts.view).toEqual({ forms: [] });
});

/** A game at one screen, in which oriole's torpedo has hit, and the chart has shown 7 and 2. */
async function afterTheRolls() {
  const session = sessionOn(start({ ...hexSetup, table: 'all' }));
  session.playAs({ captains: [] });
  await session.view.seat.send({ order: 'fire', data: shot('oriole', 'raven', 'torp') });
  for (let sides = 2; sides > 0; sides--)
    await session.view.seat.send({ order: 'ready', data: {} });
  for (const total of [3, 7, 2]) await session.view.seat.answer(total);
  return session;
}

test('the last roll of sealed fire is taken back, and those before it stand', async () => {
  const session = await afterTheRolls();
  await session.view.seat.powers.takeBack();
  await session.view.seat.answer(7);
  const { battle } = session.view.branch;
  expect(battle.entry(battle.log.length).rolls.map(({ total }) => total)).toEqual([3, 7, 7]);
});

test.each([false, true])(
  'once a friend has had the screen, no roll is taken back (secret order: %s)',
  async (fires) => {
    const session = await afterTheRolls();
    session.change((branch) => branch.handTo('red'));
    if (fires)
      await session.view.seat.send({ order: 'fire', data: shot('raven', 'oriole', 'torp') });
    session.change((branch) => branch.handTo('blue'));
    expect(session.view.seat.powers).toEqual({});
  },
);
