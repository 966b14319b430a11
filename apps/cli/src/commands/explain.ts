import { Command } from 'commander';
import { explain, type Sender } from 'enfilade/engine';
import { tellWhy } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { readSavedLog } from '../files/logs.ts';
import { openLogAs, playerOption, seatFlagIn, sideOption } from '../files/sides.ts';
import { wholeNumber } from '../options.ts';
import { numbered, showLines } from '../terminal/lines.ts';

export const explainEvent: Subcommand = (cli) =>
  new Command('explain')
    .description('say why an event happened: its causes, its rolls, and each modifier')
    .argument('<log>', 'a saved battle')
    .argument('<event>', 'its number, as replay shows it in brackets', wholeNumber(1))
    .addOption(sideOption())
    .addOption(playerOption())
    .action(async (file: string, event: number, flags: Sender) => {
      const { out } = cli;
      const saved = await (seatFlagIn(flags)
        ? openLogAs(cli, file, flags)
        : readSavedLog(cli, file));
      const battle = await saved.replay();
      await saved.namingFile(async () => {
        await saved.checkDamage({ upTo: event <= battle.lastEvent() ? 0 : undefined });
        if (!cli.json) {
          const margin = numbered(out, battle);
          return out.print(showLines(out, tellWhy(battle, event), { margin, opening: true }));
        }
        const chain = explain(battle, event).map(({ event, command, lines, ...working }) => ({
          ...event,
          command: command.n,
          text: lines.map(({ text }) => text).join(' '),
          ...working,
        }));
        return out.json({ event, chain });
      });
    });
