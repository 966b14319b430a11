import { createHash } from 'node:crypto';
import { chmod, mkdir, readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join, parse } from 'node:path';
import { gzipSync } from 'node:zlib';
import { messageOf, type Flaw, type ReadonlyLog } from 'enfilade/event-log';
import { writeWhole } from 'enfilade/event-log/node';
import type { Unplayed } from 'enfilade/scenario';
import { Complaint, complaintAt } from '../complaint.ts';
import { packageRoot } from './installation.ts';
import { textOf } from './writing.ts';

const BUILT_PAGE = join(packageRoot, 'dist/viewer/index.html');
const SLOT = '<!--battle-->';

/** A log for a page. `flaw` is what was wrong with the rest of its file. */
export interface LogForPage extends Partial<Unplayed> {
  readonly file: string;
  readonly log: ReadonlyLog;
  readonly flaw?: Flaw | undefined;
}

/** An element that holds a log as data. With no `<` in it, nothing in it can end it. */
function elementFor({ file, log, flaw, warnings, notes }: LogForPage): string {
  const bytes = Buffer.concat(Array.from(textOf(log), (line) => Buffer.from(line)));
  // A page gets passed on, so it tells nothing of its author's folders.
  const about = { file: basename(file), flaw, warnings, notes };
  const data = { ...about, log: gzipSync(bytes).toString('base64') };
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script id="battle" type="application/json">${json}</script>`;
}

/** The viewer as one page, with a battle in it if one is given, and what `pluginScript` gave. */
export async function pageFor(shown?: LogForPage, plugins?: string): Promise<string> {
  const page = await readFile(BUILT_PAGE, 'utf8').catch(() => {
    throw new Complaint(`${BUILT_PAGE} cannot be read. Make it with "npm run build".`);
  });
  const battle = shown ? elementFor(shown) : '';
  if (plugins === undefined) return page.replace(SLOT, () => battle);
  const hash = createHash('sha256').update(plugins).digest('base64');
  return page
    .replace('script-src', `script-src 'sha256-${hash}'`)
    .replace(SLOT, () => `${battle}<script>${plugins}</script>`);
}

/** One name for each log and side, since Firefox keeps a page's branches under its path. */
async function pageName({ file, log }: LogForPage): Promise<string> {
  const real = await realpath(file).catch(() => file);
  const mark = createHash('sha256').update(JSON.stringify([real, log.header.view]));
  const name = parse(real).name.replace(/\W+/g, '-').slice(0, 50);
  return `${name}-${mark.digest('hex').slice(0, 8)}`;
}

/**
 * Writes a page where a browser can read it, and gives its path. A browser from a snap sees
 * neither the system's temporary folder nor a hidden one.
 */
export async function keepPage(page: string, shown: LogForPage | undefined): Promise<string> {
  const folder = join(homedir(), 'enfilade-pages');
  try {
    await mkdir(folder, { recursive: true });
    // A page holds its log's seed and sealed orders.
    await chmod(folder, 0o700);
  } catch (error) {
    const cause = `The page cannot be kept in this folder: ${messageOf(error)}.`;
    throw complaintAt({ file: folder }, `${cause} Name another place with --out.`);
  }
  const file = join(folder, `${shown ? await pageName(shown) : 'examples'}.html`);
  await writeWhole(file, page, { force: true });
  return file;
}
