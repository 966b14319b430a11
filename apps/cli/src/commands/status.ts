import { Command } from 'commander';
import { counted, listed, showEnding, waitingFor } from 'enfilade/combat';
import { loadBattle } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import {
  questionOf,
  reportAt,
  sidesOf,
  standingOf,
  tellOpening,
  type Standing,
} from 'enfilade/scenario';
import type { Subcommand } from '../cli.ts';
import { openLogAs, sideOption, VIEW_SEED } from '../files/sides.ts';
import { wholeNumber } from '../options.ts';
import { untoldOrders, withOrders } from '../playing/may-act.ts';
import { showWaiting } from '../playing/waiting.ts';
import { showPairs } from '../terminal/columns.ts';
import { showHeading, showLines } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';
import { showShips } from '../terminal/ships.ts';

function showWhoMayAct(
  screen: Screen,
  { mayAct, outcome }: Standing,
  awaited: readonly string[],
  hasPlugins: boolean,
): string[] {
  const sentence = (text: string): string => screen.hanging('  ', tame(text));
  if (outcome) return [...showHeading(screen, 'The battle is over'), sentence(showEnding(outcome))];
  const pairs = mayAct.map(({ ship, may }) => [ship, may.join('; ')] as const);
  const none = hasPlugins
    ? 'No ship, until the clock moves on.'
    : 'That is unknown without its plugins.';
  const lines = pairs.length ? showPairs(screen, pairs) : [sentence(none)];
  const waits = awaited.length ? [sentence(`Waiting for ${listed(awaited)}.`)] : [];
  return [...showHeading(screen, 'Who may act'), ...lines, ...waits];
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
      const state = await saved.namingFile(() => battle.at(commands));
      const standing = standingOf(state);
      const { clock, panels, outcome } = standing;
      const waiting = battle.waiting(commands);
      const hasPlugins = !battle.missing.length;
      const untold = hasPlugins && !outcome ? untoldOrders(battle.rulebook) : [];
      const rules = await cli.rules();
      const mayAct = await saved.namingFile(() => {
        if (!untold.length) return standing.mayAct;
        const then = loadBattle(saved.log.upTo(commands), { rules, standInSeed: VIEW_SEED });
        return withOrders(standing.mayAct, then, untold);
      });
      const question = waiting && questionOf(waiting.asks);
      const awaited = sidesOf(state).length ? waitingFor(battle, commands) : [];
      const fields = {
        commands,
        clock,
        mayAct,
        waitingFor: awaited,
        question,
        ...(panels.length > 0 && { panels }),
      };
      if (cli.json) return out.json({ ...fields, ...reportAt(state) });

      const after = `after ${counted(commands, 'command')}`;
      await out.print(
        showLines(out, tellOpening(battle, commands), { opening: true }),
        showShips(out, `${clock?.label ?? 'The battle'}, ${after}`, standing),
        waiting
          ? showWaiting(cli, battle, commands, { file, side })
          : showWhoMayAct(out, { ...standing, mayAct }, awaited, hasPlugins),
      );
    });
