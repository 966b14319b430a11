import { Command, CommanderError } from 'commander';
import { suggest } from 'enfilade/engine';
import { Cli, type ProcessIo, type Subcommand } from './cli.ts';
import { commandsFor } from './commands/index.ts';
import { asComplaint, Complaint, EXIT_UNUSABLE, unexpected } from './complaint.ts';
import { manifest } from './files/installation.ts';
import { filledIn } from './options.ts';
import { withBareOptions } from './playing/options.ts';

/** What commander would have printed, and the command that it was reading. */
interface Usage {
  text: string;
  command: Command | undefined;
}

function programFor(cli: Cli, commands: readonly Subcommand[], usage: Usage): Command {
  const width = (): number => Math.min(cli.out.width, 100);
  const keep = (text: string): void => void (usage.text += text);
  const program = new Command('enfilade')
    .description('Plays, tells and checks tabletop starship battles.')
    .version(manifest.version)
    .option('--json', 'print one JSON value on standard output, and nothing else')
    .option(
      '--plugin <name>',
      'load a plugin: a file, a folder or a package (repeatable)',
      (name) => {
        cli.inputs.push(filledIn(name));
        return cli.pluginOptions.push(name);
      },
    )
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: keep,
      writeErr: keep,
      getOutHelpWidth: width,
      getErrHelpWidth: width,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .hook('preSubcommand', (_, command) => void (usage.command = command));
  for (const command of commands) program.addCommand(command(cli).copyInheritedSettings(program));
  return program;
}

function misuse(program: Command, { text, command }: Usage, error: CommanderError): Complaint {
  if (error.code === 'commander.help') return new Complaint(text.trimEnd().split('\n'));
  if (error.code === 'commander.unknownCommand') {
    const [name = ''] = program.args;
    const known = program.commands.map((each) => each.name());
    return new Complaint(`There is no command "${name}". ${suggest(name, known)}`);
  }
  const cause = error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
  const call = command ? `enfilade ${command.name()}` : 'enfilade';
  return new Complaint([
    cause.replace('\n(', ' (').replace(/[^.)]$/, '$&.'),
    `Usage: ${call} ${(command ?? program).usage()}. "${call} --help" says more.`,
  ]);
}

async function dispatch(cli: Cli, argv: readonly string[]): Promise<void> {
  const usage: Usage = { text: '', command: undefined };
  const program = programFor(cli, await commandsFor(argv[0]), usage);
  try {
    await program.parseAsync(withBareOptions(argv), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw misuse(program, usage, error);
    const text = usage.text.trimEnd();
    await (cli.json ? cli.out.json({ text }) : cli.out.print([text]));
  }
}

async function complain({ out, err, json }: Cli, complaint: Complaint): Promise<void> {
  const { lines, fields, message } = complaint;
  await err.print(lines.map((line) => err.paragraph(line, '', 2)));
  if (json) await out.json({ error: { ...fields, message: fields.message ?? message } });
}

/** Runs one call of the command line, and gives its exit code. */
export async function runCli(argv: readonly string[], io: ProcessIo): Promise<number> {
  // A call that commander cannot parse must answer in JSON too.
  const flags = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  const cli = new Cli(io, flags.includes('--json'));
  try {
    await dispatch(cli, argv);
  } catch (error) {
    const complaint = asComplaint(error) ?? unexpected(error, io.env);
    await complain(cli, complaint);
    cli.exitCode = complaint.exitCode;
  }
  // A reader that has seen enough, as `head` does, is no failure.
  const { failure } = cli.out;
  if (!failure || failure.code === 'EPIPE') return cli.exitCode;
  await cli.err.say(`Standard output could not be written: ${failure.message}.`);
  return EXIT_UNUSABLE;
}
