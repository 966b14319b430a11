import { join } from 'node:path';
import { shot, spanBattle, spanSetup } from '../src/battles.fixture.ts';
import {
  drop,
  enfilade,
  isAt,
  pageOf,
  pathOf,
  press,
  region,
  ROOT,
  shows,
  verdictIs,
  visit,
  write,
} from './page.fixture.ts';

const whole = spanBattle().save();
const scenario = (more) => JSON.stringify({ ...spanSetup, ...more }, null, 2);

test('the badge is about the file that is shown, and says so when another would not open', async () => {
  const page = await visit(pageOf(whole));
  await verdictIs(page, 'Verified');
  await drop(page, { 'torn.jsonl': `${whole}{"n":` });
  await verdictIs(page, 'Part verified');
  await drop(page, { 'whole.jsonl': whole });
  await verdictIs(page, 'Verified');
  await drop(page, { 'notes.txt': 'Dear diary' });
  await shows(
    page.getByRole('alert'),
    'whole.jsonl is still open, and the badge is about that file.',
  );
});

test("a dropped file's address keeps the moment, through a reload and in another browser", async () => {
  const page = await visit(pageOf());
  await drop(page, { 'whole.jsonl': whole });
  await verdictIs(page, 'Verified');
  await page.keyboard.press('ArrowRight');
  await page.waitForURL(/at=1/);
  await page.reload();
  await isAt(page, 'Command 1 of');

  const other = await visit(page.url());
  await shows(other.getByRole('alert'), 'Open it again.');
  await drop(other, { 'whole.jsonl': whole });
  await isAt(other, 'Command 1 of');
});

test('of several files the scenario is opened, and of several scenarios the user picks', async () => {
  const page = await visit(pageOf());
  const ships = { 'ships.yaml': '# For these rules: span\nid: cutter\nhull: 9' };
  await drop(page, { ...ships, 'one.json': scenario({ title: 'One' }) });
  await shows(page.locator('h1'), 'One');
  await drop(page, { 'a.jsonl': whole, 'two.json': scenario({ title: 'Second' }) });
  await press(page, 'two.json');
  await shows(page.locator('h1'), 'Second');
});

test('a dropped folder is opened, and its ship files are found by their paths', async () => {
  const page = await visit(pageOf());
  await page.getByText('Worked examples').waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(ROOT, 'examples')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await press(page, 'examples/campaign/homeward.yaml');
  await verdictIs(page, 'Verified');
});

test('branches of a scenario with no seed are reached from the list, and by dropping it again', async () => {
  const address = pageOf();
  const page = await visit(address);
  const files = { 'open.json': scenario({ seed: undefined }) };
  const hasBranch = () => shows(page.getByLabel('Branch', { exact: true }), 'Branch 1');
  await drop(page, files);
  await press(page, 'Take command');
  await hasBranch();
  for (const title of 'ABCDEF') {
    await drop(page, { 'other.json': scenario({ title }) });
    await shows(page.locator('h1'), new RegExp(`^${title}$`));
  }
  await page.goto(address);
  await page.getByRole('link', { name: 'open.json 1 branch' }).click();
  await hasBranch();
  await page.goto(address);
  await drop(page, files);
  await hasBranch();
});

test('the page of run --view tells of the orders that were skipped and refused', async () => {
  const shots = [shot('tern'), shot('wren', 'skua', 'chaser')].map((fire) => ({ fire }));
  const orders = [{ damage: { ship: 'tern', amount: 40 } }, ...shots];
  const file = write('stops.json', scenario({ orders }));
  expect(enfilade(['run', file, '--view', 'stops.html']).code).toBe(1);
  const page = await visit(`file://${pathOf('stops.html')}`);
  await shows(page.getByRole('alert'), /^stops.json:\d+:\d+: Order 3 \(fire\) is refused/);
  await page.locator('.verdict').click();
  await shows(page.locator('#verdict:popover-open'), 'Order 2 (fire) is skipped');
  await page.keyboard.press('Escape');
  await page.locator('#verdict').waitFor({ state: 'hidden' });
});

test('Page Down and Esc work while a list has the focus', async () => {
  const page = await visit(`${pageOf(whole)}#at=1&event=1`);
  await region(page, 'Why').waitFor();
  await page.getByRole('combobox').first().focus();
  await page.keyboard.press('Escape');
  await region(page, 'Why').waitFor({ state: 'hidden' });
  await page.keyboard.press('PageDown');
  await isAt(page, /Command [2-9] of/);
});
