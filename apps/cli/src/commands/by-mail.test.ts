import { copyFileSync } from 'node:fs';
import { enfilade, inScratchFolder, lineOf, read, scenario } from '../call.fixture.ts';

inScratchFolder();

const hull = { systems: { bridge: 1, 'forward-hull': 20, 'excess-damage': 5 } };
const duel = (goal = 'boat') =>
  scenario([], {
    seed: undefined,
    rules: ['impulse', { victory: { goals: { blue: [{ destroy: goal }] } } }],
    ships: [
      {
        id: 'anvil',
        side: 'blue',
        at: '1010',
        weapons: [{ id: 'nose', type: 'phaser-1' }],
        ...hull,
      },
      { id: 'ember', side: 'red', at: '1020', ...hull },
      // A phaser-1 at range 1 does at least 4.
      { id: 'boat', side: 'red', at: '1011', sizeClass: 6, hull: 3 },
    ],
  });
const FIRE = '[fire: { ship: anvil, target: boat, weapons: all }, ready]';

async function send(log, side, input) {
  const sent = await enfilade(`continue ${log} - --side ${side}`, { input });
  expect([sent.code, sent.err]).toEqual([0, '']);
  return sent.out;
}
const status = async (log) => (await enfilade(`status ${log} --json`)).json();

test("with a referee's log, only the players move the clock", async () => {
  duel();
  await enfilade('run battle.yaml --log battle.jsonl');
  const mail = (side, file) => enfilade(`export battle.jsonl --side ${side} --out ${file}`);

  await send('battle.jsonl', 'red', '[ready: { impulses: 8 }]');
  await send('battle.jsonl', 'blue', '[ready: { impulses: 3 }]');
  await mail('red', 'red-1.jsonl');
  expect(await status('red-1.jsonl')).toMatchObject({ clock: { moment: 4 }, waitingFor: ['blue'] });
  expect((await enfilade('status red-1.jsonl')).out).toContain('Waiting for blue.');

  expect(await send('battle.jsonl', 'blue', FIRE)).toContain('blue wins: boat is destroyed.');
  await mail('red', 'red-2.jsonl');
  expect(await status('red-2.jsonl')).toMatchObject({
    outcome: { winner: 'blue' },
    waitingFor: [],
  });
  expect((await enfilade('status red-2.jsonl')).out).toContain('blue wins: boat is destroyed.');
  const check = await enfilade('verify red-2.jsonl --extends red-1.jsonl --json');
  expect(check.json()).toMatchObject({ status: 'extends', notices: [] });
});

test('with no referee, the players pass the log and check what comes back', async () => {
  duel();
  await enfilade('run battle.yaml --dice unpredictable --log blue.jsonl');
  expect(read('blue.jsonl')).not.toContain('"seed"');
  await send('blue.jsonl', 'blue', FIRE);
  const late = await enfilade('continue blue.jsonl - --side blue', { input: '[ready]' });
  expect([late.code, late.err]).toEqual([1, expect.stringContaining('Side blue is ready')]);

  copyFileSync('blue.jsonl', 'red.jsonl');
  expect((await status('red.jsonl --side red')).waitingFor).toEqual(['red']);
  await send('red.jsonl', 'red', '[ready]');

  const check = await enfilade('verify red.jsonl --extends blue.jsonl --sender red --json');
  expect(check.json()).toMatchObject({
    status: 'verified',
    added: [{ command: 3, order: 'ready', side: 'red' }],
    notices: [],
  });
  expect((await status('red.jsonl')).outcome.winner).toBe('blue');
});

test('a goal that names no ship is pointed at', async () => {
  duel('baot');
  const { code, err } = await enfilade('run battle.yaml');
  expect(code).toBe(2);
  expect(err).toContain(`battle.yaml:${lineOf('battle.yaml', 'baot')}:`);
  expect(err).toContain('There is no ship "baot". Did you mean "boat"?');
});
