import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Command } from 'commander';
import type { Sender } from 'enfilade/engine';
import { writeWhole } from 'enfilade/event-log/node';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { keepPage, pageFor, type LogForPage } from '../files/page.ts';
import { pluginScript, pluginsForPage } from '../files/page-plugins.ts';
import { openLogAs, playerOption, seatFlagIn, sideOption } from '../files/sides.ts';
import { insistOnFree } from '../files/writing.ts';
import { filledIn, forceOption } from '../options.ts';

interface Flags extends Sender {
  readonly out?: string;
  readonly force?: boolean;
}

/** Milliseconds after which a launcher that is still running is taken to be the browser itself. */
const LAUNCH_TIME = 1500;

/** All of a log that is whole. The page shows any flaw too. */
async function readShown(cli: Cli, file: string, seat: Sender): Promise<LogForPage> {
  const saved = await openLogAs(cli, file, seat, { upTo: 0 });
  const { missing } = await saved.open();
  for (const { id, version } of missing) {
    await cli.warn(
      `This log needs ${id} ${version}. The page shows the battle, but cannot verify it or play on unless you add that with --plugin.`,
    );
  }
  return saved;
}

async function openInBrowser(file: string): Promise<boolean> {
  try {
    const { default: open } = await import('open');
    const launcher = await open(file);
    if (launcher.exitCode !== null) return launcher.exitCode === 0;
    const [code] = await Promise.race([once(launcher, 'exit'), setTimeout(LAUNCH_TIME, [0])]);
    return code === 0;
  } catch {
    return false;
  }
}

export const view: Subcommand = (cli) =>
  new Command('view')
    .description('watch a battle in a browser, ask why, and take command from any point')
    .argument('[log]', 'a saved battle; without one, the page offers the examples')
    .option('--out <file>', 'write the page there, and open no browser', filledIn)
    .addOption(forceOption())
    .addOption(sideOption())
    .addOption(playerOption())
    .action(async (log: string | undefined, { out, force, ...seat }: Flags) => {
      if (log === undefined && seatFlagIn(seat)) {
        throw new Complaint(`${seatFlagIn(seat)} picks a view of a saved battle. Name the log.`);
      }
      const shown = log === undefined ? undefined : await readShown(cli, log, seat);
      const plugins = await pluginsForPage(cli, shown?.log);
      if (out !== undefined) await insistOnFree(cli, out, force);
      const page = await pageFor(shown, await pluginScript(plugins));
      if (out !== undefined) await writeWhole(out, page, { force });
      const file = out ?? (await keepPage(page, shown));

      const opened = out === undefined && (await openInBrowser(file));
      const failure = out === undefined && !opened ? 'No browser could be opened. ' : '';
      return cli.conclude({ file, opened }, `${failure}The page is in ${file}`);
    });
