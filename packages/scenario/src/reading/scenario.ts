import type { AnyRule, Choices, Data, DiceOptions, Path, Rolls } from 'enfilade/engine';

/** A place in a user's file. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** One mistake in a file. The message gives the cause and the way out. */
export interface Mistake extends Place {
  readonly message: string;
}

/** An order from a file, ready for `battle.sendRaw(order, data, { side, player, rolls, choices })`. */
export interface ScenarioOrder {
  /** Its place in the file's list, from 1. */
  readonly number: number;
  readonly order: string;
  readonly data: Data;
  /** The side that sends it. Absent for the referee. */
  readonly side?: string;
  /** The player who sends it. They stand for their side too, if that is left out. */
  readonly player?: string;
  readonly rolls?: Rolls;
  readonly choices?: Choices;
  /** Where the order stands, or the part of it that an engine `Problem`'s path leads to. */
  locate(path?: Path): Place;
}

/** A scenario, checked and ready for `createBattle({ title, ...dice, ask, rules, ...setup })`. */
export interface Scenario {
  readonly title?: string;
  readonly dice: DiceOptions;
  /** The choices that are put to the players. */
  readonly ask?: readonly string[];
  /** With their options. */
  readonly rules: readonly AnyRule[];
  /** The ships, in full. */
  readonly setup: Data;
  readonly orders: readonly ScenarioOrder[];
}
