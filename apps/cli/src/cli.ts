import type { Readable } from 'node:stream';
import type { Command } from 'commander';
import type { AnyRule } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import { builtInRules } from 'enfilade/scenario';
import { findPlugins, type PluginSource } from './files/plugin-sources.ts';
import { loadPlugins, type Plugin } from './files/plugins.ts';
import { Screen, type OutputStream } from './terminal/screen.ts';

/** A stream to read, which may be a terminal. */
export type InputStream = Readable & { readonly isTTY?: boolean };

/** The parts of a process that the command line uses. */
export interface ProcessIo {
  readonly stdin: InputStream;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
  readonly env: NodeJS.ProcessEnv;
  /** Emits signals, such as SIGINT for Ctrl-C. */
  readonly signals?: Pick<NodeJS.EventEmitter, 'on' | 'off'>;
  /** Opens the terminal's keyboard, for when standard input carries a file. */
  readonly openKeyboard?: () => InputStream | undefined;
}

/** One command of the program. List it in `commands/index.ts`. */
export type Subcommand = (cli: Cli) => Command;

/** The streams, options and plugins of one call, which every command is given. */
export class Cli {
  readonly out: Screen;
  readonly err: Screen;
  /** What was given to `--plugin`, as it was typed. */
  readonly pluginOptions: string[] = [];
  /** The files that this call has read, none of which it may overwrite. */
  readonly inputs: string[] = [];
  /** What it has read from standard input or a pipe, whose source it may not overwrite either. */
  readonly piped: Uint8Array[] = [];
  exitCode = 0;
  #sources: PluginSource[] | undefined;
  #plugins: Promise<Plugin[]> | undefined;

  constructor(
    readonly io: ProcessIo,
    readonly json: boolean,
  ) {
    this.out = new Screen(io.stdout, io.env);
    this.err = new Screen(io.stderr, io.env);
  }

  /** Where the plugins of `--plugin` and `ENFILADE_PLUGINS` are. */
  get pluginSources(): readonly PluginSource[] {
    if (!this.#sources) {
      this.#sources = findPlugins(this.pluginOptions, this.io.env);
      this.inputs.push(...this.pluginPaths);
    }
    return this.#sources;
  }

  /** Their files. */
  get pluginPaths(): string[] {
    return this.pluginSources.map(({ file }) => file);
  }

  /** The modules that they bring. */
  async plugins(): Promise<Plugin[]> {
    return (this.#plugins ??= loadPlugins(this.pluginSources));
  }

  /** Every module at hand, for a log to take those that played it. Of one id, the newest is last. */
  async rules(): Promise<AnyRule[]> {
    const homebrew = (await this.plugins()).map(({ rule }) => rule);
    const successors = ({ id, version }: AnyRule): number =>
      homebrew.filter(
        (other) =>
          other.id === id &&
          other.version !== version &&
          other.migrations?.some(({ from }) => from === version),
      ).length;
    return [...builtInRules, ...homebrew.toSorted((a, b) => successors(b) - successors(a))];
  }

  /** The modules that a new battle may have. A plugin replaces a built-in module of the same id. */
  async latestRules(): Promise<AnyRule[]> {
    const all = await this.rules();
    return all.filter((rule) => rule === all.findLast(({ id }) => id === rule.id));
  }

  warn(message: string): Promise<void> {
    const lead = this.err.colors.yellow('Warning: ');
    return this.err.print([this.err.hanging('', lead + tame(message), 2)]);
  }

  /** Has these signals call a listener, and not end the process. Gives the function that undoes it. */
  catchSignals(names: readonly NodeJS.Signals[], listener: () => void): () => void {
    for (const name of names) this.io.signals?.on(name, listener);
    return () => names.forEach((name) => this.io.signals?.off(name, listener));
  }

  /** Prints a command's result: the value under `--json`, or else the sentences. */
  conclude(value: unknown, ...sentences: readonly string[]): Promise<void> {
    return this.json ? this.out.json(value) : this.out.say(...sentences);
  }
}
