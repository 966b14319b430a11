import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Flaw, ReadonlyLog } from 'enfilade/event-log';
import { Complaint } from '../complaint.ts';
import { packageRoot } from './installation.ts';

const BUILT_PAGE = join(packageRoot, 'dist/viewer/index.html');
const SLOT = '<!--battle-->';

/** A log for a page. `flaw` is what was wrong with the rest of its file. */
export interface Shown {
  readonly file: string;
  readonly log: ReadonlyLog;
  readonly flaw?: Flaw | undefined;
}

/** An element that holds a log as data. With no `<` in it, nothing in it can end it. */
function elementFor({ file, log, flaw }: Shown): string {
  // A page gets passed on, so it tells nothing of its author's folders.
  const data = { file: basename(file), flaw, log: gzipSync(log.text()).toString('base64') };
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script id="battle" type="application/json">${json}</script>`;
}

/** The viewer as one page, with a battle in it if one is given. */
export async function pageFor(shown?: Shown): Promise<string> {
  const page = await readFile(BUILT_PAGE, 'utf8').catch(() => {
    throw new Complaint(`${BUILT_PAGE} cannot be read. Make it with "npm run build".`);
  });
  return page.replace(SLOT, () => (shown ? elementFor(shown) : ''));
}
