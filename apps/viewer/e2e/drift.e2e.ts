import { join } from 'node:path';
import { enfilade, pathOf, press, ROOT, shows, visit } from './page.fixture.ts';

test('a ruleset that gives only its defaults is played in the page, against a captain', async () => {
  const [scenario, plugin] = ['flyby.yaml', 'drift.ts'].map((file) =>
    join(ROOT, 'examples/drift', file),
  );
  expect(enfilade(['run', scenario, '--plugin', plugin, '--view', 'drift.html']).code).toBe(0);
  const page = await visit(`file://${pathOf('drift.html')}#at=0`);
  await press(page, 'Play a game');
  await press(page, 'Start the game');
  await press(page, /^Plot$/);
  await page.getByLabel('Burn').fill('3');
  await press(page, 'Give the order');
  await press(page, /^Ready/);
  await shows(page.locator('.narration'), 'skua comes to [0, 7], heading 0°.');
});
