// A field's help is read only when its schema is described, as for a form. So in a production bundle
// a schema holds just a number for it, and the words are in a table that only a describer imports.
import { writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { rewriteBuilt } from './rewrite-built.js';

const TABLE = 'dist/brief/help.js';
const MODULES = /packages.(combat|mechanics|rules|rulesets)\b/;

/** Which argument of each call is the help. */
const HELP_AT = { described: 1, optional: 1, defaulted: 2 };

const help = [];

rewriteBuilt(({ path, code, insert }) => {
  let isImported = false;
  function need(imports) {
    if (!isImported) insert(0, `import { BRIEF as NUMBERED } from '#brief';${imports}`);
    isImported = true;
  }
  return {
    CallExpression({ callee, arguments: given, start, end }) {
      const name = code.slice(callee.start, callee.end);
      const text = MODULES.test(path) ? given[HELP_AT[name]] : undefined;
      if (typeof text?.value === 'string') {
        need('');
        insert(text.start, `NUMBERED ? '#${help.push(text.value) - 1}' : `);
      } else if (
        name === (/packages.scenario/.test(path) ? 'z.globalRegistry.get' : 'z.toJSONSchema')
      ) {
        const table = relative(dirname(path), TABLE).replaceAll('\\', '/');
        need(`import { withHelp } from '${table}';`);
        insert(start, '(NUMBERED ? withHelp : (json) => json)(');
        insert(end, ')');
      }
    },
  };
});

writeFileSync(
  TABLE,
  `const HELP = ${JSON.stringify(help)};
export const withHelp = (json) =>
  json && JSON.parse(JSON.stringify(json), (key, value) =>
    key === 'description' && /^#\\d+$/.test(value) ? HELP[value.slice(1)] : value,
  );
`,
);
