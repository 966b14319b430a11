import type { Captain } from 'enfilade/captains';
import type { AnyRule, Battle } from 'enfilade/engine';
import type { OddsOrder } from '../question.ts';

/** A battle for captains to finish, and any orders to play before they take over. */
export interface AutoPlan {
  readonly battle: Pick<Battle, 'log' | 'terms' | 'rulebook'>;
  readonly orders?: readonly OddsOrder[] | undefined;
}

/** By side, the orders and optional fields that its captain goes without, such as `salvo` and `fire.aim`. */
export type Forbid = Readonly<Record<string, readonly string[]>>;

/** One number of a battle that has not begun, and the values to play it at. */
export interface Vary {
  /** `ships.ID.FIELD` or `rules.ID.OPTION`, or deeper. An item of a list goes by its id, or its place from 0. */
  readonly path: string;
  readonly values: readonly number[];
}

/** Who plays, and how often. */
export interface AutoOddsOptions extends Pick<AutoPlan, 'orders'> {
  /** By side. The tactician plays any side that is left out. */
  readonly captains?: Readonly<Record<string, Captain>> | undefined;
  /** With `within`, the most. With neither, it plays until it is within 5 points or a budget of work is spent. */
  readonly trials?: number | undefined;
  /** Plays until each side's wins, or their difference, are known to this many points either way. */
  readonly within?: number | undefined;
  /** By default the battle's own, or a fresh one. No trial shows the battle's real dice. */
  readonly seed?: string | number | undefined;
  /** The modules from which a battle with no last turn takes its ending. By default, the built-in ones. */
  readonly rules?: readonly AnyRule[] | undefined;
  /** Another battle to compare with, trial by trial on the same seed. */
  readonly vs?: AutoPlan | undefined;
  /** Compares with the battle in which these are forbidden. It binds only `vs`, or else every battle of `vary`. */
  readonly forbid?: Forbid | undefined;
  /** Also plays the battle at each of these values. */
  readonly vary?: Vary | undefined;
}
