import type { LoggedEvent, LoggedRoll } from 'enfilade/event-log';
import type { WorkingSlices } from 'enfilade/reducer';
import type { DiceRoller } from '../dice/roller.ts';
import type { Tally } from '../dice/tally.ts';
import type { Module } from '../load/module.ts';
import type { Halt, Tracer } from './failure.ts';
import type { Subscription } from './subscription.ts';

/** A roll, which is tied to its event when that is logged. */
export type OpenRoll = { -readonly [Key in keyof LoggedRoll]: LoggedRoll[Key] };

/** What one command starts from. */
export interface Start {
  /** The transaction's own to change. */
  readonly slices: WorkingSlices;
  /** The number of the last event logged. */
  readonly lastEvent: number;
  readonly roller: DiceRoller;
  /** The transaction's own to count its rolls in. */
  readonly tally: Tally;
  readonly trace?: Tracer | undefined;
}

/** All that one command has done so far. Dropping it leaves no trace. */
export class Transaction {
  readonly events: LoggedEvent[] = [];
  readonly rolls: OpenRoll[] = [];
  sealedTo: string | undefined;
  unseals = false;
  /** Set before anything is thrown, so that no `catch` in a rule can hide it. */
  halt: Halt | undefined;

  /** Rolls that the next event logged will claim. */
  loose: OpenRoll[] | undefined;
  /** The event being reacted to. */
  trigger: LoggedEvent | undefined;
  /** The optional rule whose output is being resolved. */
  sponsor: Module | undefined;
  /** The rule whose replacement of a step has just given its result. */
  replacer: Module | undefined;
  readonly subscriptions: Subscription[] = [];
  outputs = 0;

  constructor(
    readonly order: string,
    readonly start: Start,
  ) {}
}
