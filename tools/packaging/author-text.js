// Some text is read only by the author of a plugin. This puts each piece behind the flag `#brief`,
// which package.json raises only for a browser's production bundle. The bundler then drops the text.
import { mkdirSync, writeFileSync } from 'node:fs';
import { rewriteBuilt } from './rewrite-built.js';

// What such a bundle has instead, as code. The engine puts the module's name before a mistake.
const NO_ABOUT = "''";
const MISTAKE = "'made a mistake, which a development build describes.'";
const THROWN = "'a mistake, which a development build describes'";
const MALFORMED = '`${rule.id} is malformed, and a development build says how.`';
const CORRECTION = "'a development build says how.'";

/** Where the engine throws a bare error only because a module has misused it. */
const RUNS_MODULES = /engine.src.(resolve|load.(rulebook|hook-checks))/;

/** Where a text named `mistake` is a module's. */
const BLAMES_MODULES = /engine.src.resolve|missed-newcomers/;

const valueOf = (object, key) => object?.properties?.find((each) => each.key?.name === key)?.value;
const isText = (node) => node?.type === 'TemplateLiteral' || typeof node?.value === 'string';

/** The argument of a call that is only for authors, and what stands in its place. */
function authorText(callee, [first, second], path) {
  if (/^define(Check|Phase|Query|Step|Topic)$/.test(callee)) return [second, NO_ABOUT];
  if (/^define(Event|Point)$/.test(callee)) return [valueOf(second, 'about'), NO_ABOUT];
  if (!RUNS_MODULES.test(path)) return [];
  if (/\bblame\.on$/.test(callee)) return [second, MISTAKE];
  if (callee === 'fault') return [first, MISTAKE];
  return /^(Type)?Error$/.test(callee) ? [first, THROWN] : [];
}

rewriteBuilt(({ path, code, insert }) => {
  let isImported = false;
  let inFunction;
  function guard(text, instead) {
    if (!isImported) insert(0, "import { BRIEF } from '#brief';");
    isImported = true;
    insert(text.start, `BRIEF ? ${instead} : `);
  }
  function visitCall({ callee, arguments: given }) {
    const [text, instead] = authorText(code.slice(callee.start, callee.end), given, path);
    if (isText(text)) guard(text, instead);
  }
  return {
    CallExpression: visitCall,
    NewExpression: visitCall,
    ObjectExpression(migration) {
      const text = valueOf(migration, 'corrected');
      if (text && valueOf(migration, 'from')) guard(text, CORRECTION);
    },
    VariableDeclarator({ id, init }) {
      if (id.name === 'mistake' && BLAMES_MODULES.test(path) && isText(init)) guard(init, MISTAKE);
    },
    ReturnStatement({ argument }) {
      // Each text that it returns says how a reaction misused its stream.
      if (path.endsWith('subscription.js') && isText(argument)) guard(argument, MISTAKE);
    },
    FunctionDeclaration: ({ id }) => (inFunction = id?.name),
    'FunctionDeclaration:exit': () => (inFunction = undefined),
    TemplateLiteral(text) {
      if (inFunction === 'malformed' && path.endsWith('load-order.js')) guard(text, MALFORMED);
    },
  };
});

mkdirSync('dist/brief', { recursive: true });
for (const flag of [true, false]) {
  writeFileSync(`dist/brief/${flag}.js`, `export const BRIEF = ${flag};\n`);
}
