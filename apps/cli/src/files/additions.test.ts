import { enfilade, fire, inScratchFolder, savedBattle, write } from '../call.fixture.ts';

inScratchFolder();

beforeEach(async () => {
  write('sent.jsonl', await savedBattle());
  write('more.yaml', [
    { set: { ship: 'skua', hull: 40 } },
    fire('wren', 14),
    fire('tern'),
    'end-round',
    { damage: { ship: 'wren', amount: 1 } },
  ]);
  await enfilade('continue battle.jsonl more.yaml');
});

test('verify --extends names what the referee and the table added', async () => {
  const { code, out } = await enfilade('verify battle.jsonl --extends sent.jsonl');
  expect(code).toBe(0);
  expect(out.trim().split('\n').slice(1)).toEqual([
    "It only adds to sent.jsonl: 5 commands, including a correction, an order of the referee's and a roll from the table.",
    'Command 4 is a correction (set): The referee corrects skua.',
    "Command 5 is an order of the referee's (fire): wren fires at skua.",
    'Command 5 has a roll from the table: 14 on 2d12, for gunnery.',
    "Command 6 is an order of the referee's (fire): tern fires at skua.",
    "Command 7 is an order of the referee's (end-round): The Round ends.",
    expect.stringMatching(/^Command 8 is a correction \(damage\): /),
  ]);
  const { notices } = (await enfilade('verify battle.jsonl --extends sent.jsonl --json')).json();
  expect(notices).toMatchObject([
    { command: 4, kind: 'correction', order: 'set' },
    { command: 5, kind: 'referee', order: 'fire' },
    { command: 5, kind: 'table', purpose: 'gunnery', dice: '2d12', total: 14 },
    { command: 6, kind: 'referee', order: 'fire' },
    { command: 7, kind: 'referee', order: 'end-round' },
    { command: 8, kind: 'correction', order: 'damage' },
  ]);
});

test('replay marks the rolls from the table, and no others', async () => {
  const { out } = await enfilade('replay battle.jsonl --from 4');
  expect(out.split('\n').filter((line) => line.includes('table'))).toEqual([
    '  5. wren fires at skua. (from the table: gunnery 14)',
  ]);
});
