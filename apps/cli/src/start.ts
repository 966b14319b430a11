import { Console } from 'node:console';
import { tame } from 'enfilade/event-log';
import { EXIT_UNUSABLE, unexpected } from './complaint.ts';
import { runCli } from './program.ts';
import { openKeyboard } from './terminal/prompts.ts';

/** Runs the call that this process was started with. */
export async function start(): Promise<void> {
  // What a plugin logs must not end up in the JSON or the exported log on standard output.
  globalThis.console = new Console(process.stderr);

  // A plugin's promise or timer can fail after the engine has reported that plugin's fault, or at any later time.
  process.on('uncaughtException', (error) => {
    console.error(unexpected(error, process.env).lines.map(tame).join('\n'));
    process.exitCode = EXIT_UNUSABLE;
  });

  const exitCode = await runCli(process.argv.slice(2), {
    // Node opens standard input only when it is asked for.
    get stdin() {
      return process.stdin;
    },
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    signals: process,
    openKeyboard,
  });
  process.exitCode ??= exitCode;
}
