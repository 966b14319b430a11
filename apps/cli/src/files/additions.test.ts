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

test('verify --extends names each correction and roll from the table that was added', async () => {
  const { code, out } = await enfilade('verify battle.jsonl --extends sent.jsonl');
  expect(code).toBe(0);
  expect(out.trim().split('\n').slice(1)).toEqual([
    'It only adds to sent.jsonl: 5 commands, including a correction and a roll from the table.',
    'Command 4 is a correction (set): The referee corrects skua.',
    'Command 5 has a roll from the table: 14 on 2d12, for gunnery.',
    expect.stringMatching(/^Command 8 is a correction \(damage\): /),
  ]);
  const { notices } = (await enfilade('verify battle.jsonl --extends sent.jsonl --json')).json();
  expect(notices).toMatchObject([
    { command: 4, kind: 'correction', order: 'set' },
    { command: 5, kind: 'table', purpose: 'gunnery', dice: '2d12', total: 14 },
    { command: 8, kind: 'correction', order: 'damage' },
  ]);
});

test('replay marks the rolls from the table, and no others', async () => {
  const { out } = await enfilade('replay battle.jsonl --from 4');
  expect(out.split('\n').filter((line) => line.includes('table'))).toEqual([
    '  5. wren fires at skua. (from the table: gunnery 14)',
  ]);
});
