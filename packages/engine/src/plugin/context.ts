import type { LoggedEvent, Option } from 'enfilade/event-log';
import type { Frozen } from './frozen.ts';
import type { Point, Reckoning } from './points.ts';
import type { Check, Query } from './queries.ts';
import type { StateRef } from './state.ts';

/** Where in an order, a setup or a list of rules something is. */
export type Path = readonly (string | number)[];

/** A module's reason for saying no. */
export interface Objection {
  readonly rule: string;
  readonly reason: string;
}

/** A battle at one moment. Asking it anything changes nothing. */
export interface View {
  /** The side whose order is being judged. Absent for the referee's, and outside any command. */
  readonly sender?: string | undefined;
  /** The player of that side who sent it, if one did. */
  readonly player?: string | undefined;
  /** The units that the order being judged is given to. */
  readonly ordered?: readonly string[] | undefined;
  /** The side whose view this is, which lacks the others' secrets. Absent for the whole battle. */
  readonly viewer?: string | undefined;
  /** A slice of state. Within a command, read it again after each `yield`. */
  readonly read: <Value>(state: StateRef<Value>) => Frozen<Value>;
  /** A query's result: its answers, combined as its owner says. */
  readonly get: <Input, Answer, Result>(
    query: Query<Input, Answer, Result>,
    input: NoInfer<Input>,
  ) => Result;
  /** Each module's own answer, in the order in which modules are loaded. */
  readonly ask: <Input, Answer>(query: Query<Input, Answer>, input: NoInfer<Input>) => Answer[];
  /** The first veto, if there is one. */
  readonly objection: <Subject>(
    check: Check<Subject>,
    subject: NoInfer<Subject>,
  ) => Objection | undefined;
  /** A base value with every module's modifiers. */
  readonly reckon: <Subject>(
    point: Point<Subject>,
    subject: NoInfer<Subject>,
    base: number,
  ) => Reckoning;
  /**
   * What `work` gives for a subject, such as a ship. It may be kept until the state changes, so
   * `work` must read only its arguments, and no caller may change the result.
   */
  readonly derive: <Subject, Result>(
    work: (view: View, subject: Subject) => Result,
    subject: NoInfer<Subject>,
  ) => Result;
}

/**
 * Who is asked for a roll or a choice: a side, or a unit, so that only its own player may answer.
 * Give the `order` that the unit is carrying out, and whoever may give it that order may too.
 */
export type Whom =
  string | { readonly id: string; readonly side: string; readonly order?: string | undefined };

/** Words for a player who is asked. Give a function, and they are made only then. */
export type Label = string | (() => string);

/** The only source of chance that a rule may use. */
export interface Dice {
  /**
   * The total of a roll such as `2d6` or `1d6+1`. Scenarios script rolls by `purpose`, and `label`
   * tells a player at the table what this one is for. There `whom` throws it, or else the order's sender.
   */
  readonly roll: (dice: string, purpose: string, label?: Label, whom?: Whom) => number;
  /**
   * What each die of a pool such as `4d6` shows, in the order thrown. `0d6` gives none. Each die is
   * one roll: a scenario scripts four numbers, and the table is asked for one at a time.
   */
  readonly pool: (dice: string, purpose: string, label?: Label, whom?: Whom) => number[];
}

/** What a rule may do while a command is resolved. */
export interface Context extends View {
  readonly dice: Dice;
  /**
   * Puts a choice to a side or a unit, and gives its answer. That is `usual` unless the battle asks about this
   * purpose, or the order came with the answer. `label` says what is chosen: "the box that is lost".
   */
  readonly choose: <Chosen extends Option>(
    whom: Whom,
    purpose: string,
    options: readonly Chosen[],
    usual: NoInfer<Chosen>,
    label?: Label,
  ) => Chosen;
  /** The events that this command has logged so far. */
  readonly soFar: () => readonly LoggedEvent[];
  /** How many of them `pace` goes by: none in a saved command, which is known to fit. @internal */
  readonly eventsToPace: () => number;
  /** Refuses the whole command. */
  readonly refuse: (reason: string) => never;
  /** Refuses the command if there are objections, in the name of the module loaded first. */
  readonly uphold: (objections: readonly (Objection | undefined)[]) => void;
  /** Drops the command because events have overtaken it: its target is gone, say. */
  readonly moot: (reason: string) => never;
  /** Drops the command because it is miswritten: it names a unit that does not exist, say. */
  readonly invalid: (message: string, path?: Path) => never;
  /** Fails the command over another module's mistake. The words go on from that module's id. */
  readonly fault: (rule: string, mistake: string) => never;
  /** Hides this command from every other side, until a command unseals it. */
  readonly seal: (side: string) => void;
  /** Hides this command, order and events, from every other side for good, or only these `fields` of the order. */
  readonly keepSecret: (side: string, fields?: readonly string[]) => void;
  /** Reveals every sealed command that is in force. */
  readonly unseal: () => void;
}
