/** The version of the file format that this release writes. */
export const FORMAT = 2;

/** Plain data, as JSON can hold it. */
export type Data = Readonly<Record<string, unknown>>;

/** A rule module as a log names it. */
export interface RuleRecord {
  readonly id: string;
  readonly version: string;
  readonly options: Data;
}

/** Where a battle's rolls come from. */
export interface DiceRecord {
  readonly scheme: 'hmac-sha256-1' | 'alea-1' | 'unpredictable';
  /** Absent for unpredictable dice, and in a side's view. */
  readonly seed?: string;
  /** The purposes that are rolled at the table. */
  readonly table?: 'all' | readonly string[];
}

/** The rules and the dice in force. */
export interface Terms {
  readonly rules: readonly RuleRecord[];
  readonly dice: DiceRecord;
}

/** The first line of a log. */
export interface Header extends Terms {
  readonly title?: string;
  /** The side whose view this is. Absent in the full log. */
  readonly view?: string;
  readonly setup: Data;
}

/** One fact. Events are numbered from 1 through the whole log. */
export interface LoggedEvent<Payload = Data> {
  readonly n: number;
  readonly type: string;
  /** The module that emitted it. */
  readonly by: string;
  /** The events that led to it. None: it follows from the order itself. */
  readonly causes: readonly number[];
  /** The only side that may see it. */
  readonly secretTo?: string;
  readonly data: Payload;
}

/** One throw of the dice. */
export interface LoggedRoll {
  readonly by: string;
  readonly purpose: string;
  readonly dice: string;
  readonly total: number;
  /** The event that it decided or answered, or 0 for the order itself. */
  readonly event: number;
  /** Absent when the seed supplied it. */
  readonly from?: 'table' | 'chance';
}

/** An order that was carried out, with all that followed from it. */
export interface Command {
  readonly kind: 'command';
  readonly n: number;
  readonly order: string;
  readonly data: Data;
  /** The side that sent it. Absent for the referee. */
  readonly side?: string;
  /** The only side that may see it, until a later command unseals it. */
  readonly sealedTo?: string;
  readonly unseals?: true;
  readonly events: readonly LoggedEvent[];
  readonly rolls: readonly LoggedRoll[];
}

/** Takes an earlier command out of force, or puts it back. */
export interface Reversal {
  readonly kind: 'undo' | 'redo';
  readonly n: number;
  readonly command: number;
}

/** Other rules or dice from here on. */
export interface Amendment extends Terms {
  readonly kind: 'amendment';
  readonly n: number;
  /** The format of the lines from here on, if it rises. */
  readonly enfilade?: number;
}

/** A line after the header. Entries are numbered from 1. */
export type Entry = Command | Reversal | Amendment;
