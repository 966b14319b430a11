import { borrowerOf, playerOf, vesselsShown } from 'enfilade/combat';
import type { Battle, Live, Sender, Simulator, Trial, View } from 'enfilade/engine';

/** What orders can be listed for: a battle, a side's view of one, or a simulation of either. */
export type OrderSource<Rules> = Live<Rules> | Simulator | Trial;

/** What a sender sees, and how its orders are tried. */
export interface SenderContext {
  /** Absent for the referee. */
  readonly side: string | undefined;
  readonly player: string | undefined;
  readonly view: View;
  readonly simulator: Simulator;
  /** The ids of the ships that the sender may order. */
  readonly fleet: readonly string[];
  /** Whether a command waits, so that the sender may give no order. */
  readonly waits: boolean;
}

const isWhole = <Rules>(source: OrderSource<Rules>): source is Battle<Rules> =>
  'fork' in source && (source as Battle<Rules>).log.header.view === undefined;

function seatIn<Rules>(battle: Battle<Rules>, { side, player }: Sender): Live<Rules> {
  if (side !== undefined) return battle.side(side);
  return player === undefined ? battle : battle.player(player);
}

/** With no side or player, the sender is the one whose view this is, or else the referee. */
export function contextFor<Rules>(whole: OrderSource<Rules>, options: Sender): SenderContext {
  const source = isWhole(whole) ? seatIn(whole, options) : whole;
  const simulator = 'simulator' in source ? source.simulator() : source;
  const view = simulator.view(options.side, options.player);
  const { sender: side, player } = view;
  const waits = side !== undefined && 'waiting' in source && source.waiting() !== undefined;
  const own = vesselsShown(view).filter((ship) =>
    player === undefined
      ? ship.side === (side ?? ship.side)
      : playerOf(ship) === player || borrowerOf(view, ship) === player,
  );
  return { side, player, view, simulator, fleet: own.map(({ id }) => id), waits };
}
