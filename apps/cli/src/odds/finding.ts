import { sidesIn } from 'enfilade/combat';
import { ODDS_LIMITS, type AutoOdds, type Odds } from 'enfilade/odds';
import { autoOddsOnWorkers, oddsOnWorkers } from 'enfilade/odds/node';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { kitFor } from '../files/plugins.ts';
import { VIEW_SEED } from '../files/sides.ts';
import { complaintAbout, readPlans, type NamedPlans, type PlanFlags } from './plans.ts';
import { progressLine } from './progress.ts';
import { showOdds } from './report.ts';
import { captainsFor } from '../playing/captains.ts';

/** What a shell expects of a program that Ctrl-C has stopped. */
const EXIT_INTERRUPTED = 130;

export interface OddsFlags extends PlanFlags {
  readonly trials?: number;
  readonly sampled?: boolean;
  readonly seed?: string;
  readonly workers?: number;
}

async function calculate(
  cli: Cli,
  plans: NamedPlans,
  { trials, sampled, seed: given, workers, auto, captain }: OddsFlags,
  signal: AbortSignal,
): Promise<Odds | AutoOdds> {
  const [{ battle, orders }, vs] = plans;
  const sides = new Set([battle, vs?.battle ?? battle].flatMap(({ state }) => sidesIn(state)));
  const captains = await captainsFor(cli, auto ? [...sides] : [], captain);
  const seed = given ?? (battle.log.header.view === undefined ? undefined : VIEW_SEED);
  const kit = kitFor(cli.pluginSources);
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

/** Works out the odds that a call asks for, and prints them. */
export async function findOdds(
  cli: Cli,
  path: string | undefined,
  flags: OddsFlags,
): Promise<void> {
  const plans = await readPlans(cli, path, flags);
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  // The listener stays until all is printed, since npx passes on a Ctrl-C that the terminal has sent too.
  process.on('SIGINT', stop);
  try {
    const found = await calculate(cli, plans, flags, stopper.signal);
    const asked = flags.trials ?? (flags.auto ? undefined : ODDS_LIMITS.trials);
    const secret = flags.from !== undefined && flags.seed === undefined;
    const shown = secret && plans[0].battle.terms.dice.seed ? withoutSeed(found) : found;
    if (shown.partial) cli.exitCode = EXIT_INTERRUPTED;
    if (cli.json) await cli.out.json(shown);
    else await cli.out.print(showOdds(cli.out, shown, plans, asked));
  } finally {
    process.off('SIGINT', stop);
  }
}
