import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { exports as exported, type Package } from 'resolve.exports';
import { attempt } from '#internal/event-log';
import { messageOf } from 'enfilade/event-log';
import { Complaint, complaintAt } from '../complaint.ts';
import { packageRoot } from './installation.ts';
import { insistOnFile, NO_SUCH_FILE } from './reading.ts';

/** The endings of the files that a plugin can be. */
export const CODE = /\.[cm]?[jt]sx?$/i;

/** A package's name, scoped or not, and any subpath. No part starts with a dot, so none climbs out. */
const PACKAGE = /^((?:@[\w-][\w.-]*\/)?\w[\w.-]*)((?:\/[\w-][\w.-]*)*)$/;

/** Where a plugin's code is. */
export interface PluginSource {
  readonly file: string;
  /** The name of its package, or else of its file. */
  readonly name: string;
  /** Whether only `ENFILADE_PLUGINS` names it, so that this call may have no use for it. */
  readonly standby: boolean;
}

type Found = Omit<PluginSource, 'standby'>;

const isPackage = (folder: string): boolean => existsSync(join(folder, 'package.json'));

/** The folder of a package, as a file in the folder `from` would find it. */
function installed(name: string, from: string): string | undefined {
  if (process.versions.pnp) {
    const issuer = join(from, 'package.json');
    return attempt(() => createRequire(issuer)('pnpapi').resolveToUnqualified(name, issuer));
  }
  const folder = join(from, 'node_modules', name);
  if (isPackage(folder)) return folder;
  return dirname(from) === from ? undefined : installed(name, dirname(from));
}

function manifestIn(file: string): Package {
  try {
    return { ...JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) };
  } catch (error) {
    throw complaintAt({ file }, `This cannot be read as JSON: ${messageOf(error)}. Mend it.`);
  }
}

/** The file that a package gives for a subpath: to `import`, or if it has none, to `require`. */
function entryOf(folder: string, subpath = ''): Found {
  const place = { file: join(folder, 'package.json') };
  const manifest = manifestIn(place.file);
  const entry = `.${subpath}`;
  const targetFor = (require: boolean): string | undefined =>
    attempt(() => exported(manifest, entry, { require })?.[0]);
  const target = manifest.exports ? (targetFor(false) ?? targetFor(true)) : entry;
  if (target === undefined) {
    const subpaths = Object.keys(manifest.exports ?? {}).filter((key) => key.startsWith('.'));
    const wayOut = subpaths.length ? `Name one of ${subpaths.join(', ')}` : 'Leave out the subpath';
    throw complaintAt(place, `This package does not export "${entry}". ${wayOut}.`);
  }
  // With its last slash, the folder is not taken for a file of its name that lies beside it.
  const path = join(resolve(folder), target === '.' ? '/' : target);
  const file = attempt(() => createRequire(resolve(place.file)).resolve(path));
  if (file) return { file, name: `${manifest.name ?? basename(resolve(folder))}${subpath}` };
  const absent = target === '.' ? (manifest.main ?? 'index.js') : target;
  const wayOut = 'If it has yet to be built, run "npm run build" there, or give its source file';
  throw complaintAt(place, `This package has no file ${absent}. ${wayOut}.`);
}

/** A file, else a package's folder, else a package that is installed for the folder `from`. */
function find(given: string, from: string, asPath: boolean): Found | undefined {
  const there = asPath && existsSync(given);
  if (there && !statSync(given).isDirectory()) return { file: given, name: basename(given) };
  if (there && isPackage(given)) return entryOf(given);
  const [, name, subpath] = PACKAGE.exec(given) ?? [];
  const folder = name && installed(name, from);
  if (folder) return entryOf(folder, subpath);
  if (!there) return undefined;
  const wayOut = "Give a plugin's file, or a package's folder";
  throw complaintAt({ file: given }, `This folder has no package.json. ${wayOut}.`);
}

function fromOption(given: string): Found {
  const found = find(given, process.cwd(), true);
  if (found) return found;
  const [, name] = PACKAGE.exec(given) ?? [];
  // It says why a path cannot be reached.
  if (!name || CODE.test(given)) insistOnFile(given);
  const wayOut = `Check the name, or install the package "${name}" in this project`;
  throw complaintAt({ file: given }, `There is no such file, folder or package here. ${wayOut}.`);
}

/** The variable holds in every folder, so what lies in the current one must have no say. */
function fromVariable(given: string): Found {
  const found = find(given, resolve(packageRoot), isAbsolute(given));
  if (found) return found;
  if (isAbsolute(given)) throw complaintAt({ file: given }, NO_SUCH_FILE);
  throw new Complaint(
    `"${given}" is no absolute path, and no package installed beside ${resolve(packageRoot)}. The current folder is not searched. Give the whole path, or install the package there.`,
  );
}

/** The same failure, saying why a plugin was loaded that the call does not name. */
export const blamingVariable = (error: unknown): unknown =>
  error instanceof Complaint
    ? error.adding('ENFILADE_PLUGINS names this plugin. To do without it, take it out of there.')
    : error;

function standbyPlugins(variable = ''): Found[] {
  try {
    return variable.split(',').flatMap((each) => (each.trim() ? fromVariable(each.trim()) : []));
  } catch (error) {
    throw blamingVariable(error);
  }
}

/** Finds the plugins of `--plugin`, and then the others of `ENFILADE_PLUGINS`. It runs none. */
export function findPlugins(options: readonly string[], env: NodeJS.ProcessEnv): PluginSource[] {
  const all = [
    ...options.map((given) => ({ ...fromOption(given), standby: false })),
    ...standbyPlugins(env.ENFILADE_PLUGINS).map((found) => ({ ...found, standby: true })),
  ];
  const paths = all.map(({ file }) => attempt(() => realpathSync(file)) ?? file);
  return all.filter((_, at) => paths.indexOf(paths[at] ?? '') === at);
}
