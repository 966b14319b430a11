import type { Vessel } from 'enfilade/combat';
import type { DraftKey } from './drafts.ts';
import type { OrderKind } from './kinds.ts';
import type { PageSeat } from './seat.ts';
import type { FormOrder } from './too-late.ts';

/** What the orders panel shows. What the player has filled in is in the seat's drafts. */
export interface PanelState {
  /** The seat that it is for. Another seat starts afresh. */
  readonly owner: string;
  readonly ship: string | undefined;
  readonly order: string;
  readonly target: string | undefined;
  /** The order that was due when this was last shown, so that each comes up once. */
  readonly due?: { readonly order: string; readonly turn: number | undefined } | undefined;
  /** Why the order last sent failed, though its form had found nothing wrong. */
  readonly trouble?: string | undefined;
  /** The order that a warning holds back. */
  readonly warned?: FormOrder | undefined;
}

/** The kinds of order and the ships that a seat has, and the one of each that is selected. */
export interface Selection {
  readonly seat: PageSeat;
  readonly kinds: readonly OrderKind[];
  readonly kind: OrderKind;
  readonly fleet: readonly Vessel[];
  readonly vessel: Vessel | undefined;
  readonly panel: PanelState;
  /** Changes the panel, and clears any trouble or warning that `changes` does not give. */
  update(changes?: Partial<PanelState>): void;
  selectShip(id: string | undefined): void;
}

/** The form for a kind of order and the selected ship. */
export const formKey = ({ id, hasShip }: OrderKind, vessel: Vessel | undefined): DraftKey => ({
  order: id,
  ship: hasShip ? vessel?.id : undefined,
});
