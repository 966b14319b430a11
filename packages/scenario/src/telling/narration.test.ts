import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { narrate, Narrator } from './narration.ts';
import { ordersOf, outline, shot, skirmish } from './skirmish.fixture.ts';
import { tellOpening } from './terms.ts';

function twoRounds() {
  const battle = skirmish();
  battle.send('fire', shot('tern'), { rolls: { gunnery: [13] } });
  battle.send('end-round');
  battle.send('fire', shot('wren'), { rolls: { gunnery: [19] } });
  return battle;
}

test('a battle is told by Round, with the working and without its quiet events', () => {
  expect(outline(narrate(twoRounds()))).toEqual([
    'Round 1',
    '  tern fires at skua. (from the table: gunnery 13)',
    "    tern's gun, TN 16 (gunnery 18, −2 medium range), rolls 13: a hit, 5 × 3 degrees = 15 damage.",
    "    skua's AV 10 stops 10 of 15.",
    '    skua loses 5 hull, leaving 25.',
    '  The Round ends.',
    'Round 2',
    '  wren fires at skua. (from the table: gunnery 19)',
    "    wren's gun, TN 18, rolls 19: a miss.",
  ]);
});

test('a range starts under its own heading, and each line has its numbers', () => {
  const battle = twoRounds();
  const lines = [...narrate(battle, 3, 3)];
  expect(lines.map(({ tone, command, event }) => [tone, command, event])).toEqual([
    ['heading', undefined, undefined],
    ['order', 3, undefined],
    ['miss', 3, battle.lastEvent()],
  ]);
  expect(lines[0].text).toBe('Round 2');
});

test('undos and redos are told, and the heading follows the clock back', () => {
  const battle = twoRounds();
  battle.undo();
  battle.undo();
  battle.redo();
  expect(outline(narrate(battle, 4))).toEqual([
    'Round 2',
    '  The referee takes back command 3: wren fires at skua.',
    '  The referee takes back command 2: The Round ends.',
    'Round 1',
    '  The referee puts back command 2: The Round ends.',
  ]);
});

test('an amendment tells only what differs from the terms just before it', () => {
  const battle = skirmish()
    .fork({ seed: 'shoal' })
    .fork({ rules: [timeOnTarget.with({ penalty: 4 })] });
  expect(outline(narrate(battle)).slice(1)).toEqual([
    '  The terms change from here on.',
    '    Dice: seed shoal.',
    '  The terms change from here on.',
    '    time-on-target has penalty 4.',
  ]);
});

test("a side's view says why it shows no change in an amendment of the seed", () => {
  const view = skirmish().fork({ seed: 'shoal' }).side('blue');
  expect(outline(narrate(view)).slice(1)).toEqual([
    '  The terms change from here on.',
    '    What differs is withheld from this side, as a new seed is.',
  ]);
});

test('a skipped order is told with its reason', () => {
  const battle = skirmish();
  const [order] = ordersOf(['fire', shot('wren'), { gunnery: [7] }]);
  expect(outline(new Narrator(battle).skip(order, 'skua is destroyed.', battle.state))).toEqual([
    'Round 1',
    '  Order 1 (fire) is skipped, with its rolls: skua is destroyed.',
  ]);
});

test("the opening gives the title, the rules and the dice, and a side's view no seed", () => {
  const battle = skirmish();
  expect(outline(tellOpening(battle))).toEqual([
    'Skirmish',
    'Rules: span, time-on-target. Dice: seed reef.',
  ]);
  expect(outline(tellOpening(battle.side('red'))).slice(1)).toEqual([
    'Rules: span, time-on-target. Dice: seed withheld.',
    'This is the battle as side red may see it.',
  ]);
});
