import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const checkout = resolve(__dirname, '../../..');

// What npm sets for its own scripts would point a nested npm back at the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
);
const env = { ...Object.fromEntries(inherited), YARN_ENABLE_TELEMETRY: '0' };

/** A command's output. If it fails, so does the test, with all that it printed. */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** A tool from the checkout's own dependencies. */
export const tool = (name) => join(checkout, 'node_modules/.bin', name);

/** An empty project of a user's. */
export function project(folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

/** A new project, with these packages installed by npm. */
export function install(folder, ...sources) {
  run(project(folder), 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...sources);
}

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-install-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Packs a package into a folder, and gives the tarball's path. */
export function pack(source, folder, ...flags) {
  const printed = run(source, 'npm', 'pack', ...flags, '--pack-destination', folder);
  return join(folder, printed.trim().split('\n').at(-1));
}

/** Packs the checkout as it is built. */
export const packCheckout = (folder) => pack(checkout, folder, '--ignore-scripts');

/** A project that has the package installed, for all the tests of a file. */
export function installedProject() {
  const scratch = scratchFolder();
  const app = join(scratch, 'app');
  beforeAll(() => install(app, packCheckout(scratch)), 600_000);
  return app;
}
