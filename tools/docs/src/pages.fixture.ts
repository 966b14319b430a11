import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const checkout = resolve(__dirname, '../../..');
export const read = (path) => readFileSync(join(checkout, path), 'utf8');
export const filesUnder = (folder, ending) =>
  readdirSync(join(checkout, folder), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => join(folder, path))
    .sort();

/** The manual. The pages under docs/api/ are drawn from the source, and have a test of their own. */
export const pages = ['README.md', 'CHANGELOG.md', ...filesUnder('docs', '.md')].filter(
  (page) => !page.startsWith(join('docs/api/')),
);

const BLOCK = /(?:<!-- from (\S+) -->\s*)?^```(\w*)\n(.*?)^```$/gms;

/** A page's fenced blocks, each with the file that it claims to quote. */
export const blocksOf = (page) =>
  [...read(page).matchAll(BLOCK)].map(([, source, language, text]) => ({ source, language, text }));

/** Text with each line's indentation and trailing space taken off. */
export const flush = (text) => text.trim().replace(/^ +| +$/gm, '');
