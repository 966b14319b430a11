import { bare } from './contenders/bare.ts';
import { enfilade, play, startBattle } from './contenders/enfilade.ts';
import { freshFleet, shots } from './job.ts';
import { median } from './measure.ts';

test('a command of the job rolls 7 dice and makes 8 events', () => {
  const { events, rolls } = play(startBattle(), shots(1)).entry(1);
  expect([rolls.length, events.length]).toEqual([7, 8]);
});

test.each(['live', 'replay', 'simulate'])("Enfilade's %s ends as the bare loop does", (stage) => {
  const job = shots(300);
  const expected = bare.live(job)();
  expect(expected).not.toEqual(freshFleet());
  expect(enfilade[stage](job)()).toEqual(expected);
});

test('the median is the middle value, or between the middle two', () => {
  expect([median([9, 1, 2]), median([9, 1, 2, 4])]).toEqual([2, 3]);
});
