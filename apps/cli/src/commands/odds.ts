import { Command, Option } from 'commander';
import { ODDS_LIMITS } from 'enfilade/odds';
import type { Subcommand } from '../cli.ts';
import { playerOption, sideOption } from '../files/sides.ts';
import type { OddsFlags } from '../odds/question.ts';
import { filledIn, gathered, seedOption, wholeNumber } from '../options.ts';
import { captainOption } from '../playing/captains.ts';

export const odds: Subcommand = (cli) =>
  new Command('odds')
    .description("the chances of each outcome of a scenario's orders, or of who wins")
    .argument(
      '[scenario]',
      'a YAML or JSON file, or - for standard input; with --from, only orders',
    )
    .option('--auto', 'then let captains play every side to the end, and say who wins')
    .addOption(captainOption())
    .option('--vs <other>', 'compare with another such file, on the same dice', filledIn)
    .option(
      '--forbid <side=what>',
      'with --auto: compare with that side never using an order or a field, such as blue=fire.aim (repeatable)',
      gathered,
    )
    .addOption(
      new Option(
        '--vary <path=values>',
        'with --auto: play at each value of one number, such as ships.ash.hull=20..60',
      )
        .argParser(gathered)
        .conflicts(['vs', 'from']),
    )
    .option('--from <log>', 'start from a saved battle, which is left as it is', filledIn)
    .option('--at <command>', 'start after that command of it; 0 is the setup', wholeNumber(0))
    .addOption(sideOption())
    .addOption(playerOption())
    .option(
      '--trials <n>',
      `the size of a sample (default: ${ODDS_LIMITS.trials}, or with --auto until within 5 points or a minute or two is spent)`,
      wholeNumber(1),
    )
    .option(
      '--within <points>',
      'with --auto: play until the wins are known to so many points either way',
    )
    .option('--trial <n>', 'with --auto: play only that trial, and tell it', wholeNumber(1))
    .option('--sampled', 'sample even where the answer could be exact')
    .addOption(seedOption())
    .option('--workers <n>', 'the most threads to use (default: one for each core)', wholeNumber(1))
    .action(async (path: string | undefined, flags: OddsFlags) => {
      // No other command waits for this to load.
      const { findOdds } = await import('../odds/finding.ts');
      await findOdds(cli, path, flags);
    });
