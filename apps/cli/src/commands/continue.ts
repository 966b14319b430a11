import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { counted } from 'enfilade/combat';
import { loadBattle, type Battle } from 'enfilade/engine';
import { isStale, keep, messageOf, tame } from 'enfilade/event-log';
import { fileStore } from 'enfilade/event-log/node';
import { type ScenarioOrder } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint, complaintAt, complaintOf } from '../complaint.ts';
import { openLog, type SavedLog } from '../files/logs.ts';
import { openOrders, warnOfIdlePlugins } from '../files/scenarios.ts';
import { insistOnSide } from '../files/sides.ts';
import { Bookmarks } from '../playing/bookmarks.ts';
import { askOption, countOption, traceOption, type PlayFlags } from '../playing/options.ts';
import { playThrough, type Progress } from '../playing/play-through.ts';
import { bookmarkFor, hasReversed, playedInWords, resumptionOf } from '../playing/resuming.ts';

interface Flags extends PlayFlags {
  readonly side?: string;
  readonly undo?: number;
  readonly redo?: number;
}

/** In megabytes. What a call adds is written in one piece, which must fit in a small heap. */
const ROOM = 50;

/** A side may not pick its own dice, by script or by prompt. */
function insistOnFairDice(battle: Battle, orders: readonly ScenarioOrder[], { ask }: Flags): void {
  const message = 'A side cannot script its rolls. Remove them, or send the order without --side.';
  const scripted = orders.filter(({ rolls }) => rolls);
  if (scripted.length) {
    throw complaintOf(scripted.map((order) => ({ ...order.locate(['rolls']), message })));
  }
  if (ask !== undefined && !battle.terms.dice.table) {
    throw new Complaint(
      'A side is asked only for dice that the log leaves to the table, and this one leaves none. Leave out --ask or --side.',
    );
  }
}

function reverse(battle: Battle, file: string, { undo, redo }: Flags): void {
  const [verb, count] = undo ? (['undo', undo] as const) : (['redo', redo ?? 0] as const);
  for (let made = 0; made < count; made++) {
    if (battle[verb]()) continue;
    const none = undo
      ? 'No command is in force to undo.'
      : 'There is nothing to redo: only what was just undone can be.';
    const few = `Only ${counted(made, 'command')} can be ${verb}ne, not ${count}. Nothing was saved.`;
    throw complaintAt({ file }, made ? few : none);
  }
}

/** The entries that this call has logged. An amendment that raises the log's format is not its. */
function addedTo({ log }: Battle, from: number): number[] {
  const numbers = Array.from({ length: log.length - from }, (_, at) => from + at + 1);
  return numbers.filter((n) => log.isCommand(n) || log.entry(n).kind !== 'amendment');
}

async function append(cli: Cli, battle: Battle, saved: SavedLog, from: number): Promise<string[]> {
  const { file, log } = saved;
  const added = addedTo(battle, from).length;
  if (!added) return [cli.out.hanging('', tame(`Nothing was added to ${file}.`))];
  const save = keep(battle.log, fileStore(file), log);
  const { setAside } = await save().catch((error: unknown) => {
    throw isStale(error) ? complaintAt({ file }, error.message) : error;
  });
  if (setAside) await cli.warn(`The torn last line of ${file} is now in ${setAside}.`);
  return [cli.out.hanging('', tame(`Added ${counted(added, 'command')} to ${file}.`))];
}

export const continueLog: Subcommand = (cli) =>
  new Command('continue')
    .description('play more orders, and append them to a log')
    .argument('<log>', 'a saved battle')
    .argument('[orders]', 'a YAML or JSON list of orders, or - for standard input')
    .addOption(
      new Option(
        '--side <side>',
        'send them as that side, and tell only what it may see',
      ).conflicts(['undo', 'redo', 'trace']),
    )
    .addOption(
      countOption('undo', 'first take back the latest command, or that many').conflicts('redo'),
    )
    .addOption(countOption('redo', 'first put back the command last undone, or that many'))
    .addOption(askOption())
    .addOption(traceOption())
    .action(async (file: string, path: string | undefined, flags: Flags) => {
      const { side, undo, redo } = flags;
      if (path === undefined && !undo && !redo) {
        throw new Complaint('Give a file of orders, - for standard input, or --undo or --redo.');
      }
      const rules = await cli.rules();
      const saved = await openLog(cli, file, {});
      const battle = await saved.ruled(cli, () => loadBattle(saved.log, { rules }));
      await warnOfIdlePlugins(cli, battle, '"enfilade fork --rule" adds a rule to a battle.');
      const from = battle.log.length;
      const before = battle.state;
      const bookmarks = await Bookmarks.beside(file, saved.log);
      const sending = { file: path ? resolve(path) : '', side, reversals: redo ?? -(undo ?? 0) };
      const reversed = hasReversed(battle, bookmarks, sending);
      // The orders may name a weapon that only the undo brings back.
      if (!reversed) reverse(battle, file, flags);
      if (side !== undefined) insistOnSide(battle, side);
      const seen = side === undefined ? battle : battle.side(side);
      const orders = path === undefined ? [] : await openOrders(cli, path, seen);
      if (side !== undefined) insistOnFairDice(battle, orders, flags);
      const { bookmark, commands } = resumptionOf(battle, bookmarks, sending, orders, reversed);
      const played = commands.length;
      if (played) await cli.err.say(`From an earlier try, ${playedInWords(played)}.`);

      const save = async ({ done, stoppedAt }: Progress): Promise<string[]> => {
        const lines = await append(cli, battle, saved, from);
        const made = addedTo(battle, from).filter((n) => battle.log.isCommand(n));
        const became = new Map(done.map((order, at) => [order, made[at]]));
        const all = Array.from(
          { length: (stoppedAt ?? 1) - 1 },
          (_, at) => commands[at] ?? became.get(at + 1) ?? 0,
        );
        const next = stoppedAt ? bookmarkFor(battle, sending, orders, all) : undefined;
        await bookmarks
          .replace(bookmark, next)
          .catch((error: unknown) =>
            cli.warn(`${messageOf(error)} Take the played orders out of the file yourself.`),
          );
        return lines;
      };
      await playThrough(cli, {
        ...(side === undefined ? { battle, since: before } : { battle: battle.side(side) }),
        orders,
        path,
        played,
        flags,
        room: ROOM,
        discreet: true,
        binding: side !== undefined,
        save,
        wayOn: 'The same command, given again, goes on from that order.',
      });
    });
