import type { ChoiceRequest, Command, LoggedEvent, Option, RollRequest } from 'enfilade/event-log';
import type { Rolls } from '../dice/roller.ts';
import type { Choices } from '../questions/chooser.ts';
import type { Failure, Tracer } from '../resolve/failure.ts';

/** The order was carried out and logged. */
export interface Done {
  readonly status: 'done';
  readonly command: Command;
  readonly events: readonly LoggedEvent[];
}

/** The order has stopped for an answer. That is in the log, so it survives a restart. */
interface Stopped {
  /** The side that must answer. Absent where only the referee can. */
  readonly side?: string | undefined;
  /** Those of its players who may answer for it. Absent where any may. */
  readonly players?: readonly string[];
  /** The question, in words. */
  readonly message: string;
  /** What has happened so far. */
  readonly events: readonly LoggedEvent[];
}

/** The order is waiting for dice from the table. */
export interface NeedsRoll extends Stopped {
  readonly status: 'needs-roll';
  readonly roll: RollRequest;
  /** Goes on with this total. */
  answer(total: number): Outcome;
}

/** The order is waiting for a side to choose. */
export interface NeedsChoice extends Stopped {
  readonly status: 'needs-choice';
  readonly choice: ChoiceRequest;
  /** Goes on with this option. */
  answer(option: Option): Outcome;
}

/** The order is waiting for somebody else. Only a side is ever told this. */
export interface NeedsOther extends Stopped {
  readonly status: 'waiting';
}

/** An order that waits for an answer. */
export type Pending = NeedsRoll | NeedsChoice | NeedsOther;

/** What came of sending an order, or an answer. A `Failure` leaves no trace. */
export type Outcome = Done | Pending | Failure;

/** What a trial run gave. It leaves no trace either way. */
export type Foreseen<Result> = { readonly status: 'allowed'; readonly result: Result } | Failure;

/** What may go with an answer. */
export interface AnswerOptions {
  /** Sends it as this player, who is held to their own ships. */
  readonly player?: string | undefined;
  /** Kept in the line that this causes, and in no view, so that a host can tell a repeat. */
  readonly key?: string | undefined;
}

/** What a side may send with an order. */
export interface SideOptions extends AnswerOptions {
  /** Answers to its choices, by purpose. They are used in order. A side gives only its own. */
  readonly choices?: Choices | undefined;
  /** Choices to put to the players in this order, besides the battle's own list. */
  readonly ask?: readonly string[] | undefined;
  /** The sender's own words on the order. They are logged, and no other side sees them. */
  readonly note?: string | undefined;
}

/** What the referee may send with an order. */
export interface SendOptions extends SideOptions {
  /** Sends it as this side, which is held to what a side may send. */
  readonly side?: string | undefined;
  /** Totals thrown at the table. They are used first, and none may be left over. */
  readonly rolls?: Rolls | undefined;
  /** Purposes to ask the table for in this order, in place of the battle's own list. */
  readonly table?: 'all' | readonly string[] | undefined;
  /** Called for each rule that is consulted. */
  readonly trace?: Tracer | undefined;
}

/** An order's fields may be left out when it needs none. */
export type OrderArguments<Input, Rest extends unknown[] = []> =
  Record<never, never> extends Input ? [data?: Input, ...rest: Rest] : [data: Input, ...rest: Rest];
