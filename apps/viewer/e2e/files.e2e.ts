import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defineEvent, defineOrder, defineRule, exportLog, handle } from 'enfilade/engine';
import { Log } from 'enfilade/event-log';
import * as z from 'zod';
import { give, hexBattle, shot, spanBattle, spanSetup, start } from '../src/battles.fixture.ts';
import {
  drop,
  enfilade,
  isAt,
  pageOf,
  pathOf,
  press,
  read,
  region,
  ROOT,
  shows,
  verdictIs,
  visit,
  write,
} from './page.fixture.ts';

const whole = spanBattle().save();
const canCommand = (page) => page.getByRole('button', { name: 'Take command' }).isEnabled();

describe('enfilade view', () => {
  beforeEach(() => write('battle.jsonl', whole));

  test('writes one page under 1.3 MB whose policy forbids the network, and overwrites only by force', () => {
    expect(JSON.parse(enfilade('view battle.jsonl --out a.html --json').out)).toEqual({
      file: 'a.html',
      opened: false,
    });
    expect(statSync(pathOf('a.html')).size).toBeLessThan(1_300_000);
    expect(read('a.html').slice(0, 300)).toMatch(
      /Content-Security-Policy" content="default-src 'none'/,
    );
    expect(enfilade('view --out a.html').code).toBe(2);
    expect(enfilade('view --out a.html --force').code).toBe(0);
    expect(enfilade('view battle.jsonl --out battle.jsonl --force').code).toBe(2);
    expect(read('battle.jsonl')).toBe(whole);
  });

  test('hands a private page to the browser, or says where it is', () => {
    const BROWSER = write('browser', '#!/bin/sh\necho "$1" > "$HOME/opened"\n', { mode: 0o755 });
    const { file, opened } = JSON.parse(enfilade('view battle.jsonl --json', { BROWSER }).out);
    expect([opened, read('opened').trim()]).toEqual([true, file]);
    expect(statSync(dirname(file)).mode & 0o777).toBe(0o700);
    expect(enfilade('view', { BROWSER: 'false' })).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^No browser could be opened. The page is in \S+\.html\n$/),
    });
  });

  test('keeps one path for a log as it grows, in plain sight in the home folder', () => {
    const pathFor = (log) =>
      JSON.parse(enfilade(`view ${log} --json`, { BROWSER: 'false' }).out).file;
    const grown = spanBattle();
    grown.send('end-round');
    const file = pathFor('battle.jsonl');
    const before = readFileSync(file, 'utf8');
    write('battle.jsonl', grown.save());
    write('battle.log', whole);
    expect(dirname(file)).toBe(pathOf('enfilade-pages'));
    expect(pathFor('./battle.jsonl')).toBe(file);
    expect(readFileSync(file, 'utf8')).not.toBe(before);
    expect(pathFor('battle.log')).not.toBe(file);
  });

  test('run --view writes the page too, but never over the log', async () => {
    write('scenario.json', { ...spanSetup, orders: ['end-round'] });
    expect(enfilade('run scenario.json --log same --view ./same --force').code).toBe(2);
    expect(existsSync(pathOf('same'))).toBe(false);
    expect(enfilade('run scenario.json --log run.jsonl --view run.html').out).toContain(
      pathOf('run.html'),
    );
    await isAt(await visit(`file://${pathOf('run.html')}#at=1`), 'Command 1 of 1');
  });
});

