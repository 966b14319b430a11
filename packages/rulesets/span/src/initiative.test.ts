import { CountTaken, Deferred } from './index.ts';
import { battle, fired, miss } from './span.fixture.ts';

const heronHasFired = battle().after(...miss('heron', 'otter'));

describe('span 7: a Round counts down through the Initiative Ratings', () => {
  test("a vessel's first attack brings the count down to its Rating", () => {
    heronHasFired
      .when(...miss('vole', 'otter'))
      .thenEventsOf(CountTaken, { ship: 'vole', count: 2 });
  });

  test('an attack whose count has passed is refused, and the message names defer', () => {
    heronHasFired
      .when(...miss('otter', 'heron'))
      .thenRefused(
        'span',
        'otter would act at count 9, but the Round is down to 6. It can defer to 6 or lower, or wait for the next Round (span 7).',
      );
  });

  test('vessels with one Rating may take turns within their count', () => {
    const then = battle({ otter: { initiative: 6 } })
      .after(...miss('heron', 'otter'))
      .after(...miss('otter', 'heron'))
      .when(...miss('heron', 'vole', 'belly'))
      .thenEventsOf(CountTaken);
    expect(fired(then)).toEqual(['belly']);
  });

  test('a vessel makes all its attacks at one count, even if its Rating is then changed', () => {
    heronHasFired
      .after(...miss('vole', 'otter'))
      .after('set', { ship: 'heron', initiative: 1 })
      .when(...miss('heron', 'otter', 'belly'))
      .thenRefused(
        'span',
        'heron would act at count 6, but the Round is down to 2. It has attacked, so it cannot defer, and must wait for the next Round (span 7).',
      );
  });

  test('a count of 0 holds like any other', () => {
    const then = battle({ vole: { initiative: 0 } })
      .after(...miss('vole', 'otter'))
      .when(...miss('heron', 'otter'));
    expect(then.outcome).toMatchObject({ status: 'refused', rule: 'span' });
  });

  test('each Round counts from the top', () => {
    heronHasFired
      .after('end-round')
      .when(...miss('otter', 'heron'))
      .thenEventsOf(CountTaken, { ship: 'otter', count: 9 });
  });
});

describe('span 8: a vessel that has not attacked may lower its Rating for good', () => {
  const defer = (ship, to) => ['defer', { ship, to }];

  test('which lets it act after its count has passed', () => {
    heronHasFired
      .after(...defer('otter', 6))
      .when(...miss('otter', 'heron'))
      .thenEventsOf(CountTaken, { ship: 'otter', count: 6 });
  });

  test('it does not bring the count down', () => {
    battle()
      .after(...defer('otter', 1))
      .when(...miss('heron', 'otter'))
      .thenEventsOf(CountTaken, { ship: 'heron', count: 6 });
  });

  test('the new Rating outlasts the Round', () => {
    const { report } = battle()
      .after(...defer('otter', 4))
      .after('end-round')
      .when(...defer('otter', -1))
      .thenEvents(Deferred({ ship: 'otter', from: 4, to: -1 }));
    expect(report.ships.otter.initiative).toBe(-1);
  });

  test.each([9, 10])('%d is no lower', (to) => {
    battle()
      .when(...defer('otter', to))
      .thenRefused('span', 'otter can defer only to below its Rating of 9 (span 8).');
  });

  test('one that has attacked cannot', () => {
    heronHasFired
      .when(...defer('heron', 3))
      .thenRefused(
        'span',
        'heron has attacked in this Round, and can defer only in the next (span 8).',
      );
  });

  test('for a destroyed vessel it is moot', () => {
    battle({ otter: { hull: 0 } })
      .when(...defer('otter', 1))
      .thenMoot('otter is destroyed.');
  });
});
