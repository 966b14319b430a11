import type { Choices, Option, Rolls } from 'enfilade/engine';

/** How an order is sent, besides its rolls. */
export interface Script {
  /** Sends it as this side, which is held to what a side may send. */
  readonly side?: string | undefined;
  /** Sends it as this player, who is held to their own ships. */
  readonly player?: string | undefined;
  /** Answers that come with it, by purpose. */
  readonly choices?: Choices | undefined;
  /** Answers to the questions that it stops at, in turn, each given by the side that is asked. */
  readonly answers?: readonly Option[] | undefined;
}

/** An order, and the totals thrown for it at the table. */
export interface ScriptedOrder extends Script {
  readonly order: string;
  readonly data?: unknown;
  readonly rolls?: Rolls | undefined;
}
