import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { hyphenated } from 'enfilade/combat';
import { writeWhole } from 'enfilade/event-log/node';
import { builtInRules } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { packageRoot, pasteable, unlikeAnOption } from '../files/installation.ts';
import { insistOnFree } from '../files/writing.ts';
import { filledIn, forceOption } from '../options.ts';
import { showCalls } from '../terminal/lines.ts';

const SCAFFOLD = join(packageRoot, 'apps/cli/scaffold');
const PLACEHOLDER = 'my-rule';
/** The scaffold's test has another ending, so that this project's own jest passes it by. */
const ENDINGS = [
  { from: '.ts', to: '.ts' },
  { from: '.spec.ts', to: '.test.ts' },
  { from: '.yaml', to: '.yaml' },
];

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

export const newRule: Subcommand = (cli) =>
  new Command('new-rule')
    .description('write a working homebrew plugin, with a test and a scenario, to start from')
    .argument('<name>', "the rule's id, such as flak-screen")
    .option('--dir <folder>', 'where to write them', filledIn, '.')
    .addOption(forceOption())
    .action(async (name: string, { dir, force }: { dir: string; force?: boolean }) => {
      const id = idFrom(name);
      const copies = ENDINGS.map(({ from, to }) => ({
        template: join(SCAFFOLD, PLACEHOLDER + from),
        file: unlikeAnOption(join(dir, id + to)),
      }));
      for (const { file } of copies) await insistOnFree(cli, file, force);
      for (const { template, file } of copies) {
        const text = await readFile(template, 'utf8');
        await writeWhole(file, text.replaceAll(PLACEHOLDER, id), { force });
      }

      const [plugin = '', test = '', scenario = ''] = copies.map(({ file }) => file);
      const calls = {
        test: pasteable(['test', test]),
        run: pasteable(['run', scenario], [plugin]),
      };
      if (cli.json) return cli.out.json({ id, files: { plugin, test, scenario }, calls });
      await cli.out.say(
        `The rule is in ${plugin}, its test in ${test}, and a battle in ${scenario}.`,
        '',
      );
      return cli.out.print(
        showCalls(cli.out, [
          ['To test it:', calls.test],
          ['To see it in battle:', calls.run],
          ['To see what else a rule can hook:', pasteable(['rules', 'span'])],
        ]),
      );
    });
