import { Command } from 'commander';
import { counted } from 'enfilade/combat';
import { verify } from 'enfilade/engine';
import { departure, type Log } from 'enfilade/event-log';
import { showMistake } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { asComplaint, Complaint, EXIT_NO } from '../complaint.ts';
import { additionsTo, type Additions } from '../files/additions.ts';
import { openLog, type SavedLog } from '../files/logs.ts';
import { firstNotFrom } from '../files/sender.ts';
import { seatTyped } from '../files/sides.ts';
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
      const saved = await openLog(cli, file, { whole: true });
      let additions: Additions | undefined;
      if (flags.extends !== undefined) {
        const earlier = await openLog(cli, flags.extends, { whole: true });
        const command = departure(earlier.log, saved.log);
        if (command !== undefined) {
          const how = howItDeparts(earlier.log, saved.log, command);
          const message = `This log does not extend ${earlier.file}: ${how}.`;
          return differ(cli, saved, { command, message });
        }
        const [replay, { length }] = [await saved.open(), earlier.log];
        additions = await saved.namingFile(() => additionsTo(earlier.file, length, replay));
        const stray = await saved.namingFile(
          () => sender && firstNotFrom(replay, length, seatTyped(replay, sender, 'sender')),
        );
        if (stray) return differ(cli, saved, stray, additions);
      }

      const { fields, sentences = [] } = additions ?? {};
      // A view cannot be run again, yet its holder still wants to know that it only grew.
      if (additions && saved.log.header.view !== undefined) {
        const commands = saved.log.length;
        return cli.conclude(
          { status: 'extends', commands, ...fields },
          `${file} is a side's view, so only the referee can check it against the rules.`,
          ...sentences,
        );
      }
      // If absent plugins stop this, what the log adds is still told.
      const verdict = await saved
        .runningRules(() => verify(saved.log, { rules: saved.rules }))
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
