import type { RemoteBattle, RemoteOutcome } from 'enfilade/client';
import { parseDice, seededDice, freshSeed } from 'enfilade/engine';
import type { Battle, Data, Failure, Live, Option, RollRequest, SideView } from 'enfilade/engine';
import { ownQuestion } from './own-seat.ts';
import type { Drafts } from './drafts.ts';

export interface Order {
  readonly order: string;
  readonly data: Data;
}

type Power = 'undo' | 'redo' | 'cancel' | 'takeBack';

/** All that the forms need of a place at a battle, wherever that battle is kept. */
export interface PageSeat {
  /** The battle as this seat sees it. Its `sender` is absent for the referee and a spectator. */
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

/** Sends something to a battle, and gives the outcome if there is one. */
export type SeatRequest = () => RemoteOutcome | Promise<RemoteOutcome | void>;

/** What differs between a battle in this page and one on a server. */
interface SeatOptions extends Pick<PageSeat, 'drafts' | 'watches'> {
  /** Makes a request, and brings the page up to date. */
  readonly run: (request: SeatRequest) => Promise<Failure | undefined>;
  /** Hears why a power failed, since it has no form to say so. */
  readonly onFailure?: (failure: Failure | undefined) => void;
  readonly takeBack?: (() => void) | undefined;
}

export const failureIn = (outcome: RemoteOutcome | void): Failure | undefined =>
  outcome && !('events' in outcome) ? outcome : undefined;

/** A seat as it stands just now. Make it again when the battle has changed. */
export function seatAt(view: Battle | SideView | RemoteBattle, options: SeatOptions): PageSeat {
  const { drafts, watches, run, onFailure, takeBack } = options;
  const powers: PageSeat['powers'] = {};
  const offer = (power: Power, use: () => unknown): void => {
    powers[power] = () => run(async () => void (await use())).then(onFailure);
  };
  if (view.sender === undefined && 'undo' in view) {
    if (view.inForce().length) offer('undo', () => view.undo());
    if ('redo' in view && view.canRedo) offer('redo', () => view.redo());
    if (view.waiting()) offer('cancel', () => view.cancel());
  }
  if (takeBack) offer('takeBack', takeBack);
  return {
    view,
    drafts,
    watches,
    powers,
    send: ({ order, data }) => run(() => view.sendRaw(order, data)),
    answer: (value) => run(() => view.answer(value)),
  };
}

/** The page's throw of dice that were left to the table. */
export function throwFor({ by, purpose, dice }: RollRequest): number {
  const spec = parseDice(dice);
  if (!spec) throw new Error(`The page cannot roll ${dice}.`);
  return seededDice(freshSeed())({ dice: spec, by, purpose, nth: 0 });
}

/** Answers for as long as the same kind of question comes: with the page's dice, or the default. */
export async function answerTheRest(seat: PageSeat): Promise<Failure | undefined> {
  const rolls = seat.view.waiting()?.asks.roll !== undefined;
  for (;;) {
    const { roll, choice } = ownQuestion(seat.view) ?? {};
    const value = rolls ? roll && throwFor(roll) : choice?.default;
    if (value === undefined) return undefined;
    const failure = await seat.answer(value);
    if (failure) return failure;
  }
}
