import type { Pose } from 'enfilade/combat';
import type { LineOfFire } from './action.ts';

/** What the map shows of something that is not yet done. */
export interface Intent {
  readonly lines?: readonly LineOfFire[] | undefined;
  /** A ship where a move would leave it. */
  readonly ghost?: (Pose & { readonly id: string }) | undefined;
  /** Weapons whose reach to draw. */
  readonly reach?: { readonly ship: string; readonly weapons: readonly string[] } | undefined;
}
