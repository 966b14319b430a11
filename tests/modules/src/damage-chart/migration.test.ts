import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportOf } from 'enfilade/combat';
import { loadBattle, verify } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';

// Saved by version 0.1.0. Row 7 is btty and flag, both the user's own, with two boxes each. Three
// 7s are rolled, a `set` gives btty 4 and lab 1 and so empties the rest, and one more 7 is rolled.
const log = readFileSync(join(__dirname, 'version-1.fixture.jsonl'), 'utf8');
const rules = [impulse];

test('a saved battle keeps its own systems apart, and what its set emptied stays empty', () => {
  const battle = loadBattle(log, { rules });
  expect(battle.send('set', { ship: 'a', systems: { lab: 2 } }).status).toBe('done');
  const { systems, lost } = reportOf(battle.state).ships.a;
  expect(systems).toEqual({ 'own-btty': 3, 'own-flag': 0, lab: 2, 'flag-bridge': 0, bridge: 0 });
  expect(lost).toEqual({ 'own-btty': 3, 'own-flag': 1 });
});

test('verify first differs at that set, and names the correction', () => {
  expect(verify(log, { rules })).toMatchObject({
    command: 2,
    message: expect.stringContaining('A "set" of systems changes only those named'),
  });
});
