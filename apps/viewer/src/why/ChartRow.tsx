import type { PayloadOf, Snapshot } from 'enfilade/engine';
import { columnLetter, type RowStruck } from 'enfilade/mechanics/damage-chart';
import type { ReactNode } from 'react';
import { pathAlong } from './chart-path.ts';

interface Props {
  readonly state: Snapshot;
  readonly struck: PayloadOf<typeof RowStruck>;
}

export function ChartRow({ state, struck }: Props): ReactNode {
  return (
    <figure className="chart-row">
      <figcaption>
        <b>Row {struck.row}</b> of the chart, {struck.how}
        <span className="hint">* scores once</span>
      </figcaption>
      <ol>
        {pathAlong(state, struck).map(({ column, name, once, fate, took }) => (
          <li key={column} className={fate}>
            <span className="letter">{columnLetter(column)}</span>
            <span className="name">
              {name}
              {once && '*'}
            </span>
            {took && <b>{took}</b>}
            {fate === 'passed' && <i>passed</i>}
          </li>
        ))}
      </ol>
    </figure>
  );
}
