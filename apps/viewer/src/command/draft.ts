import type { OrderedAttack } from 'enfilade/combat';
import type { Facing } from 'enfilade/rulesets/impulse';
import type { LineOfFire } from '../map/action.ts';
import type { Piece } from '../map/board.ts';

/** What rules let a player add to an attack. */
export interface Manner {
  readonly aim?: number | undefined;
  readonly burst?: boolean | undefined;
  readonly mode?: string | undefined;
  readonly shield?: number | undefined;
}

export type Attack = OrderedAttack & Manner & { readonly weapons: readonly string[] };

/** What the player has chosen for the ship in hand. What is left out takes its default. */
export interface Choices extends Manner {
  /** Left out, all that can fire. */
  readonly weapons?: readonly string[] | undefined;
  /** These are as typed. */
  readonly heading?: string | undefined;
  readonly move?: string | undefined;
  readonly rating?: string | undefined;
  readonly to?: string | undefined;
  readonly ecm?: string | undefined;
  readonly eccm?: string | undefined;
  readonly facing?: Facing | undefined;
}

/** An order in the making. */
export interface Draft {
  readonly tab: 'fire' | 'move' | 'ecm';
  readonly target?: string | undefined;
  readonly choices: Choices;
  /** The attacks set aside for a salvo on the target. */
  readonly salvo: readonly Attack[];
}

export const BLANK: Draft = { tab: 'fire', choices: {}, salvo: [] };

/** What the map shows of a draft. */
export interface Intent {
  readonly lines: readonly LineOfFire[];
  /** The ship where its move would leave it. */
  readonly ghost?: Piece | undefined;
}
