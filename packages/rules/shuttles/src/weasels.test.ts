import { HideVessel, MapTies, shipName } from 'enfilade/combat';
import {
  answer,
  countAs,
  defineEvent,
  defineOrder,
  defineRule,
  explain,
  handle,
} from 'enfilade/engine';
import { impulse, LinksOf, ReachedOut, ShotJudged, UnitHeld } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { WeaselVoided } from './index.ts';
import { battle, FIRST, launch, wait } from './shuttles.fixture.ts';

const ID = 'shuttles';
const WEASEL = launch({ as: 'weasel', facing: 'A', speed: 4 });
const DRONE = 'ox-rack-1';
const seeker = (weapon, target = 'kite') => ['launch', { ship: 'ox', weapon, target }];
const fire = (ship, target, weapon = 'beam') => ['fire', { ship, target, weapons: [weapon] }];

const pair = z.object({ ship: shipName, target: shipName });
const Grapple = defineOrder('grapple', { schema: pair });
const Grappled = defineEvent('grappled', { schema: pair });
const Cloak = defineOrder('cloak', { schema: z.object({ ship: shipName }) });
const homebrew = (links = []) =>
  defineRule({
    id: 'homebrew',
    version: '1.0.0',
    requires: [impulse],
    defines: [
      Grapple,
      Grappled,
      Cloak,
      countAs(Grappled, ReachedOut, (both) => both),
      countAs(Grappled, UnitHeld, ({ ship, target }) => ({ holder: ship, held: target })),
    ],
    rules: () => [
      handle(Grapple, (order) => Grappled(order)),
      handle(Cloak, (order) => HideVessel(order)),
      answer(LinksOf, () => links),
    ],
  });

const drawn = battle({}, {}, [homebrew()])
  .after(...seeker('rack'))
  .after(...WEASEL);
const netEcm = (then) => then.eventsOf(ShotJudged).map(({ shift }) => shift.total ?? shift);

describe('shuttles 5: a weasel', () => {
  test('draws the seekers in flight, and each one launched later', () => {
    const { ships } = drawn.when(...seeker('tube')).report;
    expect([ships[DRONE].target, ships['ox-tube-1'].target]).toEqual([FIRST, FIRST]);
    expect(ships[FIRST].weapons).toEqual({});
  });

  test("leaves its ship's own seekers flying", () => {
    const own = battle().after('launch', { ship: 'kite', weapon: 'rack', target: 'ox' });
    expect(own.when(...WEASEL).report.ships['kite-rack-1']).toMatchObject({
      target: 'ox',
      destroyed: false,
    });
  });

  test('gives 6 ECM, which is a shift of 2', () => {
    expect(netEcm(drawn.after(...fire('ox', 'kite')).when(...wait(1, { hit: [4] })))).toEqual([2]);
  });

  test.each([
    ['speed', { to: 2 }],
    ['steer', { turn: 'left' }],
    ['ew', { ecm: 1 }],
    ['withdraw', {}],
    ['surrender', {}],
  ])('refuses %s', (order, fields) => {
    drawn
      .when(order, { ship: FIRST, ...fields })
      .thenRefused(
        ID,
        `${FIRST} is a weasel, which flies straight and takes no orders (shuttles 5). The referee can "move" or "remove" it.`,
      );
  });

  test('cannot launch beside another, in a link, or above speed 4 after impulse 1', () => {
    drawn
      .after(...wait(2))
      .when(...WEASEL)
      .thenRefused(
        ID,
        `kite cannot launch a weasel while ${FIRST} is out (shuttles 5). Wait until that is void or lost.`,
      );
    battle({}, {}, [homebrew([{ holder: 'kite', held: 'ox' }])])
      .when(...WEASEL)
      .thenRefused(
        ID,
        'kite cannot launch a weasel while it is in a tractor link (shuttles 5). The link must end first.',
      );
    battle({ speed: 5 })
      .after(...wait(1))
      .when(...WEASEL)
      .thenRefused(
        ID,
        'kite cannot launch a weasel at speed 5 (shuttles 5). Slow to 4 or less first.',
      );
    const slowed = battle({ speed: 9 })
      .after(...WEASEL)
      .after('speed', { ship: 'kite', to: 4 });
    slowed.when(...wait(2)).thenEventsOf(WeaselVoided);
  });

  test('is tied to its ship on the map, and explains why a torpedo turned away', () => {
    const then = battle()
      .after(...seeker('tube'))
      .when(...WEASEL);
    expect(then.battle.state.get(MapTies, undefined)).toContainEqual(
      expect.objectContaining({ ship: 'kite', target: FIRST, label: 'weasel' }),
    );
    const { n } = then.events.find(({ type }) => type === 'seeker-retargeted');
    expect(
      explain(then.battle, n)
        .flatMap(({ lines }) => lines.map(({ text }) => text))
        .slice(-3),
    ).toEqual([
      'ox-tube-1 (plasma S) flies at kite, at speed 32.',
      `${FIRST} leaves kite as a weasel.`,
      `ox-tube-1 now flies at ${FIRST}: it is drawn off by the weasel of kite (shuttles 5).`,
    ]);
  });
});

