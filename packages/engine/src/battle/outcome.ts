import type { Command, LoggedEvent } from 'enfilade/event-log';
import type { Rolls } from '../dice/roller.ts';
import type { Failure, RollRequest, Tracer } from '../resolve/failure.ts';

/** The order was carried out and logged. */
export interface Done {
  readonly status: 'done';
  readonly command: Command;
  readonly events: readonly LoggedEvent[];
}

/** The order is waiting for dice from the table. Nothing is logged yet. */
export interface NeedsRoll {
  readonly status: 'needs-roll';
  readonly roll: RollRequest;
  readonly message: string;
  /** What has happened so far. A side's view gives them only if all its dice are the table's. */
  readonly events: readonly LoggedEvent[];
  /** Sends the order again, with this total and those before it. */
  answer(total: number): Outcome;
}

/** What came of sending an order. Only `done` leaves a trace. */
export type Outcome = Done | NeedsRoll | Failure;

/** What a trial run gave. It leaves no trace either way. */
export type Foreseen<Result> = { readonly status: 'allowed'; readonly result: Result } | Failure;

/** What may go with an order. */
export interface SendOptions {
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
