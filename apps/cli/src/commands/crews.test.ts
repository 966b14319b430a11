import { enfilade, entriesIn, fire, inScratchFolder, read, scenario } from '../call.fixture.ts';
import { ships, write } from '../call.fixture.ts';
import { hit, siege } from '../playing/siege.fixture.ts';

inScratchFolder();

const [wren, tern, skua] = ships;
const crew = [
  { ...wren, player: 'port' },
  { ...tern, player: 'zoé' },
  { ...skua, player: 'ace' },
];

async function saved(orders = []) {
  scenario(orders, { ships: crew });
  await enfilade('run battle.yaml --log b.jsonl');
}

const send = (orders, flags) => {
  write('orders.yaml', orders);
  return enfilade(`continue b.jsonl orders.yaml ${flags}`);
};

test('--player sends as that player, and the story and the report name them', async () => {
  await saved();
  write('sent.jsonl', read('b.jsonl'));
  expect((await send([fire('tern')], '--player port')).code).toBe(1);
  const { code, out } = await send([fire('wren')], '--player port');
  expect([code, out]).toEqual([0, expect.stringContaining('(by port)')]);
  expect(out).toMatch(/wren +blue +port/);
  const check = (sender) =>
    enfilade(`verify b.jsonl --extends sent.jsonl --json --sender ${sender}`);
  expect((await check('port')).json()).toMatchObject({
    status: 'verified',
    added: [{ command: 1, order: 'fire', side: 'blue', player: 'port' }],
  });
  expect((await check('blue')).code).toBe(0);
  expect((await check('zoé')).json().message).toContain("command 1 is port's order (fire)");
  expect((await enfilade('replay b.jsonl --json')).json().ships.tern.player).toBe('zoé');
});

test('status says whose move it is, and who is behind them', async () => {
  await saved([{ ready: {}, player: 'port' }]);
  expect((await enfilade('status b.jsonl --player port --json')).json()).toMatchObject({
    waitingFor: ['blue', 'red'],
    waitingForPlayers: ['zoé', 'ace'],
    whoseMove: ['zoé'],
  });
  expect((await enfilade('status b.jsonl')).out).toContain(
    'Waiting for zoé, and after that for ace.',
  );
});

test.each(['replay', 'status', 'export'])(
  "%s gives a player their side's view",
  async (command) => {
    await saved([fire('wren', 14)]);
    const { out } = await enfilade(`${command} b.jsonl --side blue`);
    expect(await enfilade(`${command} b.jsonl --player ${'zoé'.normalize('NFD')}`)).toMatchObject({
      code: 0,
      out,
    });
  },
);

test("a player's list of orders has only their own ships", async () => {
  await saved();
  const { orders } = (await enfilade('orders b.jsonl --player port --json')).json();
  expect([...new Set(orders.flatMap(({ ships }) => ships))]).toEqual(['wren']);
});

test("a wrong name is an error, and a view says the same of an enemy's player as of nobody", async () => {
  await saved();
  await enfilade('export b.jsonl --player port --out blue.jsonl');
  const error = async (call) => (await enfilade(`status ${call}`)).err;
  expect(await error('b.jsonl --player prot')).toContain('no player "prot". Did you mean "port"?');
  expect(await error('b.jsonl --side port')).toContain('That is a player: give --player port.');
  expect(await error('b.jsonl --side red --player port')).toContain(
    'Side red has no player "port"',
  );
  expect((await error('blue.jsonl --player ace')).replace('ace', 'imp')).toBe(
    await error('blue.jsonl --player imp'),
  );
});

test('`player` beside an order is checked as the file is read', async () => {
  await saved();
  const typo = await send(['end-round', { ready: {}, player: 'prot' }], '--json');
  expect(typo.json().error).toMatchObject({
    line: 3,
    message: expect.stringContaining('Did you mean "port"?'),
  });
  const friend = await send([{ ready: {}, player: 'zoé' }], '--player port');
  expect(friend.err).toContain('sent as player "port", who cannot speak for "zoé"');
  expect((await send([{ ready: {}, player: 'zoé'.normalize('NFD') }], '--side blue')).code).toBe(0);
  expect(entriesIn('b.jsonl')).toMatchObject([{ order: 'ready', player: 'zoé' }]);
});

test('--auto seats a captain for one player, but not beside one for the side', async () => {
  await saved();
  expect((await enfilade('continue b.jsonl --auto port --auto blue')).err).toContain('not to both');
  expect((await enfilade('continue b.jsonl --auto port')).out).toContain('waits for zoé and ace.');
  const commands = entriesIn('b.jsonl').filter(({ kind }) => kind === 'command');
  expect([...new Set(commands.map(({ player }) => player))]).toEqual(['port']);
});

test("a question is put to the ship's own player, and not to a friend or a friend's captain", async () => {
  const weapons = ['nose', 'tail'].map((id) => ({ id, type: 'phaser-1' }));
  const hull = { systems: { bridge: 1, 'excess-damage': 9 }, weapons };
  const fleet = [
    { id: 'cruiser', side: 'red', player: 'ace', at: '1014', ...hull },
    { id: 'escort', side: 'red', player: 'deuce', at: '1015', ...hull },
    { id: 'raider', side: 'blue', at: '1010', ...hull },
  ];
  siege([hit()], { ships: fleet, ask: ['box'] });
  await enfilade('run siege.yaml --log b.jsonl');
  const go = (flags) => enfilade(`continue b.jsonl ${flags}`, { input: 'tail\n' });
  expect((await enfilade('status b.jsonl --player ace')).out).toContain('--player ace --answer');
  expect((await go('--player deuce --answer tail')).code).toBe(1);
  expect((await go('--player deuce --ask box')).err).not.toContain('chooses');
  await go('--auto deuce');
  expect((await go('--player ace --ask box')).err).toContain('ace chooses');
  expect(entriesIn('b.jsonl').filter(({ kind }) => kind === 'answer')).toMatchObject([
    { value: 'tail', player: 'ace' },
  ]);
});

test("export --spectator writes a view with no side's secrets", async () => {
  await saved([{ lend: { ship: 'wren', to: 'zoé' }, player: 'port' }]);
  expect((await enfilade('export b.jsonl --side blue')).out).toContain('ship-lent');
  expect(await enfilade('export b.jsonl --spectator')).toMatchObject({
    code: 0,
    out: expect.not.stringContaining('ship-lent'),
  });
});

test('run --auto takes a captain for one player', async () => {
  scenario([], { ships: crew });
  const { code } = await enfilade('run battle.yaml --auto --captain port=random --log b.jsonl');
  const senders = new Set(entriesIn('b.jsonl').map(({ side, player }) => player ?? side));
  expect([code, senders.has('port'), senders.has('zoé'), senders.has('blue')]).toEqual([
    0,
    true,
    true,
    false,
  ]);
});
