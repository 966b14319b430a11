import { parseDice, seededDice, freshSeed } from 'enfilade/engine';
import type { Data, Failure, Live, Option, RollRequest } from 'enfilade/engine';
import type { Drafts } from './drafts.ts';

export interface Order {
  readonly order: string;
  readonly data: Data;
}

export type Power = 'undo' | 'redo' | 'cancel' | 'takeBack';

/** All that the forms need of a place at a battle, wherever that battle is kept. */
export interface Seat {
  /** The battle as this seat sees it. Its `sender` is the side, and is absent for the referee. */
  readonly view: Live;
  readonly drafts: Drafts;
  /** Why it can only watch, if it can. */
  readonly watches?: string | undefined;
  /** Gives why the order failed, if it did. Otherwise `view` has it by then. */
  send(order: Order): Promise<Failure | undefined>;
  /** Answers the roll or the choice that `view.waiting()` puts to this seat. */
  answer(value: Option): Promise<Failure | undefined>;
  /** What else it may do just now. */
  readonly powers: Partial<Record<Power, () => Promise<unknown>>>;
}

/** The page's throw of dice that were left to the table. */
export function throwFor({ by, purpose, dice }: RollRequest): number {
  const spec = parseDice(dice);
  if (!spec) throw new Error(`The page cannot roll ${dice}.`);
  return seededDice(freshSeed())({ dice: spec, by, purpose, nth: 0 });
}

/** Answers for as long as the same kind of question comes: with the page's dice, or the default. */
export async function answerTheRest(seat: Seat): Promise<Failure | undefined> {
  const rolls = seat.view.waiting()?.asks.roll !== undefined;
  for (;;) {
    const { roll, choice } = seat.view.waiting()?.asks ?? {};
    const value = rolls ? roll && throwFor(roll) : choice?.default;
    if (value === undefined) return undefined;
    const failure = await seat.answer(value);
    if (failure) return failure;
  }
}
