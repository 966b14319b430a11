import { vesselsShown } from 'enfilade/combat';
import type { Battle, Live, Simulator, Trial, View } from 'enfilade/engine';

/** What orders can be listed for: a battle, a side's view of one, or a simulation of either. */
export type OrderSource<Rules> = Live<Rules> | Simulator | Trial;

/** Whose orders to list. */
export interface Sender {
  /** Left out, it is the side whose view this is, or else the referee. */
  readonly side?: string | undefined;
}

/** What a sender sees, and how its orders are tried. */
export interface SenderContext {
  /** Absent for the referee. */
  readonly side: string | undefined;
  readonly view: View;
  readonly simulator: Simulator;
  /** The ids of the ships that the sender may order. */
  readonly fleet: readonly string[];
  /** Whether a command waits, so that the sender may give no order. */
  readonly waits: boolean;
}

const isWhole = <Rules>(source: OrderSource<Rules>): source is Battle<Rules> =>
  'fork' in source && (source as Battle<Rules>).log.header.view === undefined;

export function contextFor<Rules>(whole: OrderSource<Rules>, options: Sender): SenderContext {
  const source = options.side !== undefined && isWhole(whole) ? whole.side(options.side) : whole;
  const simulator = 'simulator' in source ? source.simulator() : source;
  const view = simulator.view(options.side);
  const side = view.sender;
  const waits = side !== undefined && 'waiting' in source && source.waiting() !== undefined;
  const own = vesselsShown(view).filter((ship) => side === undefined || ship.side === side);
  return { side, view, simulator, fleet: own.map(({ id }) => id), waits };
}
