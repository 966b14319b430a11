import { counted } from 'enfilade/combat';
import type { Live, Snapshot } from 'enfilade/engine';
import {
  playOrders,
  reportAt,
  standingOf,
  type OrderTaker,
  type PlayOptions,
  type ScenarioOrder,
  type ToldLine,
} from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { asComplaint, Complaint } from '../complaint.ts';
import { showAftermath } from '../terminal/ships.ts';
import { Asker, purposesAsked } from './asking.ts';
import { Commentary } from './commentary.ts';
import type { PlayFlags } from './options.ts';
import { stoppedBy, stoppedFor, type Stopped } from './stops.ts';

/** What `run` and `continue` do differently. */
export interface Occasion {
  /** The battle as the user may see it. */
  readonly battle: Live & OrderTaker;
  readonly orders: readonly ScenarioOrder[];
  readonly flags: PlayFlags;
  readonly opening?: readonly ToldLine[];
  /** Where the telling starts, if entries have been logged before the first order. */
  readonly since?: Snapshot;
  /** Whether to tell nothing of orders that end up unsaved, so that dice cannot be previewed. */
  readonly discreet?: boolean;
  /** Saves what has been played, and gives the lines that say so. */
  readonly save: (() => Promise<readonly string[]>) | undefined;
}

async function optionsFor(cli: Cli, { battle, orders, flags }: Occasion): Promise<PlayOptions> {
  const { ask, trace } = flags;
  if (trace !== undefined && trace > orders.length) {
    const range = `The file has ${counted(orders.length, 'order')}, counted from 1.`;
    throw new Complaint(`--trace: There is no order ${trace}. ${range}`);
  }
  if (ask === undefined) return { trace };
  const asked = await purposesAsked(cli, ask, battle.rulebook);
  const own = battle.terms.dice.table ?? [];
  return { trace, table: asked === 'all' || own === 'all' ? 'all' : [...own, ...asked] };
}

async function play(
  cli: Cli,
  occasion: Occasion,
  commentary: Commentary,
  asker: Asker,
): Promise<Stopped | undefined> {
  const { battle, orders, flags, discreet } = occasion;
  const asking = flags.ask !== undefined;
  const aloud = !discreet || asking || flags.trace !== undefined;
  const playing = playOrders(battle, orders, await optionsFor(cli, occasion));
  let total: number | undefined;
  for (let step = playing.next(); !step.done; step = playing.next(total)) {
    const played = step.value;
    commentary.add(played);
    if (aloud) await commentary.tell();
    if (played.status === 'needs-roll') {
      total = asking ? await asker.ask(played) : undefined;
      if (total === undefined) return stoppedFor(played, asking);
    } else if (played.status !== 'done' && played.status !== 'skipped') {
      return stoppedBy(played, await cli.plugins());
    }
  }
  return undefined;
}

/** Plays a file's orders at the command line: asking for dice, telling, saving and summing up. */
export async function playThrough(cli: Cli, occasion: Occasion): Promise<void> {
  const { out, err, json } = cli;
  const { battle, since = battle.state, opening, save } = occasion;
  const commentary = new Commentary(cli, battle, since, opening);
  const asker = new Asker(cli);
  const stopped = await play(cli, occasion, commentary, asker).finally(() => asker.close());

  const progressed = battle.log.length > since.position;
  const stands = !stopped || stopped.keep === 'all' || (stopped.keep === 'finished' && progressed);
  let saved: readonly string[] | undefined;
  if (stands) {
    saved = await save?.().catch((error: unknown) => {
      throw asComplaint(error)?.adding(...asker.unsaved(1)) ?? error;
    });
    await commentary.tell();
    if (!json) await out.print(showAftermath(out, standingOf(battle.state)));
    if (saved) await (json ? err.print(saved) : out.print([''], saved));
  }
  if (!stopped) return json ? out.json(reportAt(battle.state)) : undefined;

  if (!json && commentary.begun) await out.print(['']);
  const wayOn = saved
    ? `The log has all that came before order ${stopped.at}, and "enfilade continue" goes on from there.`
    : 'Nothing was saved.';
  throw stopped.complaint.adding(
    ...(save ? [wayOn] : []),
    ...asker.unsaved(saved ? stopped.at : 1),
  );
}
