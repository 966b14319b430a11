import { Command, InvalidArgumentError, Option } from 'commander';
import type { Subcommand } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { filledIn, gathered } from '../options.ts';
import { captainOption } from '../playing/captains.ts';
import type { ServeFlags } from '../serving/serving.ts';

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 65535.');
}

function webAddress(text: string): string {
  if (!/^https?:\/\/[^?#@]+$/i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give an address such as https://battles.example.org.');
  }
  return new URL(text).href.replace(/\/+$/, '');
}

/** Why these flags cannot go with this file, or with none. */
function clashIn(file: string | undefined, flags: ServeFlags): string | undefined {
  const { add, list, relink, seat, deadline, auto } = flags;
  if (seat !== undefined && relink === undefined) {
    return '--seat names the one link to renew. Give --relink ID as well. --list shows the ids.';
  }
  if (file !== undefined) {
    if (list) return '--list shows the battles that are kept. Leave out the file, or use --add.';
    if (relink) return '--relink is for a battle that is already kept. Leave out the file.';
    return undefined;
  }
  if (add) return '--add needs a scenario or a log to start the battle from. Name the file.';
  if (deadline) {
    return '--deadline is for a new battle. Name the file. A kept battle remembers its deadline.';
  }
  if (auto && relink === undefined) {
    return '--auto seats a captain in a new battle, or with --relink. Name the file. A kept battle remembers its captains.';
  }
  return undefined;
}

export const serve: Subcommand = (cli) =>
  new Command('serve')
    .description('host battles for distant players, with dice and secrets that neither holds')
    .argument('[file]', 'a scenario or a log to start from; without one, only those already kept')
    .option('--dir <dir>', 'where battles are kept, as ordinary logs', filledIn, 'battles/served')
    .addOption(
      new Option('--database <url>', 'keep them in PostgreSQL; ENFILADE_DATABASE does the same')
        .argParser(filledIn)
        .conflicts('dir'),
    )
    .option('--port <n>', '4100 by default; 0 picks a free port', portNumber)
    .option('--host <host>', 'the address to listen on: 127.0.0.1 by default', filledIn)
    .option('--url <url>', 'the address that players use, behind a proxy', webAddress)
    .addOption(
      new Option(
        '--add',
        'keep the battle for a server that runs there, print its links and exit',
      ).conflicts('relink'),
    )
    .addOption(
      new Option('--list', 'print the battles kept, and exit').conflicts([
        'add',
        'relink',
        'seat',
        'deadline',
        'auto',
        'captain',
      ]),
    )
    .option('--relink <id>', "issue that battle's links anew, and end the old ones", filledIn)
    .option('--seat <name>', "with --relink: that side's or player's link alone", filledIn)
    .option('--deadline <time>', 'how long a seat is waited for, such as 90s, 10m or 2d', filledIn)
    .option('--auto <name>', "a captain takes that side's or player's seat (repeatable)", gathered)
    .addOption(captainOption())
    .action(async (file: string | undefined, flags: ServeFlags, command: Command) => {
      const clash = clashIn(file, flags);
      if (clash) throw new Complaint(clash);
      const inFolder = command.getOptionValueSource('dir') === 'cli';
      const database = inFolder ? undefined : (flags.database ?? cli.io.env.ENFILADE_DATABASE);
      // No other command waits for the server's libraries to load.
      const { serveBattles } = await import('../serving/serving.ts');
      await serveBattles(cli, file, { ...flags, database });
    });
