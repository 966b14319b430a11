import { Command } from 'commander';
import { sidesIn } from 'enfilade/combat';
import { ODDS_LIMITS, type AutoOdds, type Odds } from 'enfilade/odds';
import { autoOddsOnWorkers, oddsOnWorkers } from 'enfilade/odds/node';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { sideOption } from '../files/sides.ts';
import {
  complaintAbout,
  readPlans,
  VIEW_SEED,
  type FiledPlans,
  type PlanFlags,
} from '../odds/plans.ts';
import { progressLine } from '../odds/progress.ts';
import { showOdds } from '../odds/report.ts';
import { filledIn, seedOption, wholeNumber } from '../options.ts';
import { captainOption, captainsFor } from '../playing/captains.ts';

/** What a shell expects of a program that Ctrl-C has stopped. */
const EXIT_INTERRUPTED = 130;

interface Flags extends PlanFlags {
  readonly trials?: number;
  readonly sampled?: boolean;
  readonly seed?: string;
  readonly workers?: number;
}

async function reckon(
  cli: Cli,
  plans: FiledPlans,
  { trials, sampled, seed: given, workers, auto, captain }: Flags,
  signal: AbortSignal,
): Promise<Odds | AutoOdds> {
  const [{ battle, orders }, vs] = plans;
  const sides = new Set([battle, vs?.battle ?? battle].flatMap(({ state }) => sidesIn(state)));
  const captains = await captainsFor(cli, auto ? [...sides] : [], captain);
  const seed = given ?? (battle.log.header.view === undefined ? undefined : VIEW_SEED);
  const kit = { module: new URL('../odds/kit.js', import.meta.url), argument: cli.pluginPaths };
  const { show: onProgress, clear } = progressLine(cli);
  const options = { trials, seed, workers, vs, kit, signal, onProgress };
  try {
    return auto
      ? await autoOddsOnWorkers(battle, { ...options, orders, captains, rules: await cli.rules() })
      : await oddsOnWorkers(battle, orders, { ...options, sampled });
  } catch (error) {
    if (!signal.aborted || error !== signal.reason) throw await complaintAbout(cli, plans, error);
    throw new Complaint('Stopped before there was any result.', {}, EXIT_INTERRUPTED);
  } finally {
    clear();
  }
}

/** A log's seed foretells its dice, and odds get shown to players. */
function withoutSeed<Found extends Odds | AutoOdds>(found: Found): Found {
  return { ...found, seed: undefined, vs: found.vs && { ...found.vs, seed: undefined } };
}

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
    .option('--from <log>', 'start from a saved battle, which is left as it is', filledIn)
    .option('--at <command>', 'start after that command of it; 0 is the setup', wholeNumber(0))
    .addOption(sideOption())
    .option(
      '--trials <n>',
      `the size of a sample (default: ${ODDS_LIMITS.trials}, or with --auto about a minute's worth)`,
      wholeNumber(1),
    )
    .option('--sampled', 'sample even where the answer could be exact')
    .addOption(seedOption())
    .option('--workers <n>', 'the most threads to use (default: one for each core)', wholeNumber(1))
    .action(async (path: string | undefined, flags: Flags) => {
      const plans = await readPlans(cli, path, flags);
      const stopper = new AbortController();
      const stop = (): void => stopper.abort();
      // It stays until all is printed, since npx passes on a Ctrl-C that the terminal has sent too.
      process.on('SIGINT', stop);
      try {
        const found = await reckon(cli, plans, flags, stopper.signal);
        const asked = flags.trials ?? (flags.auto ? undefined : ODDS_LIMITS.trials);
        const secret = flags.from !== undefined && flags.seed === undefined;
        const shown = secret && plans[0].battle.terms.dice.seed ? withoutSeed(found) : found;
        if (shown.partial) cli.exitCode = EXIT_INTERRUPTED;
        if (cli.json) await cli.out.json(shown);
        else await cli.out.print(showOdds(cli.out, shown, plans, asked));
      } finally {
        process.off('SIGINT', stop);
      }
    });
