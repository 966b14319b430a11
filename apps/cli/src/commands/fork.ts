import { Command } from 'commander';
import type { DiceOptions } from 'enfilade/engine';
import { writeWhole } from 'enfilade/event-log/node';
import { readRules, termsBefore, termsChanged } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { openLog } from '../files/logs.ts';
import { loadSaved, warnOfIdlePlugins } from '../files/scenarios.ts';
import { insistOnFree } from '../files/writing.ts';
import {
  diceOption,
  filledIn,
  forceOption,
  gathered,
  seedOption,
  wholeNumber,
} from '../options.ts';

interface Flags extends DiceOptions {
  readonly at: number;
  readonly log: string;
  readonly rule?: readonly string[];
  readonly force?: boolean;
}

export const fork: Subcommand = (cli) =>
  new Command('fork')
    .description('start a new log that branches from a saved one, with other rules or dice')
    .argument('<log>', 'a saved battle')
    .requiredOption('--at <command>', 'the last command to keep; 0 is the setup', wholeNumber(0))
    .requiredOption('--log <file>', 'where to save the branch', filledIn)
    .option(
      '--rule <rule>',
      'add a rule or change its options, as in a scenario (repeatable)',
      gathered,
    )
    .addOption(seedOption())
    .addOption(diceOption())
    .addOption(forceOption())
    .action(async (file: string, { at, log, rule = [], seed, dice, force }: Flags) => {
      const saved = await openLog(cli, file, { upTo: at, flag: '--at' });
      await insistOnFree(cli, log, force);
      const rules = readRules(rule, { rules: saved.rules, file: '--rule' });
      const branch = await loadSaved(saved, { fork: { at, seed, dice, rules } });
      await warnOfIdlePlugins(cli, branch, 'Add it with --rule.');
      await writeWhole(log, branch.save(), { force });

      const changes = termsChanged(termsBefore(branch, at + 1), branch.terms);
      await cli.conclude(
        { file: log, at, commands: branch.log.length, changes },
        `${log} branches from ${file} ${at ? `after command ${at}` : 'at the setup'}.`,
        ...changes,
      );
    });
