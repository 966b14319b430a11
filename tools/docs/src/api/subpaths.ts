import { readdirSync, readFileSync } from 'node:fs';

/** These pass on another package whole, which has a reference of its own. */
const PASSED_ON = ['enfilade/rxjs', 'enfilade/zod'];
const FIRST = ['engine', 'combat', 'testing', 'rulesets', 'scenario', 'orders', 'captains', 'odds'];

function rank(subpath: string): number {
  const at = FIRST.indexOf(subpath.split('/')[1] ?? '');
  return at < 0 ? FIRST.length : at;
}

/** Each public subpath and the source file behind it, those that most users need first. */
export function subpaths(): { subpath: string; file: string }[] {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')) as {
    compilerOptions: { paths: Record<string, [string]> };
  };
  return Object.entries(compilerOptions.paths)
    .filter(([subpath]) => subpath.startsWith('enfilade/') && !PASSED_ON.includes(subpath))
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([subpath, [file]]) => {
      const names = subpath.endsWith('*') ? readdirSync(file.split('*')[0] ?? '').sort() : [''];
      return names.map((name) => ({
        subpath: subpath.replace('*', name),
        file: file.replace('*', name),
      }));
    });
}
