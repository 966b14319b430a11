import { explain, openReplay } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { fire, impulseDuel, spanDuel } from './duels.fixture.ts';
import { pointDefence } from './point-defence.ts';

const rated = { pointDefence: 3 };
const STOPPED = "The hit of 15 on hare from hound's a is stopped: point defence rolls 3.";

test('under span it stops a missile on its rating or less, and never a beam', () => {
  const rolls = { gunnery: [10, 10, 10], flak: [3, 4] };
  const { report, battle, events } = spanDuel(pointDefence, rated).when('fire', fire('all'), rolls);
  expect(report.ships.hare.hull).toBe(50 - 2 * (15 - 2));
  expect(events.flatMap((event) => battle.tell(event)).map(({ text }) => text)).toContain(STOPPED);
});

test('a stopped hit adds nothing to a salvo, and explain shows why', () => {
  // At TN 9, a 4 is 5 degrees.
  const salvo = { target: 'hare', attacks: [{ ship: 'hound', weapons: ['a', 'b'] }] };
  const rolls = { gunnery: [4, 4], flak: [3, 4] };
  const { report, battle, events } = spanDuel(pointDefence, rated).when('salvo', salvo, rolls);
  expect(report.ships.hare.hull).toBe(50 - (15 - 2));
  const stopped = events.find(({ type }) => type === 'hit-lessened');
  const link = explain(
    openReplay(battle.save(), { rules: [pointDefence, timeOnTarget] }),
    stopped.n,
  ).at(-1);
  expect([link.lines[0].text, link.rolls.length]).toEqual([STOPPED, 1]);
});

test('under impulse it stops a photon', () => {
  const { report } = impulseDuel(pointDefence, rated)
    .after('fire', fire(['a', 'b']))
    .when('advance', {}, { hit: [1, 1], flak: [3, 4] });
  expect(report.ships.hare.shields[0]).toBe(30 - 8);
});
