import { openSync } from 'node:fs';
import { createInterface, type Interface } from 'node:readline';
import { ReadStream } from 'node:tty';
import { attempt } from '#internal/event-log';
import type { Cli, InputStream } from '../cli.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The keyboard of this process's terminal, whatever standard input is. Nothing if it has none. */
export function openKeyboard(): InputStream | undefined {
  const device = process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty';
  return attempt(() => new ReadStream(openSync(device, 'r+')));
}

/** Puts questions on standard error. Ctrl-C ends the answers and not the process, so work is saved. */
export class Prompts {
  /** Whether the user or the system has asked this process to stop. */
  interrupted = false;
  #reading: { readonly reader: Interface; readonly lines: AsyncIterator<string> } | undefined;
  #ended = false;
  #releaseSignals: (() => void) | undefined;

  constructor(
    private readonly cli: Cli,
    private readonly input: InputStream,
  ) {}

  /** The answer, or nothing if there will be no more. */
  async ask(prompt: string): Promise<string | undefined> {
    const { reader, lines } = (this.#reading ??= this.#start());
    reader.setPrompt(prompt);
    // Piped input can end while answers are still waiting their turn.
    if (this.#ended) this.cli.io.stderr.write(prompt);
    else reader.prompt();
    // A terminal that is closed fails the read.
    const answer = await lines.next().then(
      ({ done, value }) => (done ? undefined : value.trim()),
      () => undefined,
    );
    // Only a terminal echoes, and the next line must not run on from the prompt.
    if (answer === undefined || !this.input.isTTY) {
      await this.cli.err.say(answer?.slice(0, 20) ?? '');
    }
    return answer;
  }

  /** Lets go of the input, and lets Ctrl-C end the process again. */
  close(): void {
    this.#reading?.reader.close();
    if (this.input !== this.cli.io.stdin) this.input.destroy();
    this.#releaseSignals?.();
  }

  readonly #interrupt = (): void => {
    this.interrupted = true;
    this.#reading?.reader.close();
  };

  #start(): { reader: Interface; lines: AsyncIterator<string> } {
    const { input } = this;
    const { stderr: output } = this.cli.io;
    const terminal = Boolean(input.isTTY && output.isTTY);
    const reader = createInterface({ input, output, terminal, crlfDelay: Infinity });
    reader.on('close', () => (this.#ended = true)).on('SIGINT', this.#interrupt);
    this.#releaseSignals = this.cli.catchSignals(STOP_SIGNALS, this.#interrupt);
    // Once its terminal is gone, readline cannot even put it back as it was.
    input.on('error', () => (this.interrupted = true));
    return { reader, lines: reader[Symbol.asyncIterator]() };
  }
}
