// In Node 20, each object made by `{ ...old, more }` gets a hidden class of its own. That is slow,
// and slows all code that reads the object. `{ ...{}, ...old, more }` means the same and shares one
// class, so the built packages are written that way, and the source need not be.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'vite';

/** Where each spread starts that opens an object and has more after it. */
function openingSpreads(path, code) {
  const starts = [];
  new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (!second || first.type !== 'SpreadElement') return;
      if (first.argument.properties?.length !== 0) starts.push(first.start);
    },
  }).visit(parseSync(path, code).program);
  return starts.sort((one, other) => one - other);
}

for (const name of readdirSync('dist/packages', { recursive: true })) {
  if (!name.endsWith('.js')) continue;
  const path = join('dist/packages', name);
  const code = readFileSync(path, 'utf8');
  const cuts = [0, ...openingSpreads(path, code)];
  const pieces = cuts.map((from, at) => code.slice(from, cuts[at + 1]));
  if (pieces.length > 1) writeFileSync(path, pieces.join('...{}, '));
}
