import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox, type Browser } from 'playwright-core';

/** The program that a variable names, or else the first of some names on the PATH. */
function find(browser: string, names: readonly string[]): string {
  const variable = browser.toUpperCase();
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${browser}, or give its path in ${variable}.`);
  return found;
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: find('Chromium', ['chromium', 'chromium-browser']),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-first-run',
    ],
  });

/** Starts a stock Firefox, driven over WebDriver BiDi, which saves its downloads in a folder. */
export const launchFirefox = (downloadsPath: string): Promise<Browser> =>
  firefox.launch({
    channel: 'moz-firefox',
    downloadsPath,
    executablePath: find('Firefox', ['firefox-esr', 'firefox']),
    // With no names and no proxy, its own services can reach nothing.
    firefoxUserPrefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
