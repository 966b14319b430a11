import { Command, Option } from 'commander';
import { counted, survivorsOf } from 'enfilade/combat';
import { SPECTATOR, type Sender } from 'enfilade/engine';
import type { ReadonlyLog } from 'enfilade/event-log';
import { writeWhole } from 'enfilade/event-log/node';
import { shipFileOf } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint, complaintAt } from '../complaint.ts';
import { LOADING_A_PLUGIN, openLog, type SavedLog } from '../files/logs.ts';
import { playerOption, seatFlagIn, viewOf } from '../files/sides.ts';
import { insistOnFree } from '../files/writing.ts';
import { filledIn, forceOption, wholeNumber } from '../options.ts';

interface Flags extends Sender {
  readonly spectator?: boolean;
  readonly ships?: boolean;
  readonly out?: string;
  readonly to?: number;
  readonly force?: boolean;
}

function* linesOf(log: ReadonlyLog): Generator<string, void> {
  for (let n = 0; n <= log.length; n++) yield log.line(n);
}

async function exportSide(cli: Cli, saved: SavedLog, { out, force }: Flags): Promise<void> {
  const [view, side] = [saved.log, saved.sender.side];
  const commands = view.length;
  if (out === undefined) {
    if (cli.json) return cli.out.json({ side, commands, log: view.text() });
    // A log's lines hold no raw control characters, and any change would break their chain.
    return cli.out.print(linesOf(view));
  }
  await writeWhole(out, view.text(), { force });
  const whose = side === SPECTATOR ? 'a spectator' : `side ${side}`;
  return cli.conclude({ side, commands, file: out }, `The view of ${whose} is in ${out}.`);
}

async function exportShips(cli: Cli, saved: SavedLog, { to, out, force }: Flags): Promise<void> {
  const { side } = saved.sender;
  const battle = await saved.replay();
  if (battle.missing.length) {
    throw complaintAt(
      { file: saved.file },
      'Without all of its rules, the ships would lose fields and damage, so none are written.',
      LOADING_A_PLUGIN,
    );
  }
  const state = await saved.namingFile(() => battle.at(to ?? battle.log.length));
  const ships = survivorsOf(state, side);

  if (out === undefined) {
    return cli.json
      ? cli.out.json({ ships })
      : cli.out.print(shipFileOf(state, side).trimEnd().split('\n'));
  }
  const text = /\.json$/i.test(out)
    ? `${JSON.stringify({ ships }, null, 2)}\n`
    : shipFileOf(state, side);
  await writeWhole(out, text, { force });
  return cli.conclude(
    { ships, file: out },
    `${out} holds ${counted(ships.length, 'surviving ship')}.`,
  );
}

export const exportView: Subcommand = (cli) =>
  new Command('export')
    .description('write a log as one side may see it, or its surviving ships as a ship file')
    .argument('<log>', 'a saved battle')
    .option('--side <side>', "whose view it is: no seed, and no other side's secrets", filledIn)
    .addOption(playerOption())
    .addOption(
      new Option('--spectator', 'write only what is public to every side').conflicts([
        'side',
        'player',
        'ships',
      ]),
    )
    .option('--ships', 'write the surviving ships, or only those of --side')
    .option('--out <file>', 'write it there, and not to standard output', filledIn)
    .option('--to <command>', 'stop after that command', wholeNumber(0))
    .addOption(forceOption())
    .action(async (file: string, flags: Flags) => {
      const { spectator, ships, out, to, force } = flags;
      const seat = spectator ? { side: SPECTATOR } : flags;
      if (!seatFlagIn(seat) && !ships) {
        throw new Complaint(
          "Give --side SIDE for a side's view of the log, or --ships for the surviving ships.",
        );
      }
      const saved = await openLog(cli, file, { upTo: to, flag: '--to' });
      if (out !== undefined) await insistOnFree(cli, out, force);
      if (!seatFlagIn(seat)) return exportShips(cli, saved, flags);
      const view = await viewOf(cli, saved, seat, to);
      // The view already ends at `--to`, and may have fewer commands than that.
      return (ships ? exportShips : exportSide)(cli, view, { out, force });
    });
