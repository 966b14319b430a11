import type { Captain } from 'enfilade/captains';
import type { AnyRule, Battle } from 'enfilade/engine';
import type { OddsOrder } from '../question.ts';

/** A battle for captains to finish, and any orders to play before they take over. */
export interface AutoPlan {
  readonly battle: Pick<Battle, 'log' | 'terms' | 'rulebook'>;
  readonly orders?: readonly OddsOrder[] | undefined;
}

/** Who plays, and how often. */
export interface AutoOddsOptions extends Pick<AutoPlan, 'orders'> {
  /** By side. The tactician plays any side that is left out. */
  readonly captains?: Readonly<Record<string, Captain>> | undefined;
  /** By default, about a minute's worth on two cores, reckoned from the work that the first take. */
  readonly trials?: number | undefined;
  /** By default the battle's own, or a fresh one. No trial shows the battle's real dice. */
  readonly seed?: string | number | undefined;
  /** The modules from which a battle with no last turn takes its ending. By default, the built-in ones. */
  readonly rules?: readonly AnyRule[] | undefined;
  /** Another battle to compare with, trial by trial on the same seed. */
  readonly vs?: AutoPlan | undefined;
}
