import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../scripts/chromium.ts';

export const ROOT = join(__dirname, '../../..');

const folder = mkdtempSync(join(tmpdir(), 'enfilade-viewer-'));
afterAll(() => rmSync(folder, { recursive: true }));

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

/** Gives `visit`. A test fails if a page throws, complains, or asks for anything beyond itself. */
export function inChromium() {
  let browser;
  let mishaps = [];
  beforeAll(async () => (browser = await launch()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = mishaps;
    mishaps = [];
    expect(found).toEqual([]);
  });

  return async (address, options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      offline: true,
      ...options,
    });
    context.on('request', (request) => {
      const url = request.url();
      if (!/^(blob|data):/.test(url) && !address.startsWith(url.split('#')[0])) mishaps.push(url);
    });
    const page = await context.newPage();
    page.on('pageerror', ({ message }) => mishaps.push(message));
    page.on('console', (message) => mishaps.push(message.text()));
    page.setDefaultTimeout(30_000);
    await page.goto(address);
    return page;
  };
}

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const press = (page, name) => page.getByRole('button', { name }).first().click();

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

/** Downloads the branch to branch.jsonl, and gives its text. */
export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  await file.saveAs(pathOf('branch.jsonl'));
  return read('branch.jsonl');
}

/** What axe finds wrong with the page as it stands. */
export async function faultsIn(page) {
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}
