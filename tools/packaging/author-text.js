// Some text is read only by the author of a plugin. This puts each piece behind the flag `#brief`,
// which package.json raises only for a browser's production bundle. The bundler then drops the text.
import { mkdirSync, writeFileSync } from 'node:fs';
import { rewriteBuilt } from './rewrite-built.js';

/** What such a bundle says instead, each once. The engine puts the module's name before a mistake. */
const WORDS = {
  A_MISTAKE: 'a mistake, which a development build describes',
  MADE_A_MISTAKE: 'made a mistake, which a development build describes.',
  SAYS_HOW: 'a development build says how.',
};

// The same, as code.
const NO_ABOUT = "''";
const LEFT_OUT = Symbol('An argument or a property that has a default.');
const MISTAKE = 'MADE_A_MISTAKE';
const THROWN = 'A_MISTAKE';
const MISUSE = "'A module ' + MADE_A_MISTAKE";
const CORRECTION = 'SAYS_HOW';
const malformed = (rule) => `${rule}.id + ' is malformed, and ' + SAYS_HOW`;
const RUNAWAY =
  "'was at work when this command reached a limit. If the order asks for that much, give it in parts.'";

/** Where the engine throws a bare error only because a module has misused it. */
const RUNS_MODULES = /engine.src.(resolve|load.(rulebook|hook-checks|form-schemas))|chart.src.walk/;

/** Where a text named `mistake` is a module's. */
const BLAMES_MODULES = /engine.src.resolve|missed-newcomers/;

const propertyOf = (object, key) => object?.properties?.find((each) => each.key?.name === key);
const valueOf = (object, key) => propertyOf(object, key)?.value;
const isText = (node) => node?.type === 'TemplateLiteral' || typeof node?.value === 'string';

/** The argument of a call that is only for authors, and what stands in its place. */
function authorText(callee, [first, second, third], path, codeOf) {
  if (/^define(Check|Phase|Query|Step|Topic)$/.test(callee))
    return [second, third ? NO_ABOUT : LEFT_OUT];
  if (/^define(Event|Point)$/.test(callee)) return [propertyOf(second, 'about'), LEFT_OUT];
  if (!RUNS_MODULES.test(path)) return [];
  if (/complain$/.test(callee) && !codeOf(second).includes('messageOf'))
    return [second, malformed(`${codeOf(first)}.rule`)];
  if (/\bblame\.on$/.test(callee)) return [second, MISTAKE];
  if (callee === 'fault') return [first, MISTAKE];
  return /^(Type)?Error$/.test(callee) ? [first, THROWN] : [];
}

rewriteBuilt(({ path, code, insert }) => {
  let isImported = false;
  let inFunction;
  const codeOf = ({ start, end }) => code.slice(start, end);
  function guard(text, instead) {
    if (!isImported) insert(0, `import { BRIEF, ${Object.keys(WORDS)} } from '#brief';`);
    isImported = true;
    if (instead !== LEFT_OUT) return insert(text.start, `BRIEF ? ${instead} : `);
    const [open, close] = text.type === 'Property' ? '{}' : '[]';
    insert(text.start, `...(BRIEF ? ${open}${close} : ${open}`);
    insert(text.end, `${close})`);
  }
  function visitCall({ callee, arguments: given }) {
    const [text, instead] = authorText(codeOf(callee), given, path, codeOf);
    if (isText(text?.type === 'Property' ? text.value : text)) guard(text, instead);
  }
  return {
    CallExpression: visitCall,
    NewExpression: visitCall,
    ObjectExpression(migration) {
      const text = valueOf(migration, 'corrected');
      if (text && valueOf(migration, 'from')) guard(text, CORRECTION);
    },
    VariableDeclarator({ id, init }) {
      // A text named `misuse` is a whole sentence about a module's mistake.
      if (id.name === 'misuse' && isText(init)) guard(init, MISUSE);
      if (id.name !== 'mistake' || !BLAMES_MODULES.test(path)) return;
      if (path.endsWith('runaway.js')) guard(init, RUNAWAY);
      else if (isText(init)) guard(init, MISTAKE);
    },
    ReturnStatement({ argument }) {
      // Each text that these return says how a module misused a stream or a hook.
      if (/(subscription|hook-checks)\.js$/.test(path) && isText(argument))
        guard(argument, MISTAKE);
    },
    FunctionDeclaration: ({ id }) => (inFunction = id?.name),
    'FunctionDeclaration:exit': () => (inFunction = undefined),
    TemplateLiteral(text) {
      if (inFunction === 'malformed' && path.endsWith('load-order.js'))
        guard(text, malformed('rule'));
    },
  };
});

mkdirSync('dist/brief', { recursive: true });
for (const flag of [true, false]) {
  const lines = Object.entries({ BRIEF: flag, ...WORDS }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(`dist/brief/${flag}.js`, lines.join(''));
}