test('with no log, the page offers every example, and each verifies', async () => {
  const page = await visit(pageOf());
  const names = readdirSync(join(ROOT, 'examples')).flatMap(
    (file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? [],
  );
  expect(names.length).toBeGreaterThan(3);
  await page.getByText('Worked examples').click();
  for (const name of [...names, 'campaign%2Fambush', 'campaign%2Fhomeward']) {
    await page.locator(`a[href="#example=${name}"], a[href="#play=${name}"]`).last().click();
    if (page.url().includes('#play')) await page.waitForURL(/branch=1/);
    else await press(page, 'To the end');
    await verdictIs(page, 'Verified');
    await page.goBack();
  }
});

test('a scenario is dropped together with the log that its fleet comes from', async () => {
  const text = (name) => readFileSync(join(ROOT, 'examples/campaign', name), 'utf8');
  const page = await visit(pageOf());
  await drop(page, {
    'homeward.yaml': text('homeward.yaml'),
    'ambush.jsonl': text('ambush.jsonl'),
    'fleet.yaml': text('../ships/fleet.yaml'),
  });
  await press(page, 'homeward.yaml');
  await shows(page.locator('h1'), 'Homeward with the prize');
});

test('a scenario is dropped together with its ship files', async () => {
  const text = (path) => readFileSync(join(ROOT, 'examples', path), 'utf8');
  const page = await visit(pageOf());
  const scenario = { 'shared-ships.yaml': text('shared-ships.yaml') };
  await drop(page, scenario);
  await shows(page.getByRole('alert'), 'Drop it together with the scenario.');
  await drop(page, {
    'fleet.yaml': text('ships/fleet.yaml'),
    ...scenario,
    'monitor.yaml': text('ships/monitor.yaml'),
  });
  await verdictIs(page, 'Verified');
});

test('a bad file gets the words of the command line, and the open battle stays', async () => {
  const page = await visit(pageOf(whole));
  await verdictIs(page, 'Verified');
  const scenario = (more) => JSON.stringify({ ...spanSetup, ...more }, null, 2);
  const complaint = async (command, file, text) => {
    write(file, text);
    const { err } = enfilade([command, file]);
    await drop(page, { [file]: text });
    await shows(page.getByRole('alert'), file);
    expect(await page.getByRole('alert').locator('p').allTextContents()).toEqual([
      ...err.trim().split('\n'),
      ...(file === 'refused.json' ? [] : [expect.stringContaining('is still open')]),
    ]);
  };
  await complaint('view', 'notes.txt', 'Dear diary');
  await complaint('view', 'empty.jsonl', '');
  await complaint('run', 'slip.json', scenario({ rules: ['spam'] }));
  await complaint('run', 'broken.yaml', 'rules: [span\nships:');
  await shows(page.locator('h1'), 'Two cutters');
  await complaint(
    'run',
    'refused.json',
    scenario({ orders: [{ fire: shot('wren', 'skua', 'chaser') }] }),
  );
});

test('names and titles stay text', async () => {
  const names = ['</script><img src=x onerror=alert(1)>', "<!--<script>$&$'", '__proto__'];
  const title = `${names.join('')}\u2028<!--battle-->`;
  const ships = spanSetup.ships.map((ship, at) => ({
    ...ship,
    id: names[at],
    side: names[2 - at],
  }));
  const battle = start({ ...spanSetup, title, ships });
  give(battle, 'fire', shot(names[0], names[2]), { gunnery: [14] });
  write("<!--<script>$'.jsonl", battle.save());
  enfilade(['view', "<!--<script>$'.jsonl", '--out', 'names.html']);
  const page = await visit(`file://${pathOf('names.html')}`);
  await verdictIs(page, 'Verified');
  expect(await page.locator('h1').textContent()).toBe(title);
  expect(await page.locator('.roster .name').allTextContents()).toEqual(
    ships.map(({ id, side }) => `${id} ${side}`),
  );
  await press(page, 'loses 10 hull');
  await shows(region(page, 'Why'), `${names[0]} fires at __proto__.`);
  await press(page, 'Take command');
  await page.getByLabel('Ship', { exact: true }).selectOption(names[1]);
  await shows(page.locator('.odds'), '% to hit');
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 2]);
});

test.each([
  ['torn', whole.slice(0, -20), /battle.jsonl:4: The log is cut off/, 'of 2'],
  ['damaged', whole.replace('"roll":13', '"roll":3'), /battle.jsonl:3: .* its hash/, 'of 1'],
])('a %s log is shown as far as it is whole', async (_, log, message, length) => {
  const page = await visit(`${pageOf(log)}#at=9`);
  await shows(page.getByRole('alert'), message);
  await isAt(page, length);
  await verdictIs(page, 'Part verified');
  expect(await canCommand(page)).toBe(true);
});

test('a log whose dice were changed, and its chain made again, is said to differ', async () => {
  const battle = start(spanSetup);
  const { command } = give(battle, 'fire', shot('wren'));
  const forged = Log.start(battle.log.header);
  forged.append({ ...command, rolls: command.rolls.map((roll) => ({ ...roll, total: 99 })) });
  const page = await visit(pageOf(forged.text()));
  await verdictIs(page, 'Differs');
  await shows(page.getByRole('alert'), 'Command 1 differs');
});

test("a side's view can be watched, and says why it cannot be played", async () => {
  const page = await visit(`${pageOf(exportLog(hexBattle().log, 'red').text())}#at=2`);
  await shows(page.locator('.fire.hit'), 'oriole at raven');
  await shows(page.getByRole('alert'), 'the view of side red');
  await verdictIs(page, 'Not verified');
  expect(await canCommand(page)).toBe(false);
});

test('an absent plugin is named, and its events are listed by their fields', async () => {
  const Hail = defineOrder('hail', { about: 'Hails.', schema: z.strictObject({}) });
  const Hailed = defineEvent('hailed', { schema: z.object({ words: z.string() }) });
  const rules = () => [handle(Hail, () => Hailed({ words: 'ahoy' }))];
  const battle = start(
    spanSetup,
    defineRule({ id: 'signals', version: '2.0.0', defines: [Hail, Hailed], rules }),
  );
  give(battle, 'hail');
  const page = await visit(pageOf(battle.save()));
  await shows(page.getByRole('alert'), 'The plugin signals 2.0.0 is absent');
  await press(page, 'hailed: words ahoy');
  await shows(region(page, 'Why'), 'by signals');
  expect(await canCommand(page)).toBe(false);
});

test('without its ruleset a battle has no map, but is still told and explained', async () => {
  const { log } = hexBattle();
  const rules = log.header.rules
    .filter(({ id }) => id !== 'selective-targetting')
    .map((rule) => (rule.id === 'impulse' ? { ...rule, id: 'warp' } : rule));
  const foreign = Log.start({ ...log.header, rules });
  for (const n of [1, 2]) foreign.append(log.entry(n));
  const page = await visit(pageOf(foreign.text()));
  await shows(region(page, 'Map'), 'there is no map');
  await press(page, 'row 7 takes forward-hull');
  await shows(region(page, 'Why').locator('.roll'), '7 chart roll on 2d6');
});
