import { illustrate, Vessels, type DiagramStep } from 'enfilade/combat';
import { byId, type Hook, type PayloadOf, type View } from 'enfilade/engine';
import { cellsOf, columnLetter } from './chart.ts';
import { RowStruck } from './events.ts';
import { chartOf } from './tokens.ts';

/** A whole row of the chart, with the way that a hit went along it. */
function stepsAlong(view: View, struck: PayloadOf<typeof RowStruck>): DiagramStep[] {
  const { ship, row, path, losses } = struck;
  const vessel = byId(view.read(Vessels), ship);
  const rest = (vessel && chartOf(view, vessel)[row]?.slice(path.length)) ?? [];
  return cellsOf([...path, ...rest]).map(({ column, name, once }) => {
    const result = losses
      .filter((loss) => loss.column === column)
      .map(({ box, count, weapon }) => weapon ?? (box === name ? `−${count}` : `−${count} ${box}`))
      .join(', ');
    const fate = result ? 'took' : column < path.length ? 'passed' : 'unreached';
    return { mark: columnLetter(column), name: once ? `${name}*` : name, fate, result };
  });
}

/** An explanation shows the row that a hit went along. */
export const presentation: Hook = illustrate(RowStruck, (struck, view) => [
  {
    kind: 'steps',
    title: `Row ${struck.row} of the chart, ${struck.how}`,
    hint: '* scores once',
    steps: stepsAlong(view, struck),
  },
]);
