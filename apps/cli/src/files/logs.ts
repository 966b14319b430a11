import { isLogError, openReplay, type AnyRule, type Replay, type Sender } from 'enfilade/engine';
import { salvageLog, type Flaw, type Log } from 'enfilade/event-log';
import { fileStore } from 'enfilade/event-log/node';
import { showMistake, tellMissing } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { asComplaint, complaintAt } from '../complaint.ts';
import { NO_SUCH_FILE } from './reading.ts';

/** The way out, for a log that lacks a plugin. */
export const LOADING_A_PLUGIN = '"--plugin NAME" loads a plugin: its package, folder or file.';

/** A view has no seed. With this in its place, what a side is told depends on its view alone. */
export const VIEW_SEED = 'stand-in';

const SCENARIO_NAME = /\.(ya?ml|json)$/i;

/** How much of a log a command needs. */
export interface PartNeeded {
  /** The last entry that is asked for, if the rest is not. */
  readonly upTo?: number | undefined;
  /** The option by which to ask only for what precedes damage. */
  readonly flag?: string;
  /** Whether even a half-written last line is an error. */
  readonly whole?: boolean;
}

/** A log file, up to its first damaged line. */
export class SavedLog {
  constructor(
    private readonly cli: Cli,
    /** Every module at hand. */
    readonly rules: readonly AnyRule[],
    readonly file: string,
    readonly log: Log,
    readonly flaw?: Flaw,
    /** Who reads it. The log holds no more than they may see. */
    readonly sender: Sender = {},
  ) {}

  /** Warns of a flaw that the command can do without, and throws at one that it cannot. */
  async checkDamage({ upTo = Infinity, flag, whole }: PartNeeded): Promise<void> {
    const { cli, file, log, flaw } = this;
    if (!flaw) return;
    const { kind, line, message } = flaw;
    if (!whole && (kind === 'torn' || upTo <= log.length)) {
      return cli.warn(showMistake({ file, line, message }));
    }
    const wayOut = flag
      ? `To use what is whole, give ${flag} ${log.length}.`
      : `To keep what is whole, run: enfilade fork LOG --at ${log.length} --log NEW`;
    throw complaintAt({ file, line }, message, wayOut);
  }

  /** Does something with the log, so that what is wrong with it is reported with its name. */
  async namingFile<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw asComplaint(error, this.file) ?? error;
    }
  }

  /** `namingFile`, for work that runs the rules, and so needs every plugin that the log names. */
  async runningRules<Result>(work: () => Result): Promise<Result> {
    const { missing } = await this.open();
    return this.namingFile(work).catch((error: unknown) => {
      const complaint = missing.length ? asComplaint(error) : undefined;
      throw complaint?.adding(LOADING_A_PLUGIN) ?? error;
    });
  }

  /** Opens it for reading, and says which of its plugins are absent. */
  async replay(): Promise<Replay> {
    const replay = await this.open();
    for (const missing of replay.missing) {
      const wayOut = missing.loaded === undefined ? ` ${LOADING_A_PLUGIN}` : '';
      await this.cli.warn(tellMissing(missing) + wayOut);
    }
    return replay;
  }

  /** Opens it for reading, with no word of absent plugins. */
  open(): Promise<Replay> {
    return this.namingFile(() => openReplay(this.log, { rules: this.rules }));
  }
}

/** Reads a log file. It stays as bytes, off the heap. */
export async function readSavedLog(cli: Cli, file: string): Promise<SavedLog> {
  const rules = await cli.rules();
  cli.inputs.push(file);
  const source = await fileStore(file).read();
  if (source === undefined) throw complaintAt({ file }, NO_SUCH_FILE);
  try {
    const { log, flaw } = salvageLog(source);
    return new SavedLog(cli, rules, file, log, flaw);
  } catch (error) {
    if (!isLogError(error)) throw error;
    const hint = SCENARIO_NAME.test(file)
      ? ['If it is a scenario, "enfilade run SCENARIO --log FILE" plays it and saves a log.']
      : [];
    throw complaintAt({ file, line: error.line }, error.message, ...hint);
  }
}

/** Reads a log file, of which the command needs this much. */
export async function openLog(cli: Cli, file: string, need: PartNeeded = {}): Promise<SavedLog> {
  const saved = await readSavedLog(cli, file);
  await saved.checkDamage(need);
  return saved;
}
