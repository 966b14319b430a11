import { Command } from 'commander';
import { counted } from 'enfilade/combat';
import { questionOf, reportAt, standingOf, tellOpening, type Standing } from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { openLogAs, sideOption } from '../files/sides.ts';
import { wholeNumber } from '../options.ts';
import { showWaiting } from '../playing/waiting.ts';
import { showPairs } from '../terminal/columns.ts';
import { showHeading, showLines } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';
import { showShips } from '../terminal/ships.ts';

function showWhoMayAct(screen: Screen, { mayAct }: Standing): string[] {
  const pairs = mayAct.map(({ ship, may }) => [ship, may.join('; ')] as const);
  const lines = pairs.length ? showPairs(screen, pairs) : ['  No ship, until the clock moves on.'];
  return [...showHeading(screen, 'Who may act'), ...lines];
}

export const status: Subcommand = (cli) =>
  new Command('status')
    .description('show where a saved battle stands: the ships, the clock, who may act')
    .argument('<log>', 'a saved battle')
    .option('--at <command>', 'as it stood after that command; 0 is the setup', wholeNumber(0))
    .addOption(sideOption())
    .action(async (file: string, { at, side }: { at?: number; side?: string }) => {
      const { out } = cli;
      const saved = await openLogAs(cli, file, side, { upTo: at, flag: '--at' });
      const battle = await saved.replay(cli);
      const commands = at ?? battle.log.length;
      const state = await saved.blamed(() => battle.at(commands));
      const standing = standingOf(state);
      const { clock, mayAct } = standing;
      const waiting = battle.waiting(commands);
      const question = waiting && questionOf(waiting.asks);
      if (cli.json) return out.json({ commands, clock, mayAct, question, ...reportAt(state) });

      const after = `after ${counted(commands, 'command')}`;
      await out.print(
        showLines(out, tellOpening(battle, commands), { opening: true }),
        showShips(out, `${clock?.label ?? 'The battle'}, ${after}`, standing),
        waiting ? showWaiting(cli, battle, commands, { file, side }) : showWhoMayAct(out, standing),
      );
    });
