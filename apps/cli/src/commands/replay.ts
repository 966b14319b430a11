import { Command } from 'commander';
import type { Sender } from 'enfilade/engine';
import { narrate, reportAt, standingOf, tellOpening } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { openLogAs, playerOption, sideOption } from '../files/sides.ts';
import { wholeNumber } from '../options.ts';
import { numbered, showLines } from '../terminal/lines.ts';
import { showAftermath } from '../terminal/ships.ts';

interface Flags extends Sender {
  readonly from?: number;
  readonly to?: number;
}

export const replay: Subcommand = (cli) =>
  new Command('replay')
    .description('tell a saved battle, with the numbers of its commands and events')
    .argument('<log>', 'a saved battle')
    .option('--from <command>', 'start at that command', wholeNumber(0))
    .option('--to <command>', 'stop after that command; 0 is the setup', wholeNumber(0))
    .addOption(sideOption())
    .addOption(playerOption())
    .action(async (file: string, { from = 0, to, ...seat }: Flags) => {
      if (to !== undefined && from > to) {
        throw new Complaint(`--from ${from} comes after --to ${to}. Swap them.`);
      }
      const { out } = cli;
      const saved = await openLogAs(cli, file, seat, { upTo: to, flag: '--to' });
      const battle = await saved.replay();
      await saved.namingFile(async () => {
        const last = to ?? battle.log.length;
        // These throw if the log has no such command.
        for (const n of [from, last]) battle.log.line(n);
        if (cli.json) return out.json(reportAt(battle.at(last)));
        await out.print(
          showLines(out, tellOpening(battle, from - 1), { opening: true }),
          showLines(out, narrate(battle, from || 1, last), { margin: numbered(out, battle) }),
        );
        if (!out.failure) await out.print(showAftermath(out, standingOf(battle.at(last))));
      });
    });
