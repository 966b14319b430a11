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
    .option('--port <n>', '0 picks a free port', portNumber, 4100)
    .option('--host <host>', 'the address to listen on', filledIn, '127.0.0.1')
    .option('--url <url>', 'the address that players use, behind a proxy', webAddress)
    .option('--relink <id>', "issue that battle's links anew, and end the old ones", filledIn)
    .option('--auto <side>', 'a captain takes that seat (repeatable)', gathered)
    .addOption(captainOption())
    .action(async (file: string | undefined, flags: ServeFlags, command: Command) => {
      if (file !== undefined && flags.relink !== undefined) {
        throw new Complaint('--relink is for a battle that is already kept. Leave out the file.');
      }
      if (flags.auto && (file ?? flags.relink) === undefined) {
        throw new Complaint(
          '--auto seats a captain in a new battle, or with --relink. Name the file. A kept battle remembers its captains.',
        );
      }
      const inFolder = command.getOptionValueSource('dir') === 'cli';
      const database = inFolder ? undefined : (flags.database ?? cli.io.env.ENFILADE_DATABASE);
      // No other command waits for the server's libraries to load.
      const { serveBattles } = await import('../serving/serving.ts');
      await serveBattles(cli, file, { ...flags, database });
    });
