import { TurnEnded } from 'enfilade/combat';
import { answer, defineRule } from 'enfilade/engine';
import { Drifts, HelmAnswered, moved, span, turnBetween, VesselsMoved } from './index.ts';
import { battle, fire, fired, miss } from './span.fixture.ts';

const helm = (course) => ['helm', { ship: 'otter', ...course }];
const otterAfterRound = (given) => {
  const { at, heading, move } = given.when('end-round').report.ships.otter;
  return { at, heading, move };
};

describe('span 9: once a Round, a helm order turns a ship and sets its Move', () => {
  test('it takes effect at end-round, just before the move', () => {
    const ordered = battle().after(...helm({ heading: 90, move: 2 }));
    expect(fired(ordered.when(...fire(['keel'], 20)))).toEqual(['keel']);
    expect(otterAfterRound(ordered)).toEqual({ at: [2, 0], heading: 90, move: 2 });
  });

  test('what it leaves out is kept', () => {
    const otter = { heading: 180, move: 3 };
    const slowed = battle({ otter }).after(...helm({ move: 0 }));
    const turned = battle({ otter }).after(...helm({ heading: -90 }));
    expect(otterAfterRound(slowed)).toEqual({ at: [0, 0], heading: 180, move: 0 });
    expect(otterAfterRound(turned)).toEqual({ at: [-3, 0], heading: 270, move: 3 });
  });

  test('with both left out it holds the course, and is still the order for that Round', () => {
    const steady = battle({ otter: { heading: 180, move: 3 } }).after(...helm({}));
    expect(otterAfterRound(steady)).toEqual({ at: [0, -3], heading: 180, move: 3 });
    steady
      .when(...helm({ move: 1 }))
      .thenRefused('span', 'otter has had its one helm order for this Round (span 9).');
  });

  test('a heading past 360 goes round again', () => {
    const turned = battle({ otter: { heading: 710, move: 2 } }).after(...helm({ heading: 390 }));
    expect(otterAfterRound(turned)).toEqual({ at: [1, 1.732], heading: 30, move: 2 });
  });

  test('it may be given at any count', () => {
    const late = battle().after(...miss('vole', 'otter'));
    expect(otterAfterRound(late.after(...helm({ move: 1 }))).at).toEqual([0, 1]);
  });

  test('a second must wait for the next Round', () => {
    const once = battle().after(...helm({ heading: 90 }));
    once
      .when(...helm({ move: 1 }))
      .thenRefused('span', 'otter has had its one helm order for this Round (span 9).');
    const twice = once.after('end-round').after(...helm({ heading: 180 }));
    expect(otterAfterRound(twice).heading).toBe(180);
  });

  test('it may turn by exactly turnRate, the short way round, and make exactly maxMove', () => {
    const nimble = battle({ otter: { heading: 350.1, turnRate: 30.2, maxMove: 4 } });
    expect(otterAfterRound(nimble.after(...helm({ heading: 20.3, move: 4 }))).heading).toBe(20.3);
    nimble
      .when(...helm({ heading: 20.301 }))
      .thenRefused('span', 'otter turns at most 30.2° from 350.1, and this is 30.201° (span 9).');
    nimble.when(...helm({ move: 4.5 })).thenRefused('span', 'otter makes at most Move 4 (span 9).');
  });

  test('every whole turn is measured exactly', () => {
    const turns = Array.from({ length: 181 }, (_, turn) => turn);
    expect(turns.map((turn) => turnBetween(300, (300 + turn) % 360))).toEqual(turns);
  });

  test.each([
    [{ kind: 'station' }, 'is a station, and has no helm'],
    [{ immobile: true }, 'is immobile, and does not answer its helm'],
  ])('it is refused for %j', (otter, why) => {
    battle({ otter })
      .when(...helm({ move: 1 }))
      .thenRefused('span', `otter ${why} (span 9).`);
  });

  test('it lapses if the ship is immobile by the end of the Round', () => {
    battle()
      .after(...helm({ heading: 45 }))
      .after('set', { ship: 'otter', immobile: true })
      .when('end-round')
      .thenEventsOf(HelmAnswered);
  });

  test('for a destroyed ship it is moot', () => {
    battle({ otter: { hull: 0 } })
      .when(...helm({ move: 1 }))
      .thenMoot('otter is destroyed.');
  });
});

describe('span 10: at end-round all vessels move at once', () => {
  test('each by its Move along its heading, in one event', () => {
    battle({ otter: { move: 2 }, heron: { heading: 180, move: 2 }, vole: { kind: 'station' } })
      .when('end-round')
      .thenEvents(
        VesselsMoved({
          moves: [
            { ship: 'otter', from: [0, 0], to: [0, 2] },
            { ship: 'heron', from: [0, 4], to: [0, 2] },
          ],
        }),
        TurnEnded({ turn: 1, called: 'Round' }),
      );
  });

  test.each([
    [90, 5, [5, 0]],
    [180, 5, [0, -5]],
    [270, 5, [-5, 0]],
    [45, 1, [0.707, 0.707]],
    [30, 0.001, [0.001, 0.001]],
    [210, 0.001, [-0.001, -0.001]],
  ])('heading %d at Move %d ends at %j: to 0.001, and never at −0', (heading, move, to) => {
    expect(moved([0, 0], heading, move)).toEqual(to);
    expect(otterAfterRound(battle({ otter: { heading, move } })).at).toEqual(to);
  });

  test.each([{ kind: 'station' }, { immobile: true }, { hull: 0 }])('%j stays put', (fields) => {
    expect(otterAfterRound(battle({ otter: { move: 3, ...fields } })).at).toEqual([0, 0]);
  });

  test('unless a rule keeps it drifting', () => {
    const momentum = defineRule({
      ...{ id: 'momentum', version: '1.0.0', requires: [span] },
      rules: () => [answer(Drifts, ({ immobile }) => immobile || undefined)],
    });
    battle({ otter: { move: 3, immobile: true } }, [momentum])
      .when('end-round')
      .thenTells('otter drifts to (0, 3).');
  });
});
