import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launchChromium, launchFirefox } from '../scripts/browsers.ts';

export const ROOT = join(__dirname, '../../..');

const folder = mkdtempSync(join(tmpdir(), 'enfilade-viewer-'));
afterAll(() => rmSync(folder, { recursive: true }));

const downloads = join(folder, 'downloads');
mkdirSync(downloads);

export const pathOf = (file) => join(folder, file);
export const read = (file) => readFileSync(pathOf(file), 'utf8');
export function write(file, content, options = {}) {
  writeFileSync(
    pathOf(file),
    typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    options,
  );
  return pathOf(file);
}

/** Calls the built command line in the scratch folder, where no desktop is to be found. */
export function enfilade(call, env = {}) {
  const argv = [
    join(ROOT, 'dist/apps/cli/src/main.js'),
    ...(typeof call === 'string' ? call.split(' ') : call),
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, argv, {
    cwd: folder,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, HOME: folder, ...env },
  });
  return { code: status, out: stdout, err: stderr };
}

let pages = 0;

/** The address of a page that `enfilade view` has written for a log, or for none. */
export function pageOf(log = undefined) {
  const out = `page-${++pages}.html`;
  if (log !== undefined) write('battle.jsonl', log);
  const { code, err } = enfilade(['view', ...(log ? ['battle.jsonl'] : []), '--out', out]);
  if (code) throw new Error(err);
  return pathToFileURL(pathOf(out)).href;
}

/** Whether a page may ask for a URL: itself, or its battle on the server that it came from. */
const isOwn = (address, url) =>
  /^(blob|data):/.test(url) ||
  address.startsWith(url.split('#')[0]) ||
  url.startsWith(`${address.split('#')[0].replace('/play/', '/battles/')}/`);

/** A test fails if a page throws, complains, or asks for anything beyond itself. */
function inBrowser(launch) {
  let launched;
  let browser;
  let mishaps = [];
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    const found = mishaps;
    mishaps = [];
    expect(found).toEqual([]);
  });

  return async (address, options = {}) => {
    // Pages that are opened together must share one launch, or the spare browsers never close.
    browser = await (launched ??= launch());
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      offline: address.startsWith('file:'),
      ...options,
    });
    context.on('request', (request) => {
      if (!isOwn(address, request.url())) mishaps.push(request.url());
    });
    const page = await context.newPage();
    page.on('pageerror', ({ message }) => mishaps.push(message));
    page.on('console', (message) => {
      // Chromium itself reports each request that a server fails.
      const isCut = address.startsWith('http:') && /^Failed to load resource/.test(message.text());
      if (!isCut) mishaps.push(message.text());
    });
    page.setDefaultTimeout(30_000);
    await page.goto(address);
    return page;
  };
}

/** These open a page. A browser is launched only once it is visited. */
export const visit = inBrowser(launchChromium);
export const visitInFirefox = inBrowser(() => launchFirefox(downloads));

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const press = (page, name) => page.getByRole('button', { name }).first().click();

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses Tab until a button has the focus, and then Enter. */
export async function key(page, name) {
  const wanted = button(page, name);
  await wanted.waitFor();
  for (let tabs = 0; !(await wanted.evaluate((it) => it === document.activeElement)); tabs++) {
    if (tabs === 80) throw new Error(`The keyboard does not reach ${name}.`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

/** Waits until an element has some text. */
export const shows = (locator, text) => locator.filter({ hasText: text }).first().waitFor();
export const isAt = (page, position) => shows(page.locator('output'), position);
export const verdictIs = (page, word) => shows(page.locator('.verdict'), new RegExp(`^${word}$`));

/** Drops files on the page, given their names and their text. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Playwright hears of no download in Firefox, so its folder is watched for a finished file. */
async function savedByFirefox() {
  for (let looks = 0; looks < 600; looks++, await setTimeout(50)) {
    const [file, ...more] = readdirSync(downloads).map((name) => join(downloads, name));
    if (file && !more.length && !file.endsWith('.part') && statSync(file).size) return file;
  }
  throw new Error('Firefox saved no file.');
}

/** Downloads the branch, or what another button saves, and gives its text. */
export async function download(page, name = 'Download', to = 'branch.jsonl') {
  if (page.context().browser().browserType().name() === 'firefox') {
    await press(page, name);
    renameSync(await savedByFirefox(), pathOf(to));
  } else {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
    await file.saveAs(pathOf(to));
  }
  return read(to);
}

/** What axe finds wrong with the page as it stands. */
export async function faultsIn(page) {
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}
