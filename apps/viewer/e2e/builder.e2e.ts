import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import {
  download,
  drop,
  enfilade,
  faultsIn,
  pageOf,
  pathOf,
  press,
  read,
  region,
  ROOT,
  shows,
  visit,
  write,
} from './page.fixture.ts';

const headerOf = (log) => JSON.parse(log.split('\n')[0]);

async function save(page, what) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, `Download the ${what}`),
  ]);
  await file.saveAs(pathOf(file.suggestedFilename()));
  return file.suggestedFilename();
}

test('a battle is set up with no YAML, outlasts a reload, and is the one that the command line reads', async () => {
  const page = await visit(pageOf());
  const ships = region(page, 'Ships');
  await page.getByRole('link', { name: 'Set up a new battle' }).click();
  await page.getByLabel('Title').fill('Off: the Point');
  await page.getByLabel('Seed').fill('007');
  await page.getByRole('checkbox', { name: 'Victory' }).check();
  await page.getByText('Options of victory').click();
  await page.getByLabel('Turns').fill('4');
  await page.getByLabel('Add a ship of the examples').selectOption('victory/convoy#shrike');
  await press(page, 'Copy');
  await drop(page, { 'fleet.yaml': readFileSync(join(ROOT, 'examples/ships/fleet.yaml'), 'utf8') });
  await shows(ships.locator('h3'), /^cutter$/);

  const hull = ships.getByLabel('Hull', { exact: true });
  await hull.fill('lots');
  await shows(ships.locator('.field', { has: page.locator('[aria-invalid=true]') }), 'Hull');
  expect(await page.getByRole('button', { name: 'Play' }).isDisabled()).toBe(true);
  expect(await faultsIn(page)).toEqual([]);
  await hull.fill('33');
  const place = () => ships.getByLabel('At 2').inputValue();
  const before = await place();
  await region(page, 'Map').click({ position: { x: 200, y: 600 } });
  expect(Number(await place())).toBeLessThan(Number(before));

  await press(page, /^Impulse$/);
  await shows(page.getByRole('status'), 'Add a ship to begin.');
  await press(page, /^Span$/);
  await page.reload();
  const [scenario, fleet] = [await save(page, 'scenario'), await save(page, 'ships')];
  expect([scenario, fleet]).toEqual(['off-the-point.yaml', 'off-the-point-ships.yaml']);
  const written = load(read(scenario));
  expect(written).toMatchObject({
    title: 'Off: the Point',
    seed: '007',
    rules: ['span', { victory: { turns: 4 } }],
    ships: [
      { id: 'shrike', side: 'blue', at: [0, 0] },
      { id: 'shrike-2', side: 'blue', at: [2, 0] },
      { id: 'cutter', side: 'red', hull: 33, weapons: [{ id: 'laser-1' }, { id: 'laser-2' }] },
      { id: 'armored-cutter', hull: 30, armor: 10 },
    ],
  });

  await press(page, /^Play$/);
  await press(page, 'Start the game');
  await shows(page.locator('.whose'), 'Your move');
  const played = headerOf(await download(page));
  write('from.json', { ...written, ships: written.ships.map(({ id }) => ({ id, from: fleet })) });
  for (const file of [scenario, 'from.json']) {
    expect(enfilade(`run ${file} --log again.jsonl --force`).code).toBe(0);
    const { setup, rules } = headerOf(read('again.jsonl'));
    expect({ setup, rules }).toEqual({ setup: played.setup, rules: played.rules });
  }
});

test('a ship that is removed can be put back, and a bad ship file is named', async () => {
  const page = await visit(`${pageOf()}#build`);
  await page.getByLabel('Add a ship of the examples').selectOption('victory/convoy#ox');
  await press(page, 'Remove');
  await shows(page.getByRole('status'), 'Add a ship to begin.');
  await press(page, 'Put back ox');
  await drop(page, { 'slip.yaml': 'id: gull\ngunnery: 12\narmor: 2\nhul: 9' });
  await shows(page.getByRole('alert'), /slip.yaml:4:1: .*"hull"/);
  expect(await region(page, 'Ships').locator('li .name').allTextContents()).toEqual(['ox']);
});

test('a blank ship is armed without looking under More fields', async () => {
  const page = await visit(`${pageOf()}#build`);
  const ships = region(page, 'Ships');
  await press(page, /^Impulse$/);
  await press(page, 'Add a blank ship');
  for (const name of ['Shields', 'Systems']) await ships.getByText(name, { exact: true }).waitFor();
  await ships.getByText('Weapons', { exact: true }).click();
  await press(page, 'Add to weapons');
  const weapon = ships.getByRole('group', { name: 'Weapons 1' });
  await weapon.getByLabel('Id', { exact: true }).fill('bow');
  await weapon.getByLabel('Type').fill('photon');
  await weapon.getByLabel('Arcs', { exact: true }).fill('FA');
  expect(load(read(await save(page, 'ships'))).ships[0].weapons).toEqual([
    { id: 'bow', type: 'photon', arcs: 'FA' },
  ]);
});
