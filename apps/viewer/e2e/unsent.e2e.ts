import { serve } from '../../cli/e2e/serve.fixture.ts';
import { hexSetup, spanSetup } from '../src/battles.fixture.ts';
import {
  button,
  download,
  drop,
  enfilade,
  faultsIn,
  pageOf,
  pathOf,
  press,
  region,
  shows,
  visit,
  write,
} from './page.fixture.ts';

const linesIn = (log) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const ordersIn = (log) =>
  linesIn(log)
    .filter(({ kind }) => kind === 'command')
    .map(({ order, data }) => [order, data]);
const warning = (page) => region(page, 'Orders').getByRole('alert');
const speed = (page) => page.getByLabel('Speed', { exact: true });

const powered = {
  rules: ['impulse', 'energy'],
  ships: hexSetup.ships.map((ship) => ({ ...ship, systems: { ...ship.systems, 'left-warp': 20 } })),
};

/** A game in which blue has the screen. A friend plays red, unless a captain is named. */
async function playing(setup, red = '') {
  const page = await visit(pageOf());
  await drop(page, { 'game.json': JSON.stringify(setup) });
  await press(page, 'Play a game');
  await page.getByRole('dialog').getByLabel('red').selectOption(red);
  await press(page, 'Start the game');
  if (!red) await press(page, 'I am blue');
  await page.waitForURL(/branch=1/);
  return page;
}

test('one who has handed on gets the screen back, and takes back their Ready', async () => {
  const page = await playing(hexSetup);
  await button(page, 'Ready').click();
  for (const name of ['I am red', 'Back to blue', 'I am blue', 'Not ready'])
    await press(page, name);
  await button(page, 'Hand to red').waitFor();
  expect(await button(page, 'Ready').count()).toBe(1);
});

test("an allocation outlasts a reload, is never on the other side's screen, and holds back Ready", async () => {
  const page = await playing(powered);
  await button(page, 'Allocate').click();
  await speed(page).fill('7');
  await page.reload();
  await press(page, 'I am blue');
  expect(await speed(page).inputValue()).toBe('7');

  await press(page, 'Hand to red');
  await press(page, 'I am red');
  await button(page, 'Allocate').click();
  expect([await speed(page).inputValue(), await page.locator('.unsent').count()]).toEqual(['', 0]);
  await press(page, 'Hand to blue');
  await press(page, 'I am blue');

  await button(page, 'Ready').click();
  await shows(warning(page), 'Allocate for oriole');
  expect(await faultsIn(page)).toEqual([]);
  await press(page, 'Give Allocate for oriole');
  expect(ordersIn(await download(page))).toEqual([['allocate', { ship: 'oriole', speed: 7 }]]);
  await button(page, 'Ready').click();
  await button(page, 'I am red').waitFor();
});

test('fire on impulse 1 warns that it gives up the allocation, and not once that is given', async () => {
  const page = await playing(powered);
  await button(page, 'Fire').click();
  await press(page, 'Fire 1 weapon');
  await shows(warning(page), 'it will be too late for');
  expect(await warning(page).locator('li').allTextContents()).toEqual(['Allocate for oriole…']);
  await press(page, 'Allocate for oriole');
  await speed(page).fill('3');
  await press(page, 'Give the order');
  await button(page, 'Fire').click();
  await press(page, 'Fire 1 weapon');
  expect(ordersIn(await download(page))).toEqual([
    ['allocate', { ship: 'oriole', speed: 3 }],
    ['fire', { ship: 'oriole', target: 'raven', weapons: ['torp'] }],
  ]);
});

test('a move drafted on the map holds back Ready, and stays if the player goes on', async () => {
  const page = await playing(hexSetup);
  await page.locator('.grid text', { hasText: '0508' }).click();
  await button(page, 'One impulse').click();
  await press(page, 'Ready anyway');
  await press(page, 'I am red');
  await button(page, 'One impulse').click();
  await press(page, 'Hand to blue');
  await press(page, 'I am blue');
  await button(page, 'Ready').click();
  await press(page, 'Give Move for oriole');
  expect(ordersIn(await download(page)).at(-1)).toEqual(['move', { ship: 'oriole', to: '0508' }]);
});

test('a gathered salvo holds back Ready, until it is fired', async () => {
  const page = await playing(spanSetup);
  await press(page, 'Add to salvo');
  await page.getByLabel('Ship', { exact: true }).selectOption('tern');
  await page.getByRole('checkbox', { name: 'gun' }).check();
  await button(page, 'Ready').click();
  expect(await warning(page).locator('li').count()).toBe(1);
  await press(page, 'Give Salvo');
  const attacks = [
    { ship: 'wren', weapons: ['gun'] },
    { ship: 'tern', weapons: ['gun'] },
  ];
  expect(ordersIn(await download(page))).toEqual([['salvo', { target: 'skua', attacks }]]);
  expect(await page.locator('.unsent').count()).toBe(0);
});

test('with my own dice, an only roll is taken back, and my pilot is asked for', async () => {
  const [, tern, skua] = spanSetup.ships;
  const ships = [{ ...tern, piloting: 12, hull: 500 }, skua];
  const page = await playing({ rules: ['span'], ships }, 'tactician');
  const roll = async (total) => {
    await page.getByLabel('Total').fill(`${total}`);
    await button(page, 'Enter').click();
  };
  await page.getByLabel('My own dice').check();
  await press(page, 'Fire 1 weapon');
  await roll(24);
  // The captain fires back at once, so that must be taken back too.
  await shows(page.locator('.prompt'), "tern's pilot, TN 12");
  await press(page, 'Take back the last');
  await shows(page.locator('.prompt'), "tern's gun at skua");
  await roll(14);
  await shows(page.locator('.prompt'), "tern's pilot, TN 12");
  await roll(20);
  await button(page, 'Take back the last roll').waitFor();
  await press(page, 'Take back the last roll');
  await roll(3);
  await button(page, 'Ready').waitFor();

  await press(page, 'Players');
  await press(page, /referee/i);
  const lines = linesIn(await download(page));
  const undone = lines.filter(({ kind }) => kind === 'undo').map(({ command }) => command);
  const [mine, theirs] = lines.filter(({ order, n }) => order === 'fire' && !undone.includes(n));
  expect([mine.rolls[0].total, theirs.rolls[0]]).toMatchObject([
    14,
    { purpose: 'piloting', total: 3 },
  ]);
  expect(JSON.parse(enfilade('replay branch.jsonl --json').out).ships.skua.hull).toBe(30);
  expect(enfilade('verify branch.jsonl').code).toBe(0);
});

test('a served seat keeps its allocation through a reload, and holds back Ready', async () => {
  const { sides } = await serve(`${write('powered.json', powered)} --dir ${pathOf('served')}`);
  const page = await visit(sides.blue.link);
  await button(page, 'Allocate').click();
  await speed(page).fill('7');
  await page.reload();
  expect(await speed(page).inputValue()).toBe('7');
  await button(page, 'Ready').click();
  await press(page, 'Give Allocate for oriole');
  await shows(page.locator('.narration'), 'oriole allocates');
  expect(ordersIn(await download(page))).toEqual([['allocate', { ship: 'oriole', speed: 7 }]]);
});
