import { createBattle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { narrate } from './narration.ts';
import { outline } from './skirmish.fixture.ts';

function start() {
  const ships = [
    { id: 'asp', side: 'blue', at: '1010' },
    { id: 'boa', side: 'red', at: '2020' },
  ];
  return createBattle({ rules: [impulse], seed: 's', ships });
}

test('quiet impulses share a line, up to the next thing that happens', () => {
  const battle = start();
  for (let each = 0; each < 15; each++) {
    for (const side of ['blue', 'red']) battle.send('ready', {}, { side });
  }
  battle.send('ready', {}, { side: 'red' });
  battle.send('move', { ship: 'asp', facing: 'B' });
  battle.send('advance');
  expect(outline(narrate(battle))).toEqual([
    'Turn 1, impulse 1',
    '  All is quiet until Turn 1, impulse 16. (commands 1 to 30)',
    'Turn 1, impulse 16',
    '  red is ready.',
    '  asp turns to B.',
    '  The impulse ends.',
  ]);
});

test("a lull ends with its turn, and a command's note is never lost in one", () => {
  const battle = start();
  for (let each = 0; each < 34; each++) battle.send('advance');
  battle.send('advance', {}, { note: 'Tea.' });
  expect(outline(narrate(battle))).toEqual([
    'Turn 1, impulse 1',
    '  All is quiet until Turn 2, impulse 1. (commands 1 to 32)',
    'Turn 2, impulse 1',
    '  All is quiet until Turn 2, impulse 3. (commands 33 to 34)',
    'Turn 2, impulse 3',
    '  The impulse ends.',
    '    Note: Tea.',
  ]);
});
