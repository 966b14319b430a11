// The command line's `builtInRules`. A battle needs few of them, so each is listed with only its
// plain facts, such as its id, and loads its script when anything else about it is read.
import { builtInRules } from 'enfilade/scenario';

const isPlain = (value) => [value].flat().every((each) => Object(each) !== each);

/** The code of that list. `loaders` has the code that loads each subpath which may export a module. */
export async function lazyCatalogue(loaders) {
  const homes = new Map();
  for (const [subpath, loader] of loaders) {
    for (const [name, value] of Object.entries(await import(subpath))) {
      if (value?.kind === 'rule') homes.set(value, `${loader}.${name}`);
    }
  }

  const declarations = [];
  const names = new Map();
  function declared(rule) {
    if (names.has(rule)) return names.get(rule);
    if (!homes.has(rule)) throw new Error(`No subpath exports the module ${rule.id}. Export it.`);
    const name = `rule${names.size}`;
    names.set(rule, name);
    const fields = Object.entries(rule).map(([key, value]) => {
      if (key === 'requires') return `requires: [${value.map(declared)}]`;
      if (isPlain(value)) return `${key}: ${JSON.stringify(value)}`;
      return `get ${key}() { return (${name}Loaded ??= ${homes.get(rule)}).${key}; }`;
    });
    declarations.push(`let ${name}Loaded; const ${name} = { ${fields} };`);
    return name;
  }
  const listed = builtInRules.map(declared);
  return `${declarations.join('\n')} export const builtInRules = [${listed}];`;
}
