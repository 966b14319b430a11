import {
  isOddsError,
  replayTrial,
  UnfinishedError,
  type AutoOddsOptions,
  type AutoPlan,
} from 'enfilade/odds';
import { narrate, reportAt, standingOf } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { pasteable, unlikeAnOption } from '../files/installation.ts';
import { numbered, showHeading, showLines } from '../terminal/lines.ts';
import { showAftermath } from '../terminal/ships.ts';
import { letterOf } from './figure-table.ts';
import type { OddsFlags } from './question.ts';

/** The options on which a trial depends. */
const SETTING = [
  'from',
  'at',
  'side',
  'player',
  'vs',
  'forbid',
  'vary',
  'captain',
  'seed',
] as const;

/** Adds to a complaint the trial in which its error arose, and a call that plays that again. */
export function namingTrial(
  cli: Cli,
  error: unknown,
  complaint: unknown,
  { path, ...flags }: OddsFlags & { readonly path: string | undefined },
): unknown {
  const trial = error instanceof UnfinishedError || isOddsError(error) ? error.trial : undefined;
  if (!trial || !(complaint instanceof Complaint)) return complaint;
  const file = path === undefined ? [] : [path === '-' ? path : unlikeAnOption(path)];
  const options = SETTING.flatMap((name) =>
    [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, `${value}`]),
  );
  const replay = pasteable(
    ['odds', ...file, '--auto', ...options, '--trial', `${trial.number}`],
    cli.pluginOptions,
  );
  const named = `That was in trial ${trial.number}, whose seed is ${trial.seed}.`;
  const lines = flags.trial ? [named] : [`${named} To replay it:`, `  ${replay}`];
  const fields = { ...complaint.fields, trial: trial.number, seed: trial.seed, replay };
  return new Complaint([...complaint.lines, ...lines], fields, complaint.exitCode);
}

/** Tells each battle of one trial. If one fails, it is told up to that moment, and its error is thrown. */
export async function tellTrial(
  { out, json }: Cli,
  start: AutoPlan['battle'],
  trial: number,
  options: AutoOddsOptions,
): Promise<void> {
  const battles = replayTrial(start, trial, options);
  const { vary, vs, forbid } = options;
  for (const [at, { battle, value }] of json ? [] : battles.entries()) {
    const name = vary
      ? `${vary.path} ${value ?? 'as written'}`
      : letterOf(at, (vs ?? forbid) ? 2 : 1);
    await out.print(
      showHeading(out, `Trial ${trial}${name && `: ${name}`}`),
      showLines(out, narrate(battle), { margin: numbered(out, battle) }),
      showAftermath(out, standingOf(battle.state)),
    );
  }
  const last = battles.at(-1);
  if (last && 'error' in last) throw last.error;
  if (json)
    await out.json({
      trial,
      battles: battles.map(({ battle, value }) => ({ value, ...reportAt(battle.state) })),
    });
}
