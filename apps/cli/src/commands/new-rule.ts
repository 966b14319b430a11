import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { hyphenated } from 'enfilade/combat';
import { writeWhole } from 'enfilade/event-log/node';
import { builtInRules } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import {
  isInstalledFor,
  manifest,
  packageRoot,
  pasteable,
  unlikeAnOption,
} from '../files/installation.ts';
import { insistOnFree } from '../files/writing.ts';
import { filledIn, forceOption } from '../options.ts';
import { showCalls } from '../terminal/lines.ts';
import { quoted } from '../terminal/quoting.ts';

interface Flags {
  readonly dir: string;
  readonly package?: boolean;
  readonly force?: boolean;
}

const SCAFFOLD = join(packageRoot, 'apps/cli/scaffold');

/**
 * The templates, each with the file that it becomes: the rule, its test, its scenario, and any more.
 * Their endings make this project's own jest, git and npm pass them by.
 */
function copiesFor(id: string, folder: string, asPackage = false): [string, string][] {
  const code = asPackage ? 'src' : '';
  const more = asPackage ? ['package.json', 'tsconfig.json', 'README.md', '.gitignore'] : [];
  const copies: [string, string][] = [
    ['my-rule.ts', join(code, `${id}.ts`)],
    ['my-rule.spec.ts', join(code, `${id}.test.ts`)],
    ['my-rule.yaml', `${id}.yaml`],
    ...more.map((name): [string, string] => [`package/${name.replace(/^\./, '')}.txt`, name]),
  ];
  return copies.map(([template, file]) => [template, unlikeAnOption(join(folder, file))]);
}

async function fillIn(template: string, id: string, asPackage = false): Promise<string> {
  return (await readFile(join(SCAFFOLD, template), 'utf8'))
    .replace('--plugin my-rule.ts', asPackage ? '--plugin my-rule' : '$&')
    .replace('ENFILADE_VERSION', manifest.version)
    .replace('TYPESCRIPT_VERSION', manifest.devDependencies.typescript)
    .replace('NODE_TYPES_VERSION', manifest.devDependencies['@types/node'])
    .replaceAll('my-rule', id);
}

function idFrom(name: string): string {
  const id = hyphenated(name.replace(/([a-z])([A-Z])/g, '$1-$2'));
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id) || id.length > 60) {
    throw new Complaint(
      `"${name}" cannot name a rule. Use up to 60 letters from a to z, digits and hyphens, starting with a letter, as in "flak-screen". --dir chooses the folder.`,
    );
  }
  if (builtInRules.some((rule) => rule.id === id || rule.aliases?.includes(id))) {
    throw new Complaint(`There is a built-in rule "${id}". Choose another name.`);
  }
  return id;
}

function showPacking(cli: Cli, folder: string, call: string): string[] {
  const first = isInstalledFor(folder)
    ? ''
    : ', after "npm install --save-dev" there with the tarball or git URL of Enfilade';
  return showCalls(cli.out, [[`To build and pack it${first}:`, call]]);
}

export const newRule: Subcommand = (cli) =>
  new Command('new-rule')
    .description('write a working homebrew plugin, with a test and a scenario, to start from')
    .argument('<name>', "the rule's id, such as flak-screen")
    .option('--dir <folder>', 'where to write them', filledIn, '.')
    .option('--package', 'write them as an npm package, in a folder of that name')
    .addOption(forceOption())
    .action(async (name: string, { dir, package: asPackage, force }: Flags) => {
      const id = idFrom(name);
      const folder = unlikeAnOption(asPackage ? join(dir, id) : dir);
      const copies = copiesFor(id, folder, asPackage);
      for (const [, file] of copies) await insistOnFree(cli, file, force);
      for (const [template, file] of copies) {
        await writeWhole(file, await fillIn(template, id, asPackage), { force });
      }

      const [plugin = '', test = '', scenario = '', packageJson] = copies.map(([, file]) => file);
      const calls = {
        test: pasteable(['test', test]),
        run: pasteable(['run', scenario], [plugin]),
        pack: packageJson && `cd ${quoted(folder)} && npm install && npm pack`,
      };
      const files = { plugin, test, scenario, package: packageJson };
      if (cli.json) return cli.out.json({ id, files, calls });
      await cli.out.say(
        `The rule is in ${plugin}, its test in ${test}, and a battle in ${scenario}.`,
        '',
      );
      return cli.out.print([
        ...showCalls(cli.out, [
          ['To test it:', calls.test],
          ['To see it in battle:', calls.run],
          ['To see what else a rule can hook:', pasteable(['rules', 'span'])],
        ]),
        ...(calls.pack ? showPacking(cli, folder, calls.pack) : []),
      ]);
    });
