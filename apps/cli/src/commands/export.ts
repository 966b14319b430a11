import { Command } from 'commander';
import type { ReadonlyLog } from 'enfilade/event-log';
import { writeWhole } from 'enfilade/event-log/node';
import type { Subcommand } from '../cli.ts';
import { openLog } from '../files/logs.ts';
import { viewOf } from '../files/sides.ts';
import { insistOnFree } from '../files/writing.ts';
import { filledIn, forceOption, wholeNumber } from '../options.ts';

interface Flags {
  readonly side: string;
  readonly out?: string;
  readonly to?: number;
  readonly force?: boolean;
}

function* linesOf(log: ReadonlyLog): Generator<string, void> {
  for (let n = 0; n <= log.length; n++) yield log.line(n);
}

export const exportView: Subcommand = (cli) =>
  new Command('export')
    .description("write a log as one side may see it: no seed, and no other side's sealed orders")
    .argument('<log>', 'a saved battle')
    .requiredOption('--side <side>', 'whose view it is')
    .option('--out <file>', 'write it there, and not to standard output', filledIn)
    .option('--to <command>', 'stop after that command', wholeNumber(0))
    .addOption(forceOption())
    .action(async (file: string, { side, out, to, force }: Flags) => {
      const saved = await openLog(cli, file, { upTo: to, flag: '--to' });
      if (out !== undefined) await insistOnFree(cli, out, force);
      const view = await viewOf(cli, saved, side, to);

      const commands = view.length;
      if (out === undefined) {
        if (cli.json) return cli.out.json({ side, commands, log: view.text() });
        // A log's lines hold no raw control characters, and any change would break their chain.
        return cli.out.print(linesOf(view));
      }
      await writeWhole(out, view.text(), { force });
      return cli.conclude({ side, commands, file: out }, `The view of side ${side} is in ${out}.`);
    });
