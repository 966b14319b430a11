// The example app, copied into a project of a user's.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../../apps/viewer/scripts/browsers.ts';
import { installedProject, run, tool } from './consumer.fixture.ts';

const app = installedProject();
const log = join(app, 'gannet.jsonl');
let browser;
let errors = [];

beforeAll(async () => {
  cpSync(join(app, 'node_modules/enfilade/examples/app'), app, { recursive: true });
  run(app, 'env', 'NODE_ENV=production', tool('vite'), 'build');
  browser = await launchChromium();
}, 600_000);
afterAll(() => browser?.close());
afterEach(() => expect(errors).toEqual([]));

async function open() {
  const page = await browser.newPage();
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(app, 'dist', pathname) });
  });
  await page.goto('http://127.0.0.1/index.html?seed=gannet');
  return page;
}

const press = (page, name) => page.getByRole('button', { name }).click();
const texts = (page, selector) => page.locator(selector).allTextContents();

/** Saves the log, and gives its commands. */
async function save(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  await download.saveAs(log);
  const [, ...commands] = readFileSync(log, 'utf8').trim().split('\n');
  return commands.map((line) => JSON.parse(line));
}

test('it tells and draws a burst as the rules work it out, and shows a refusal', async () => {
  const page = await open();
  await page.addStyleTag({ content: '#shots path { animation: none }' });
  await page.getByLabel('burst').check();
  await press(page, 'Vigil fires');

  // Gunnery 20 at short range, less 2 for a burst. A hit is 2 a degree, at most 8, less AV 1.
  const [{ rolls }] = await save(page);
  expect(rolls.map(({ total }) => total <= 18)).toEqual([true, true]);
  const [first, second] = rolls.map(({ total }) => Math.min(8, 2 * Math.max(1, 18 - total)) - 1);
  const story = await texts(page, '#story li');
  expect(story[0]).toContain(`TN 18 (gunnery 20, −2 burst), rolls ${rolls[0].total}: a hit`);
  expect(story).toContain(`shrike loses ${first} hull, leaving ${12 - first}.`);
  expect(await texts(page, '#ships .red')).toEqual([
    `shrike hull ${12 - first - second}`,
    'gannet hull 60',
  ]);
  expect(await page.innerHTML('#shots')).toBe(
    '<path d="M2,-9 L-3,-5" class="hit"></path>'.repeat(2),
  );

  await press(page, 'Vigil fires');
  expect(await page.textContent('#notice')).toContain('(span 6)');
  expect(await save(page)).toHaveLength(1);
});

test('it plays a captain to the end, saves a log that verifies, and replays that', async () => {
  const page = await open();
  await press(page, 'Both');
  await page.getByLabel('Target').selectOption('gannet');
  for (let round = 1; round <= 6; round++) {
    expect(await page.textContent('#clock')).toBe(`Round ${round}`);
    await press(page, 'End the Round');
  }
  // Gannet was never fired on, and so has met its goal.
  expect(await page.textContent('#clock')).toBe('Victory for red');
  const story = await texts(page, '#story li');
  expect(story.join('\n')).toContain('beacon may fire 1 of its 3 fixed weapons');

  const commands = await save(page);
  expect(commands[0]).toMatchObject({ order: 'salvo', side: 'blue' });
  expect(commands).toContainEqual(expect.objectContaining({ order: 'fire', side: 'red' }));
  const verdict = run(app, 'npx', '--no', 'enfilade', 'verify', log, '--json');
  expect(JSON.parse(verdict).status).toBe('verified');

  const later = await open();
  await later.getByLabel('Replay a log').setInputFiles(log);
  await later.getByRole('slider').waitFor();
  expect(await texts(later, '#story li')).toEqual(story);
  expect(await later.innerHTML('#ships')).toBe(await page.innerHTML('#ships'));
  await later.getByRole('slider').fill('0');
  expect(await texts(later, '#story li')).toEqual([]);
  expect(await texts(later, '#ships g')).toEqual([
    'beacon hull 120',
    'vigil hull 35',
    'shrike hull 12',
    'gannet hull 60',
  ]);
}, 120_000);

test('it says what is wrong with a file that is no log, and plays on', async () => {
  const page = await open();
  await page.getByLabel('Replay a log').setInputFiles(join(app, 'package.json'));
  await page.getByText('package.json: This is not an Enfilade log').waitFor();
  expect(await page.isVisible('#orders')).toBe(true);
});

test('it compiles in strict TypeScript', () => {
  const options =
    '--noEmit --strict --module nodenext --target es2023 --allowImportingTsExtensions';
  expect(run(app, tool('tsc'), ...options.split(' '), 'main.ts')).toBe('');
}, 120_000);
