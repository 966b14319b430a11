// Retakes docs/images/viewer.png. After a build: npx jiti apps/viewer/scripts/screenshot.ts
import { fileURLToPath } from 'node:url';
import { launchChromium } from './browsers.ts';

const root = new URL('../../../', import.meta.url);
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1.25,
    colorScheme: 'dark',
  });
  await page.goto(`${new URL('dist/viewer/index.html', root)}#example=five-rules&ship=gannet`);
  await page.getByText('Verified', { exact: true }).waitFor();
  // The aimed salvo that takes the last engine.
  await page.getByRole('button', { name: 'aimed: row' }).last().click();
  await page.locator('.asked').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL('docs/images/viewer.png', root)) });
} finally {
  await browser.close();
}
