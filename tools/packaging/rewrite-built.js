import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'rolldown/utils';

/**
 * Adds text to a script. `visitorFor({ path, code, insert })` gives a visitor of the script's
 * syntax, which calls `insert(position, text)`.
 */
export function rewritten(path, code, visitorFor) {
  const insertions = [];
  const visitor = visitorFor({ path, code, insert: (at, text) => insertions.push({ at, text }) });
  new Visitor(visitor).visit(parseSync(path, code).program);
  const lastFirst = insertions.sort((one, other) => other.at - one.at);
  return lastFirst.reduce((all, { at, text }) => all.slice(0, at) + text + all.slice(at), code);
}

/** Rewrites each script of the built packages. */
export function rewriteBuilt(visitorFor) {
  for (const name of readdirSync('dist/packages', { recursive: true })) {
    if (!name.endsWith('.js')) continue;
    const path = join('dist/packages', name);
    const code = readFileSync(path, 'utf8');
    const changed = rewritten(path, code, visitorFor);
    if (changed !== code) writeFileSync(path, changed);
  }
}
