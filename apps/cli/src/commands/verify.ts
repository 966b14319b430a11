import { Command } from 'commander';
import { counted } from 'enfilade/combat';
import { openReplay, verify } from 'enfilade/engine';
import { departure, type Log } from 'enfilade/event-log';
import { showMistake } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { asComplaint, Complaint, EXIT_NO } from '../complaint.ts';
import { additionsTo, type Additions } from '../files/additions.ts';
import { openLog, type SavedLog } from '../files/logs.ts';
import { firstNotFrom } from '../files/sender.ts';
import { seatNamed } from '../files/sides.ts';
import { filledIn } from '../options.ts';

function howItDeparts(earlier: Log, later: Log, command: number): string {
  const [was, is] = [earlier, later].map(({ header: { view } }) =>
    view === undefined ? 'a full log' : `the view of side ${view}`,
  );
  if (was !== is)
    return `it is ${is}, and that is ${was}. "enfilade export" makes a view to compare`;
  if (command === 0) return 'its header differs, so it has other ships, rules or dice';
  return command > later.length
    ? `it ends before command ${command}`
    : `command ${command} differs`;
}

/** How the later log fails to go on from the earlier, if it does. */
function departureOf(
  earlier: SavedLog,
  { log }: SavedLog,
): { command: number; message: string } | undefined {
  const command = departure(earlier.log, log);
  if (command === undefined) return undefined;
  const how = howItDeparts(earlier.log, log, command);
  return { command, message: `This log does not extend ${earlier.file}: ${how}.` };
}

function differ(
  cli: Cli,
  { file, log }: SavedLog,
  difference: { command: number; message: string },
  additions?: Additions,
): Promise<void> {
  const { command, message } = difference;
  const line = log.lineNumber(Math.min(command, log.length));
  const [first = '', ...more] = message.split('\n');
  cli.exitCode = EXIT_NO;
  return cli.conclude(
    { status: 'differs', ...difference, line, ...additions?.fields },
    showMistake({ file, line, message: first }),
    ...more,
    ...(additions?.sentences ?? []),
  );
}

export const verifyLog: Subcommand = (cli) =>
  new Command('verify')
    .description('run the rules again over a log, and name the first difference')
    .argument('<log>', 'a saved battle')
    .option('--extends <earlier>', 'check too that it only adds to that log')
    .option(
      '--sender <name>',
      "with --extends: and only that side's or player's orders and answers",
      filledIn,
    )
    .action(async (file: string, flags: { extends?: string; sender?: string }) => {
      const { sender } = flags;
      if (sender !== undefined && flags.extends === undefined) {
        throw new Complaint(
          '--sender checks what a log adds. Give --extends with the log that you sent.',
        );
      }
      const rules = await cli.rules();
      const saved = await openLog(cli, file, { whole: true });
      const earlier =
        flags.extends === undefined
          ? undefined
          : await openLog(cli, flags.extends, { whole: true });
      const departed = earlier && departureOf(earlier, saved);
      if (departed) return differ(cli, saved, departed);

      const { additions, notFromSender } = await saved.namingFile(() => {
        if (!earlier) return {};
        const [replay, { length }] = [openReplay(saved.log, { rules }), earlier.log];
        const seat = sender === undefined ? undefined : seatNamed(replay, sender, '--sender');
        return {
          additions: additionsTo(earlier.file, length, replay),
          notFromSender: seat && firstNotFrom(replay, length, seat),
        };
      });
      if (notFromSender) return differ(cli, saved, notFromSender, additions);

      const { fields, sentences = [] } = additions ?? {};
      // A view cannot be run again, yet its holder still wants to know that it only grew.
      if (earlier && saved.log.header.view !== undefined) {
        const commands = saved.log.length;
        return cli.conclude(
          { status: 'extends', commands, ...fields },
          `${file} is a side's view, so only the referee can check it against the rules.`,
          ...sentences,
        );
      }
      // Nor can a log whose plugins are absent.
      const verdict = await saved
        .runningRules(cli, () => verify(saved.log, { rules }))
        .catch((error: unknown) => {
          throw asComplaint(error)?.adding(...sentences) ?? error;
        });
      if (verdict.status === 'differs') return differ(cli, saved, verdict, additions);
      const { commands, events } = verdict;
      return cli.conclude(
        { ...verdict, ...fields },
        `${file} is verified: the rules give the same ${counted(events, 'event')} for its ${counted(commands, 'command')}.`,
        ...sentences,
      );
    });