describe('shuttles 6: a weasel is void', () => {
  const voided = (deed) => ({ weasel: FIRST, reason: `its ship ${deed} (shuttles 6)` });

  test.each([
    ['launches a seeker', drawn, ['launch', { ship: 'kite', weapon: 'rack', target: 'ox' }]],
    ['uses a tractor or a transporter', drawn, ['grapple', { ship: 'kite', target: 'ox' }]],
    ['is held', drawn, ['grapple', { ship: 'ox', target: 'kite' }]],
    ['has surrendered', drawn, ['surrender', { ship: 'kite' }]],
    ['has speed 5, which is above 4', drawn.after('speed', { ship: 'kite', to: 5 }), wait(1)],
    [
      'is 36 hexes away, which is more than 35',
      drawn.after('move', { ship: 'kite', to: '1046' }),
      wait(1),
    ],
  ])('when its ship %s, and the seekers return', (deed, before, order) => {
    const { ships } = before.when(...order).thenEventsOf(WeaselVoided, voided(deed)).report;
    expect([ships[FIRST].destroyed, ships[DRONE].target]).toEqual([true, 'kite']);
  });

  test('not at 35 hexes', () => {
    drawn
      .after('move', { ship: 'kite', to: '1045' })
      .when(...wait(1))
      .thenEventsOf(WeaselVoided);
  });

  test.each([
    ['is destroyed', ['set', { ship: 'kite', destroyed: true }]],
    ['has withdrawn', ['remove', { ship: 'kite' }]],
    ['has vanished', ['cloak', { ship: 'kite' }]],
  ])('in plain sight when its ship %s, and the seekers are gone', (deed, order) => {
    const { report, events } = drawn.when(...order).thenEventsOf(WeaselVoided, voided(deed));
    expect([report.ships[FIRST].destroyed, report.ships[DRONE].destroyed]).toEqual([true, true]);
    expect(events.filter(({ type, secretTo }) => secretTo && type !== 'vessel-tracked')).toEqual(
      [],
    );
  });

  test("as its ship's fire resolves, before any roll, and not at the sealed order", () => {
    const aimedAt = drawn.after(...fire('ox', 'kite'));
    aimedAt.when(...fire('kite', 'ox')).thenEventsOf(WeaselVoided);
    const then = aimedAt.after(...fire('kite', 'ox')).when(...wait(1, { hit: [4, 4] }));
    expect(netEcm(then.thenEventsOf(WeaselVoided, voided('fires')))).toEqual([0, 0]);
  });

  test("at a PPD's next pulse", () => {
    const pulsing = battle()
      .after(...fire('kite', 'ox', 'ppd'))
      .after(...wait(1, { hit: [2] }));
    pulsing
      .after(...WEASEL)
      .when(...wait(1))
      .thenEventsOf(WeaselVoided, voided('fires'));
  });

  test('and a seeker that was launched at the weasel itself is gone', () => {
    const then = drawn.after(...seeker('tube', FIRST)).when('surrender', { ship: 'kite' });
    expect(then.report.ships['ox-tube-1'].destroyed).toBe(true);
  });

  test("and a seeker that returns in the ship's hex hits as the next impulse begins", () => {
    const passing = drawn.after(...wait(15)).after('grapple', { ship: 'kite', target: 'ox' });
    expect(passing.when(...wait(1)).report.ships.kite.shields).toEqual([8, 20, 20, 20, 20, 20]);
  });
});

test.each([
  ['destroyed', ['damage', { ship: FIRST, amount: 6 }]],
  ['withdrawn', ['remove', { ship: FIRST }]],
])('shuttles 7: with a weasel %s, its ECM and its seekers are gone', (_, order) => {
  const then = drawn
    .after(...order)
    .after(...fire('ox', 'kite'))
    .when(...wait(1, { hit: [4] }));
  expect([netEcm(then), then.report.ships[DRONE].destroyed]).toEqual([[0], true]);
});
