import { sidesIn } from 'enfilade/combat';
import { freshSeed } from 'enfilade/engine';
import {
  ODDS_LIMITS,
  type AutoOdds,
  type AutoOddsOptions,
  type Odds,
  type OddsOptions,
} from 'enfilade/odds';
import { autoOddsOnWorkers, oddsOnWorkers } from 'enfilade/odds/node';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { VIEW_SEED } from '../files/logs.ts';
import { kitFor } from '../files/plugins.ts';
import { captainsFor } from '../playing/captains.ts';
import { complaintAbout, readPlans, type NamedPlans } from './plans.ts';
import { progressLine } from './progress.ts';
import { questionIn, type OddsFlags } from './question.ts';
import { showOdds } from './report.ts';
import { namingTrial, tellTrial } from './trial.ts';

/** What a shell expects of a program that Ctrl-C has stopped. */
const EXIT_INTERRUPTED = 130;

async function calculate(
  cli: Cli,
  [{ battle, orders }]: NamedPlans,
  asked: AutoOddsOptions & Pick<OddsOptions, 'vs'>,
  { sampled, workers, auto }: OddsFlags,
  signal: AbortSignal,
): Promise<Odds | AutoOdds> {
  const { show: onProgress, clear } = progressLine(cli);
  const options = { ...asked, workers, kit: kitFor(cli.pluginSources), signal, onProgress };
  try {
    return auto
      ? await autoOddsOnWorkers(battle, options)
      : await oddsOnWorkers(battle, orders, { ...options, sampled });
  } catch (error) {
    if (!signal.aborted || error !== signal.reason) throw error;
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
  const question = questionIn(flags);
  const plans = await readPlans(cli, path, flags);
  const [{ battle, orders }, vs] = plans;
  const own = battle.log.header.view === undefined ? battle.terms.dice.seed : VIEW_SEED;
  const seed = flags.seed ?? own ?? freshSeed();
  const secret = flags.from !== undefined && flags.seed === undefined && battle.terms.dice.seed;
  const sides = plans.flatMap((plan) => (plan && flags.auto ? sidesIn(plan.battle.state) : []));
  const captains = await captainsFor(cli, [...new Set(sides)], flags.captain);
  const options = {
    ...question,
    trials: flags.trials,
    seed,
    vs,
    orders,
    captains,
    rules: await cli.rules(),
  };
  const complain = async (error: unknown): Promise<never> => {
    const call = { ...flags, path, seed: secret ? undefined : seed };
    throw namingTrial(cli, error, await complaintAbout(cli, plans, error), call);
  };
  if (flags.trial) return tellTrial(cli, battle, flags.trial, options).catch(complain);

  const stopper = new AbortController();
  // The listener stays until all is printed, since npx passes on a Ctrl-C that the terminal has sent too.
  const release = cli.catchSignals(['SIGINT'], () => stopper.abort());
  try {
    const found = await calculate(cli, plans, options, flags, stopper.signal).catch(complain);
    const asked = flags.trials ?? (flags.auto ? undefined : ODDS_LIMITS.trials);
    const shown = secret ? withoutSeed(found) : found;
    if (shown.partial) cli.exitCode = EXIT_INTERRUPTED;
    if (cli.json) await cli.out.json(shown);
    else await cli.out.print(showOdds(cli.out, shown, plans, { ...question, trials: asked }));
  } finally {
    release();
  }
}
