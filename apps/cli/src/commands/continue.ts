import { Command, Option } from 'commander';
import { counted, Vessels } from 'enfilade/combat';
import { loadBattle, type Battle } from 'enfilade/engine';
import { isStale, keep, tame } from 'enfilade/event-log';
import { fileStore } from 'enfilade/event-log/node';
import { readOrders, type ScenarioOrder } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint, complaintAt, complaintOf } from '../complaint.ts';
import { openLog, type SavedLog } from '../files/logs.ts';
import { readInput } from '../files/reading.ts';
import { warnOfIdlePlugins } from '../files/scenarios.ts';
import { insistOnSide } from '../files/sides.ts';
import { askOption, insistOnFreeInput, traceOption, type PlayFlags } from '../playing/options.ts';
import { playThrough } from '../playing/play-through.ts';

interface Flags extends PlayFlags {
  readonly side?: string;
  readonly undo?: boolean;
  readonly redo?: boolean;
}

async function ordersFor(
  cli: Cli,
  battle: Battle,
  path: string,
): Promise<readonly ScenarioOrder[]> {
  const { file, source } = await readInput(cli, path);
  const { rulebook, state } = battle;
  return readOrders(source, {
    file,
    rulebook,
    rules: await cli.rules(),
    ships: state.read(Vessels),
  });
}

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
  if (undo && !battle.undo()) throw complaintAt({ file }, 'No command is in force to undo.');
  if (redo && !battle.redo()) {
    throw complaintAt({ file }, 'There is nothing to redo: only what was just undone can be.');
  }
}

async function append(cli: Cli, battle: Battle, saved: SavedLog, from: number): Promise<string[]> {
  const { file, log } = saved;
  const added = battle.log.length - from;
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
    .addOption(new Option('--undo', 'first take back the latest command').conflicts('redo'))
    .option('--redo', 'first put back the command last undone')
    .addOption(askOption())
    .addOption(traceOption())
    .action(async (file: string, path: string | undefined, flags: Flags) => {
      const { side, undo, redo } = flags;
      if (path === undefined && !undo && !redo) {
        throw new Complaint('Give a file of orders, - for standard input, or --undo or --redo.');
      }
      insistOnFreeInput(path, flags);
      const rules = await cli.rules();
      const saved = await openLog(cli, file, {});
      const battle = await saved.ruled(cli, () => loadBattle(saved.log, { rules }));
      await warnOfIdlePlugins(cli, battle, '"enfilade fork --rule" adds a rule to a battle.');
      const from = battle.log.length;
      const before = battle.state;
      // The orders may name a weapon that only the undo brings back.
      reverse(battle, file, flags);
      const orders = path === undefined ? [] : await ordersFor(cli, battle, path);
      if (side !== undefined) {
        insistOnSide(battle, side);
        insistOnFairDice(battle, orders, flags);
      }
      await playThrough(cli, {
        ...(side === undefined ? { battle, since: before } : { battle: battle.side(side) }),
        orders,
        flags,
        discreet: true,
        save: () => append(cli, battle, saved, from),
      });
    });
