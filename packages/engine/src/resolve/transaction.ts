import type { LoggedChoice, LoggedEvent, LoggedRoll, SecretPart, Option } from 'enfilade/event-log';
import type { Slices, WorkingSlices } from 'enfilade/reducer';
import type { DiceRoller } from '../dice/roller.ts';
import type { Tally } from '../dice/tally.ts';
import type { Module } from '../load/module.ts';
import type { Chooser } from '../questions/chooser.ts';
import type { Derived } from './derived.ts';
import type { Halt, Tracer } from './failure.ts';
import type { Subscription } from './subscription.ts';

/** A roll or a choice, which is tied to its event when that is logged. */
export interface Decision {
  event: number;
  unclaimed?: true;
}

/** What one command starts from. */
export interface Start {
  /** The transaction's own to change. */
  readonly slices: WorkingSlices;
  /** The number of the last event logged. */
  readonly lastEvent: number;
  readonly roller: DiceRoller;
  /** The transaction's own to count its rolls in. */
  readonly tally: Tally;
  /** Without one, every choice takes its default. */
  readonly chooser?: Chooser | undefined;
  /** The answers to its questions so far, in order. */
  readonly answers?: readonly Option[] | undefined;
  /** The side whose view the state is, if it is one. */
  readonly viewer?: string | undefined;
  /** Whether the slices' contents are another's, so that even a simulation may not change them. */
  readonly borrowed?: boolean;
  /** The slices that a trial shares with others, and must copy before it changes. */
  readonly shared?: Slices | undefined;
  /** What has been derived from these slices so far. It is told of each change that is made in place. */
  readonly derived?: Derived | undefined;
  readonly trace?: Tracer | undefined;
  /** Whether a log already holds the command, so that no forecast of its size may refuse it. */
  readonly saved?: boolean | undefined;
}

/** All that one command has done so far. Dropping it leaves no trace. */
export class Transaction {
  readonly events: LoggedEvent[] = [];
  /** For each event, the optional rule that brought it about, or else its emitter. */
  readonly authors: Module[] = [];
  readonly rolls: LoggedRoll[] = [];
  readonly choices: LoggedChoice[] = [];
  sealedTo: string | undefined;
  secretTo: string | undefined;
  /** The fields of the order that only one side may ever see. */
  readonly secrets: SecretPart[] = [];
  unseals = false;
  /** Whether the order itself is over, and its secrecy settled. */
  carriedOut = false;
  /** Set before anything is thrown, so that no `catch` in a rule can hide it. */
  halt: Halt | undefined;

  /** Decisions that the next event logged will claim. */
  loose: Decision[] | undefined;
  /** The event being reacted to. */
  trigger: LoggedEvent | undefined;
  /** The optional rule whose output is being resolved. */
  sponsor: Module | undefined;
  /** The rule whose replacement of a step has just given its result. */
  replacer: Module | undefined;
  /** The rule whose replacement of a step is running, and the module whose procedure it replaces. */
  standIn: readonly [rule: Module, provider: Module | undefined] | undefined;
  readonly subscriptions: Subscription[] = [];
  outputs = 0;
  /** How many of its answers it has used. */
  answered = 0;
  readonly #claimed: Decision[] = [];

  /** Decisions are tied to their events only if `logged`. `player` sent the order, if one did. */
  constructor(
    readonly order: string,
    readonly start: Start,
    private readonly logged = true,
    readonly player?: string,
  ) {}

  /** Notes a roll or a choice, for the next event to claim. */
  decided<Made extends Decision>(decision: Made): Made {
    if (this.logged) (this.loose ??= []).push(decision);
    return decision;
  }

  /** Ties the loose decisions to an event. */
  claim(event: number): void {
    if (!this.loose) return;
    for (const decision of this.loose) {
      decision.event = event;
      this.#claimed.push(decision);
    }
    this.loose = undefined;
  }

  /** Marks the decisions that no event came of, which no side is shown. */
  close(): void {
    if (this.#claimed.length === this.rolls.length + this.choices.length) return;
    const claimed = new Set(this.#claimed);
    const decisions: Decision[] = [...this.rolls, ...this.choices];
    for (const decision of decisions) if (!claimed.has(decision)) decision.unclaimed = true;
  }
}
