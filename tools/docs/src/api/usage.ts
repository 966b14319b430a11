import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Code that uses the API as a user would. The built-in rules are plugins like any other. */
const USERS = ['examples', 'apps/cli/scaffold', 'packages/rules'];
const IMPORT = /^import (?:type )?\{([^}]*)\} from '(enfilade\/[^']+)'/gm;

/** Gives the function that says how many of those files import a name from a subpath. */
export function countUses(): (subpath: string, name: string) => number {
  const uses = USERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  )
    .filter((path) => path.endsWith('.ts') && !/^packages.*\.(test|fixture)\.ts$/.test(path))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(IMPORT)])
    .flatMap(([, names = '', subpath]) => names.match(/\w+/g)?.map((n) => `${subpath} ${n}`) ?? []);
  return (subpath, name) => uses.filter((use) => use === `${subpath} ${name}`).length;
}
