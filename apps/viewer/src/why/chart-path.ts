import { byId, type PayloadOf, type Snapshot } from 'enfilade/engine';
import { cellsOf, chartOf, type Cell, type RowStruck } from 'enfilade/mechanics/damage-chart';
import { vesselsOf } from '../map/board.ts';

/** A cell of a row, and what one hit did there. */
export interface PathCell extends Cell {
  readonly fate: 'took' | 'passed' | 'unreached';
  /** What it took, in words. */
  readonly took: string;
}

/** A whole row of the chart, with the way that a hit went along it. */
export function pathAlong(state: Snapshot, struck: PayloadOf<typeof RowStruck>): PathCell[] {
  const { ship, row, path, losses } = struck;
  // Without its ruleset there is no vessel to ask about, and the path alone is known.
  const vessel = byId(vesselsOf(state), ship);
  const rest = (vessel && chartOf(state, vessel)[row]?.slice(path.length)) ?? [];
  return cellsOf([...path, ...rest]).map((cell) => {
    const took = losses
      .filter(({ column }) => column === cell.column)
      .map(
        ({ box, count, weapon }) =>
          weapon ?? (box === cell.name ? `−${count}` : `−${count} ${box}`),
      )
      .join(', ');
    return {
      ...cell,
      took,
      fate: took ? 'took' : cell.column < path.length ? 'passed' : 'unreached',
    };
  });
}
