/** The version of the file format that this release writes. */
export const FORMAT = 2;

/** Plain data, as JSON can hold it. */
export type Data = Readonly<Record<string, unknown>>;

/** A rule module as a log names it. */
export interface RuleRecord {
  readonly id: string;
  readonly version: string;
  /** Absent for the built-in modules that release 0.2.0 had, and in all that it logged. */
  readonly origin?: 'plugin' | 'built-in';
  readonly options: Data;
  /** The parts of its options that name units which some side cannot see. Absent in a view. */
  readonly secrets?: readonly OptionSecret[];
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
  /** The choices that are put to the players. The rest take their defaults. */
  readonly ask?: readonly string[];
}

/** A part of the setup, or of an event's payload, that only one side may see. */
export interface SecretPart {
  readonly side: string;
  readonly path: readonly (string | number)[];
  /** The words that other sides have in its place. Without any, it is left out. */
  readonly instead?: string;
}

/** A part of a module's options that other sides see only once they have met a unit. */
export interface OptionSecret extends SecretPart {
  readonly unit: string;
  /** It is an item of a list that may not be empty, and so is left out with its last item. */
  readonly withList?: boolean;
}

/** The first line of a log. */
export interface Header extends Terms {
  readonly title?: string;
  /** The side whose view this is. Absent in the full log. */
  readonly view?: string;
  readonly setup: Data;
  readonly secrets?: readonly SecretPart[];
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
  /** The parts of its payload that name hidden units. Absent in a view. */
  readonly secrets?: readonly SecretPart[];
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
  /** Set when it decided no event, so that `event` is only the one that it answered. */
  readonly unclaimed?: true;
}

/** One of the things that a side may choose. */
export type Option = string | number;

/** A choice that was answered. One that took its default is not logged. */
export interface LoggedChoice extends Pick<LoggedRoll, 'by' | 'purpose' | 'event' | 'unclaimed'> {
  /** The side whose choice it was. */
  readonly side: string;
  /** Absent in another side's view. */
  readonly options?: readonly Option[];
  readonly answer: Option;
}

/** An order, and who sent it. */
export interface SentOrder {
  readonly order: string;
  readonly data: Data;
  /** The side that sent it. Absent for the referee. */
  readonly side?: string;
  /** The player of that side who sent it. Another side sees this only if an event names them too. */
  readonly player?: string;
  /** The sender's own words on it, such as a captain's reason. No other side sees them. */
  readonly note?: string;
}

/** What has followed from an order. */
export interface Effects {
  /** The only side that may see any of it, until a later command unseals it. */
  readonly sealedTo?: string;
  /** The only side that may ever see the order. Each event says who may see it. */
  readonly secretTo?: string;
  /** The parts of the order's `data` that only one side may ever see. Absent in a view. */
  readonly secrets?: readonly SecretPart[];
  readonly unseals?: true;
  readonly events: readonly LoggedEvent[];
  readonly choices?: readonly LoggedChoice[];
  readonly rolls: readonly LoggedRoll[];
}

/** A line that a request caused may hold the request's key, so that a repeat can be told. */
export interface Keyed {
  readonly key?: string;
}

/** An order that was carried out, with all that followed from it. */
export interface Command extends SentOrder, Effects, Keyed {
  readonly kind: 'command';
  readonly n: number;
}

/** An order with all that came with it, as a command that waits must be run again. */
export interface Dispatch extends SentOrder {
  readonly rolls?: Readonly<Record<string, readonly number[]>>;
  readonly choices?: Readonly<Record<string, readonly Option[]>>;
  readonly table?: DiceRecord['table'];
  readonly ask?: readonly string[];
}

/** A roll that must be thrown at the table. */
export interface RollRequest {
  readonly by: string;
  readonly purpose: string;
  readonly dice: string;
  readonly min: number;
  readonly max: number;
  /** What it is for, in words. */
  readonly label: string;
}

/** A choice that is put to a side. */
export interface ChoiceRequest {
  readonly by: string;
  readonly purpose: string;
  readonly options: readonly Option[];
  readonly default: Option;
  /** What is being chosen, in words. */
  readonly label: string;
}

/** What a command waits for. In the view of a side that is not asked, it has only its `side`. */
export interface Asked {
  /** The side that must answer. Absent where only the referee can. */
  readonly side?: string;
  /** Those of its players who may answer for it. Absent where any may. */
  readonly players?: readonly string[];
  readonly roll?: RollRequest;
  readonly choice?: ChoiceRequest;
}

/** A command stops for an answer. The line holds only what has happened since its last question. */
export interface Question extends Effects, Keyed {
  readonly kind: 'question';
  readonly n: number;
  /** The order, on its first question. */
  readonly opens?: Dispatch;
  readonly asks: Asked;
}

/** An answer to the question that waits. The next question, or the whole command, follows it. */
export interface Answer extends Keyed {
  readonly kind: 'answer';
  readonly n: number;
  readonly value: Option;
  /** The side that gave it. Absent for the referee. */
  readonly side?: string;
  /** The player of that side who gave it. */
  readonly player?: string;
  /** The referee gave it because the time of whoever was asked had run out. */
  readonly late?: true;
}

/**
 * The referee cancels the command that waits, or takes back its last answer. `resume` is only in
 * views, where it ends the wait for a command that is hidden.
 */
export interface Recall {
  readonly kind: 'cancel' | 'take-back' | 'resume';
  readonly n: number;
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
  /** Whether it only gives a fresh seed, after an undo. No view has such a line. */
  readonly reseeds?: true | undefined;
}

/** A line after the header. Entries are numbered from 1. */
export type Entry = Command | Reversal | Amendment | Question | Answer | Recall;
