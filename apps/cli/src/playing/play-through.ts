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
import { Prompts } from '../terminal/prompts.ts';
import { showAftermath } from '../terminal/ships.ts';
import { Asker, purposesAsked } from './asking.ts';
import { Commentary } from './commentary.ts';
import { answersFor, type PlayFlags } from './options.ts';
import { stoppedBefore, stoppedBy, stoppedFor, type Stopped } from './stops.ts';

/** How far play got. */
export interface Progress {
  /** The numbers of the orders that became commands. */
  readonly done: readonly number[];
  /** The number of the first order that was not played, if there is one. */
  readonly stoppedAt: number | undefined;
}

/** What `run` and `continue` do differently. */
export interface Occasion {
  /** The battle as the user may see it. */
  readonly battle: Live & OrderTaker;
  readonly orders: readonly ScenarioOrder[];
  /** The file that they came from. */
  readonly path: string | undefined;
  /** How many of them an earlier call has played. */
  readonly played?: number;
  readonly flags: PlayFlags;
  /** The megabytes of log after which this call stops. */
  readonly room: number;
  readonly opening?: readonly ToldLine[];
  /** Where the telling starts, if entries have been logged before the first order. */
  readonly since?: Snapshot;
  /** Whether to tell nothing of orders that end up unsaved, so that dice cannot be previewed. */
  readonly discreet?: boolean;
  /** Whether finished orders stand whatever stops play, so that a planted mistake buys no reroll. */
  readonly binding?: boolean;
  /** Saves what has been played, and gives the lines that say so. */
  readonly save: ((progress: Progress) => Promise<readonly string[]>) | undefined;
  /** How to go on once part of the file is saved. */
  readonly wayOn: string;
}

const MEGABYTE = 1_000_000;

async function optionsFor(cli: Cli, occasion: Occasion): Promise<PlayOptions> {
  const { battle, orders, flags } = occasion;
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
  asker: Asker | undefined,
  done: number[],
): Promise<Stopped | undefined> {
  const { battle, orders, played: from, flags, room, discreet } = occasion;
  const aloud = !discreet || asker || flags.trace !== undefined;
  const playing = playOrders(battle, orders.slice(from), await optionsFor(cli, occasion));
  let bytes = 0;
  let total: number | undefined;
  for (let step = playing.next(); !step.done; step = playing.next(total)) {
    const played = step.value;
    if (played.status === 'needs-choice' || played.status === 'waiting') return undefined;
    commentary.add(played);
    if (aloud) await commentary.tell();
    if (played.status === 'needs-roll') {
      total = await asker?.ask(played);
      if (total === undefined) return stoppedFor(played, asker !== undefined);
      continue;
    }
    if (played.status === 'done') {
      done.push(played.order.number);
      bytes += Buffer.byteLength(battle.log.line(played.command.n));
      await asker?.finish(played.order, played.command.events);
    } else if (played.status !== 'skipped') {
      return stoppedBy(played, await cli.plugins());
    }
    const next = orders[played.order.number];
    if (next && asker?.prompts.interrupted) return stoppedBefore(next, 'it was interrupted.');
    if (next && bytes > room * MEGABYTE) {
      return stoppedBefore(next, `this call has made ${room} MB of log, which is its limit.`);
    }
  }
  return undefined;
}

async function playAndSave(cli: Cli, occasion: Occasion, asker: Asker | undefined): Promise<void> {
  const { out, err, json } = cli;
  const { battle, since = battle.state, opening, binding, save } = occasion;
  const commentary = new Commentary(cli, battle, since, opening);
  const done: number[] = [];
  const stopped = await play(cli, occasion, commentary, asker, done);
  const unsaved = (from: number): string[] => asker?.unsaved(from) ?? [];

  // A call that got nowhere is no reason to replace a log, nor to keep an undo that it began with.
  const stands = !stopped || (done.length > 0 && (stopped.keep || binding));
  let saved: readonly string[] | undefined;
  if (stands) {
    saved = await save?.({ done, stoppedAt: stopped?.at }).catch((error: unknown) => {
      throw asComplaint(error)?.adding(...unsaved(1)) ?? error;
    });
    await commentary.tell();
    if (!json) await out.print(showAftermath(out, standingOf(battle.state)));
    if (saved) await (json ? err.print(saved) : out.print([''], saved));
  }
  if (!stopped) return json ? out.json(reportAt(battle.state)) : undefined;

  if (!json && commentary.begun) await out.print(['']);
  const wayOn = saved
    ? `The log has all that came before order ${stopped.at}. ${occasion.wayOn}`
    : 'Nothing was saved.';
  throw stopped.complaint.adding(...(save ? [wayOn] : []), ...unsaved(saved ? stopped.at : 1));
}

/** Plays a file's orders at the command line: asking for dice, telling, saving and summing up. */
export async function playThrough(cli: Cli, occasion: Occasion): Promise<void> {
  const { battle, orders, path, flags } = occasion;
  if (flags.ask === undefined) return playAndSave(cli, occasion, undefined);
  const prompts = new Prompts(cli, answersFor(cli, path));
  const asker = new Asker(cli, battle, orders.length, prompts);
  // Only now, so that a second Ctrl-C does not cut the saving short.
  return playAndSave(cli, occasion, asker).finally(() => prompts.close());
}
