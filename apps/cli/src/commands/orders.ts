import { Command } from 'commander';
import { listed } from 'enfilade/combat';
import { grouped, type Sender } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import { listOrders, type ListedOrder } from 'enfilade/orders';
import { askedInWords } from 'enfilade/scenario';
import { dump } from 'js-yaml';
import type { Subcommand } from '../cli.ts';
import { VIEW_SEED } from '../files/logs.ts';
import { loadSaved } from '../files/scenarios.ts';
import { openLogAs, playerOption, sideOption } from '../files/sides.ts';
import { showHeading } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';

/** An order as a file of orders takes it. It is never wrapped, which would break it. */
function asWritten({ order, data, lastResort }: ListedOrder): string {
  const fields = dump(data, {
    flowLevel: 0,
    flowBracketPadding: true,
    noRefs: true,
    lineWidth: -1,
  }).trim();
  const item = Object.keys(data).length ? `${order}: ${fields}` : order;
  return tame(`  - ${item}${lastResort ? ' # for want of a better' : ''}`);
}

function showOrders(screen: Screen, orders: readonly ListedOrder[]): string[] {
  const groups = grouped(orders, ({ ships }) => listed(ships) || 'The battle');
  return [...groups].flatMap(([heading, own]) => [
    ...showHeading(screen, heading),
    ...own.map(asWritten),
  ]);
}

export const orders: Subcommand = (cli) =>
  new Command('orders')
    .description("list the orders that could be given now: the referee's, a side's or a player's")
    .argument('<log>', 'a saved battle')
    .addOption(sideOption())
    .addOption(playerOption())
    .action(async (file: string, flags: Sender) => {
      const { out } = cli;
      const saved = await openLogAs(cli, file, flags);
      const { view } = saved.log.header;
      const battle = await loadSaved(saved, { standInSeed: VIEW_SEED });
      const open = await saved.namingFile(() => listOrders(battle, saved.sender));
      const waiting = battle.waiting();
      if (cli.json) return out.json({ orders: open });

      const sender = saved.sender.player ?? (view === undefined ? 'The referee' : `Side ${view}`);
      const opening = `${sender} can give ${open.length ? 'these orders, among others' : 'no order now'}.`;
      const cancels = view === undefined ? ' Any of these orders would cancel it.' : '';
      const question = waiting
        ? [`A command waits for ${askedInWords(waiting.asks)}.${cancels}`]
        : [];
      await out.print([opening, ...question].map(tame), showOrders(out, open));
    });
