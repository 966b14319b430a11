import type { ChoiceRequest, Command, Data, LoggedEvent, Option } from 'enfilade/engine';
import type { Simulator, View, Waiting } from 'enfilade/engine';
import type { ListedOrder, ListOptions } from 'enfilade/orders';

/** An order that a side has given, and what it saw come of it. */
export interface GivenOrder {
  readonly order: string;
  readonly data: Data;
  readonly events: readonly LoggedEvent[];
}

/** All that a captain is given for one decision. It comes from its side's view alone. */
export interface Situation {
  readonly side: string;
  /** The player whose seat it has. Absent if it plays the whole side. */
  readonly player?: string | undefined;
  /** The battle as the side sees it. */
  readonly view: View;
  /** Plays on from that view, with any dice but the real ones. */
  readonly simulator: Simulator;
  /** The orders that its seat has given since the clock last moved. */
  readonly given: readonly GivenOrder[];
  /** Whether another seat could act first. If not, to wait is to be `ready`. */
  readonly mayWait: boolean;
  /** Whether that many ticks have passed since its seat gave any order but `ready`. */
  readonly isIdleFor: (ticks: number) => boolean;
  /** The orders open to its own ships, each accepted as it stands. `lend` and `unready` come only by name. */
  readonly orders: (options?: Omit<ListOptions, 'side' | 'player'>) => ListedOrder[];
  /** Whether it may use an order. Only a wrapper, as for `--forbid`, makes this false. */
  readonly allows: (order: string, data: Data) => boolean;
  /** The commands in force that its side has seen, the latest first. Its own have their notes. */
  readonly past: () => Iterable<Command>;
  /** The view's log as text, for a captain that studies the past. */
  readonly log: () => string;
  /** The next number from 0 up to 1. With any other chance, a seed would not give the same battle. */
  readonly random: () => number;
}

/** The order that a captain picks. Its `reason` is logged as the order's note. */
export interface PickedOrder {
  readonly order: string;
  readonly data?: Data | undefined;
  readonly reason?: string | undefined;
}

/** Lets another seat act first, as when that one holds the initiative. Nothing is logged. */
export interface Wait {
  readonly wait: true;
}

/** The answer to a choice that is put to a captain's side. */
export interface Answer {
  readonly answer: Option;
}

/** What a captain does next, as plain data. */
export type Decision = PickedOrder | Wait | Answer;

/** What `defineCaptain` takes. A captain keeps nothing from one decision to the next. */
export interface CaptainDefinition {
  readonly id: string;
  readonly about?: string;
  /** Picks the side's next order. It ends its part in a Round or an impulse with `ready`. */
  readonly order: (situation: Situation) => PickedOrder | Wait;
  /** Answers a choice, in the command that waits for it. Left out, the default is taken. */
  readonly choose?: (choice: ChoiceRequest, situation: Situation, waiting: Waiting) => Option;
}

/** A computer player. */
export interface Captain extends Required<CaptainDefinition> {
  readonly kind: 'captain';
}

/** Defines a captain, which a plugin can export. */
export function defineCaptain(definition: CaptainDefinition): Captain {
  const { id, about = '', order, choose = (choice) => choice.default } = definition;
  if (typeof id !== 'string' || !id || typeof order !== 'function') {
    throw new TypeError('A captain needs an "id", and a function "order" that picks its orders.');
  }
  return { kind: 'captain', id, about, order, choose };
}

/** Whether a value, such as a plugin's export, is a captain. */
export const isCaptain = (value: unknown): value is Captain =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'captain';
