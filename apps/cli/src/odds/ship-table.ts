import { tame } from 'enfilade/event-log';
import type { Chance, Mean, ShipOdds } from 'enfilade/odds';
import { showDecimal, showPercent } from 'enfilade/scenario';
import { GAP, padEnd, padStart, widest } from '../terminal/columns.ts';
import type { Screen } from '../terminal/screen.ts';

type Figure = Chance | Mean;

/** A ship's figures under one plan, or their difference. */
export interface Column {
  readonly name: string;
  readonly ship: ShipOdds<Mean> | undefined;
  /** Whether it is a difference. */
  readonly signed?: boolean;
  /** Whether its intervals follow it. */
  readonly bounded: boolean;
}

type Row = readonly [label: string, figureOf: (ship: ShipOdds<Mean>) => Figure | undefined];

const NO_LOSS: Mean = { mean: 0, low: 0, high: 0 };

export const own = <Value>(
  record: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined => (record && Object.hasOwn(record, name) ? record[name] : undefined);

function rowsFor(ships: readonly ShipOdds<Mean>[]): Row[] {
  const names = (field: 'conditions' | 'lost' | 'measuresLost'): string[] =>
    [...new Set(ships.flatMap((ship) => Object.keys(ship[field] ?? {})))].sort();
  const rows: Row[] = [
    ['destroyed', (ship) => ship.destroyed],
    ['immobile', (ship) => ship.immobile],
    ['uncontrolled', (ship) => ship.uncontrolled],
    ...names('conditions').map((name): Row => [name, (ship) => own(ship.conditions, name)]),
    ...names('measuresLost').map((name): Row => [
      `mean ${name} lost`,
      (ship) => own(ship.measuresLost, name) ?? NO_LOSS,
    ]),
    ['mean hull left', (ship) => ship.hull],
    ['mean hull lost', (ship) => ship.hullLost],
    ['mean boxes lost', (ship) => ship.boxesLost],
    ...names('lost').map((name): Row => [
      GAP + name,
      ({ lost }) => lost && (own(lost, name) ?? NO_LOSS),
    ]),
  ];
  return rows.filter(([, figureOf]) => ships.some(figureOf));
}

function cellsOf({ signed = false, bounded }: Column, figure: Figure | undefined): string[] {
  if (!figure) return bounded ? ['', ''] : [''];
  const [format, value] = 'p' in figure ? [showPercent, figure.p] : [showDecimal, figure.mean];
  const show = (each: number): string => format(each, { signed });
  return [show(value), ...(bounded ? [`${show(figure.low)} to ${show(figure.high)}`] : [])];
}

/** One ship's chances and means, in a column for each plan. */
export function showShipTable({ colors }: Screen, columns: readonly Column[]): string[] {
  const head = [
    '',
    ...columns.flatMap(({ name, bounded }) => (bounded ? [name, '95% interval'] : name)),
  ];
  const body = rowsFor(columns.flatMap(({ ship }) => ship ?? [])).map(([label, figureOf]) => [
    tame(label),
    ...columns.flatMap((column) => cellsOf(column, column.ship && figureOf(column.ship))),
  ]);
  const widths = head.map((name, at) => widest([name, ...body.map((row) => row[at] ?? '')]));
  const [top = '', ...rows] = [head, ...body].map((cells) =>
    cells
      .map((cell, at) => GAP + (at ? padStart : padEnd)(cell, widths[at] ?? 0))
      .join('')
      .trimEnd(),
  );
  return top ? [colors.dim(top), ...rows] : rows;
}
