import { vesselOf } from 'enfilade/combat';
import type { PayloadOf, View } from 'enfilade/engine';
import { cellsOf, chartOf, type Cell, type RowStruck } from 'enfilade/mechanics/damage-chart';

/** A cell of a row, and what one hit did there. */
export interface PathCell extends Cell {
  readonly fate: 'took' | 'passed' | 'unreached';
  /** What it took, in words. */
  readonly took: string;
}

/** A whole row of the chart, with the way that a hit went along it. */
export function pathAlong(view: View, struck: PayloadOf<typeof RowStruck>): PathCell[] {
  const { ship, row, path, losses } = struck;
  const rest = chartOf(view, vesselOf(view, ship))[row]?.slice(path.length) ?? [];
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
