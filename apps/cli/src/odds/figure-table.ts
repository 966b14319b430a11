import type { Chance, Mean } from 'enfilade/odds';
import { showDecimal, showPercent } from 'enfilade/scenario';
import { showGrid } from '../terminal/columns.ts';
import type { Screen } from '../terminal/screen.ts';

type Figure = Chance | Mean;

/** The figures of one plan, or their difference. */
export interface Column<Figures> {
  readonly name: string;
  readonly figures: Figures | undefined;
  /** Whether it is a difference. */
  readonly signed?: boolean;
  /** Whether its intervals follow it. */
  readonly bounded: boolean;
}

/** A plan has a letter only in a comparison. */
export const letterOf = (at: number, plans: number): string => (plans > 1 ? 'AB'.charAt(at) : '');

/** A column for each plan. In a comparison, only the difference shows its intervals. */
export function columnsFor<Figures>(
  plans: readonly (Figures | undefined)[],
  difference: Figures | undefined,
  sampled: boolean,
): Column<Figures>[] {
  const bounded = sampled && plans.length === 1;
  const columns = plans.map((figures, at) => ({
    name: letterOf(at, plans.length),
    figures,
    bounded,
  }));
  if (!difference) return columns;
  return [...columns, { name: 'A − B', figures: difference, signed: true, bounded: sampled }];
}

export type Row<Figures> = readonly [label: string, pick: (figures: Figures) => Figure | undefined];

export const own = <Value>(
  record: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined => (record && Object.hasOwn(record, name) ? record[name] : undefined);

function cellsOf(
  { signed = false, bounded }: Column<unknown>,
  figure: Figure | undefined,
): string[] {
  if (!figure) return bounded ? ['', ''] : [''];
  const [format, value] = 'p' in figure ? [showPercent, figure.p] : [showDecimal, figure.mean];
  const show = (each: number): string => format(each, { signed });
  return [show(value), ...(bounded ? [`${show(figure.low)} to ${show(figure.high)}`] : [])];
}

/** Chances and means, in a column for each plan. */
export function showTable<Figures>(
  screen: Screen,
  columns: readonly Column<Figures>[],
  wanted: readonly Row<Figures>[],
): string[] {
  const head = [
    '',
    ...columns.flatMap(({ name, bounded }) => (bounded ? [name, '95% interval'] : name)),
  ];
  const body = wanted.map(([label, figureOf]) => [
    label,
    ...columns.flatMap((column) => cellsOf(column, column.figures && figureOf(column.figures))),
  ]);
  return showGrid(screen, head, body);
}
