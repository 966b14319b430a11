// Retakes docs/images/viewer.webp. After a build: npx jiti apps/viewer/scripts/screenshot.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from './browsers.ts';

const root = new URL('../../../', import.meta.url);
const example = (path: string): string => readFileSync(new URL(`examples/${path}`, root), 'utf8');

/** The duel's first turn, as far as the Salamander's plasma is half way to the Lodestar. */
const ORDERS = `orders:
  - allocate: { ship: lodestar, speed: 16 }
  - allocate: { ship: salamander, speed: 16 }
  - advance: { impulses: 16 }
  - launch: { ship: salamander, target: lodestar, weapon: bow-tube }
  - advance: { impulses: 6 }
  - launch: { ship: salamander, target: lodestar, weapon: port-tube }
  - fire: { ship: lodestar, target: salamander, weapons: [photon-1, photon-2, photon-3, photon-4] }
    rolls: { hit: [1, 5, 2, 6] }
  - advance: { impulses: 3 }
`;

const files = {
  'duel.yaml': example('duel.yaml').replace(/^orders:.*/ms, ORDERS),
  'cruisers.yaml': example('ships/cruisers.yaml'),
  'cruisers-full.yaml': example('ships/cruisers-full.yaml'),
};

const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 900 },
    colorScheme: 'dark',
  });
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click();
  await page.goto(`${new URL('dist/viewer/index.html', root)}`);
  await page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/yaml',
      buffer: Buffer.from(text),
    })),
  );
  await press('To the end (End)');
  await press('Play a game');
  await press('Start the game');
  await press('Follow the ships');
  await page.getByText('Verified', { exact: true }).waitFor();
  await page.locator('.odds[aria-busy=false]').waitFor();
  await page.mouse.move(0, 0);
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 88 });
  writeFileSync(new URL('docs/images/viewer.webp', root), data, 'base64');
} finally {
  await browser.close();
}
