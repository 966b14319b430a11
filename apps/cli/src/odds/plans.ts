import { startBattle, stopAt } from '#internal/scenario';
import type { Battle, Sender } from 'enfilade/engine';
import { isOddsError, UnfinishedError } from 'enfilade/odds';
import type { ScenarioOrder } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { inputName } from '../files/input.ts';
import { VIEW_SEED } from '../files/logs.ts';
import { loadSaved, openOrders, openScenario, warnOfIdlePlugins } from '../files/scenarios.ts';
import { openLogAs, seatFlagIn } from '../files/sides.ts';
import { complaintAboutStop, withEnding, type CaptainFlags } from '../playing/captains.ts';
import { stoppedBy } from '../playing/stops.ts';

/** The options that say what is to be played. */
export interface PlanFlags extends CaptainFlags, Sender {
  readonly vs?: string;
  readonly from?: string;
  readonly at?: number;
}

/** A file's orders, and the battle that they go on from. */
export interface NamedPlan {
  readonly name: string;
  readonly battle: Battle;
  readonly orders: readonly ScenarioOrder[];
}

export type NamedPlans = readonly [NamedPlan, vs?: NamedPlan];

async function scenarioPlan(cli: Cli, path: string, { auto }: PlanFlags): Promise<NamedPlan> {
  const scenario = await openScenario(cli, path);
  const name = scenario.title === undefined ? path : `${scenario.title} (${path})`;
  const battle = startBattle(auto ? await withEnding(cli, scenario) : scenario);
  return { name, battle, orders: scenario.orders };
}

type Reader = (path: string | undefined) => Promise<NamedPlan>;

async function ordersReader(cli: Cli, log: string, { at, ...seat }: PlanFlags): Promise<Reader> {
  const saved = await openLogAs(cli, log, seat, { upTo: at, flag: '--at' });
  const { view } = saved.log.header;
  const battle = await loadSaved(saved, {
    fork: { at },
    ...(view !== undefined && { standInSeed: VIEW_SEED }),
  });
  const seen = view === undefined ? '' : `, as side ${view} sees it`;
  const position = at ?? saved.log.length;
  if (battle.waiting()) {
    await cli.warn(
      `A command waits in ${log}. These odds start from before it, as if it were cancelled.`,
    );
  }
  const point = position ? `after command ${position}` : 'from the setup';
  return async (path) => {
    if (path === undefined) return { name: `Play ${point} of ${log}${seen}`, battle, orders: [] };
    const orders = await openOrders(cli, path, battle);
    const file = inputName(path);
    return { name: `${file}, ${point} of ${log}${seen}`, battle, orders };
  };
}

export async function readPlans(
  cli: Cli,
  path: string | undefined,
  flags: PlanFlags,
): Promise<NamedPlans> {
  const { vs, from, at, auto } = flags;
  if (path === undefined && !(auto && from !== undefined)) {
    throw new Complaint(
      from === undefined
        ? 'Name a scenario, or - for standard input.'
        : 'Name a file of orders, or give --auto to have captains play.',
    );
  }
  if (at !== undefined && from === undefined) {
    throw new Complaint('--at picks a command of a saved battle. Name the log with --from.');
  }
  if (seatFlagIn(flags) && from === undefined) {
    throw new Complaint(
      `${seatFlagIn(flags)} picks a view of a saved battle. Name the log with --from.`,
    );
  }
  if (path === '-' && vs === '-') {
    throw new Complaint('Standard input can carry only one of the two. Put the other in a file.');
  }
  const read: Reader =
    from === undefined
      ? (file = '') => scenarioPlan(cli, file, flags)
      : await ordersReader(cli, from, flags);
  const first = await read(path);
  const second = vs === undefined ? undefined : await read(vs);

  for (const { name, orders } of second ? [first, second] : [first]) {
    if (!orders.some(({ choices }) => choices)) continue;
    await cli.warn(
      `Odds ${auto ? 'leave every choice to its default or a captain' : 'take the default of every choice'}, so the "choices" in ${name} are not used.`,
    );
  }
  const how =
    from === undefined
      ? 'Add it to "rules" in the scenario.'
      : '"enfilade fork --rule" adds a rule to a battle.';
  await warnOfIdlePlugins(cli, [first.battle, (second ?? first).battle], how);
  return [first, second];
}

/** An order that stands in the way of any odds is reported as `run` would report it. */
export async function complaintAbout(
  cli: Cli,
  plans: NamedPlans,
  error: unknown,
): Promise<unknown> {
  if (error instanceof UnfinishedError) {
    return (await complaintAboutStop(cli, error.stop)) ?? new Complaint(error.message);
  }
  if (!isOddsError(error)) return error;
  const order = plans[Number(error.vs)]?.orders[error.order - 1];
  if (!order) return error;
  return stoppedBy(stopAt(order, error.failure), await cli.plugins());
}
