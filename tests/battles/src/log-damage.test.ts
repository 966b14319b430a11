import { createBattle, loadBattle, openReplay, verify } from 'enfilade/engine';
import { salvageLog } from 'enfilade/event-log';
import { span, spanVessel } from 'enfilade/rulesets/span';

const rules = [span];
const ships = [{ id: '船', side: 'red', at: [0, 0], initiative: 4, gunnery: 12, hull: 50 }];

test('what precedes damage replays, forks and verifies', () => {
  const battle = createBattle({ rules, ships });
  for (const amount of [1, 2, 17, 4]) battle.send('damage', { ship: '船', amount });
  const damaged = battle.save().replace('"amount":17', '"amount":7');
  expect(() => loadBattle(damaged, { rules })).toThrow(/fork the log at command 2/);

  const { log, flaw } = salvageLog(damaged);
  expect(flaw).toMatchObject({ kind: 'damaged', line: 4 });
  expect(spanVessel(openReplay(log, { rules }).state, '船').hull).toBe(50 - 1 - 2);

  const fork = loadBattle(log, { rules, fork: { at: 2 } });
  for (const amount of [17, 4]) fork.send('damage', { ship: '船', amount });
  expect(fork.save()).toBe(battle.save());
  expect(verify(fork.save(), { rules }).status).toBe('verified');
});
