import type { Boxes } from 'enfilade/combat';
import { tame } from 'enfilade/event-log';
import type { ShipPanel, ShipSheet, ShipTable, Standing } from 'enfilade/scenario';
import { GAP, padEnd, showGrid, showPairs, widest } from './columns.ts';
import { showHeading } from './lines.ts';
import type { Screen } from './screen.ts';

const NUMBER = /^[−-]?[\d.]*$/;
const MOST_BOXES = 40;
const PAGE_WIDTH = 100;

/** For a screen too narrow for the table. */
function showList(screen: Screen, { columns, rows }: ShipTable): string[] {
  const pairs = rows.map(({ cells: [ship = '', ...facts] }) => {
    const said = facts.flatMap((text, at) => (text ? `${columns[at + 1]}\u00a0${text}` : []));
    return [ship, said.join(', ')] as const;
  });
  return showPairs(screen, pairs);
}

function showFleet(screen: Screen, table: ShipTable): string[] {
  const body = table.rows.map(({ cells }) => cells);
  const hasNumbers = (at: number): boolean =>
    at > 1 && body.every((cells) => NUMBER.test(cells[at] ?? ''));
  const lines = showGrid(screen, table.columns, body, hasNumbers);
  if (widest(lines) > screen.width) return showList(screen, table);
  return lines.map((line, at) => (table.rows[at - 1]?.destroyed ? screen.colors.red(line) : line));
}

function showBoxes({ colors }: Screen, rows: readonly Boxes[]): string[] {
  const labels = widest(rows.map(({ label }) => tame(label)));
  const digits = widest(rows.map(({ of }) => String(of)));
  return rows.map(({ label, left, of, note }) => {
    const ink = left === of ? String : left ? colors.yellow : colors.red;
    const count = `${String(left).padStart(digits)}/${String(of).padEnd(digits)}`;
    const drawn = left >= 0 && left <= of && of <= MOST_BOXES;
    const boxes = drawn ? '■'.repeat(left) + colors.dim('□'.repeat(of - left)) : '';
    const parts = [ink(`${padEnd(tame(label), labels)} ${count}`), boxes, note && tame(note)];
    return parts.filter(Boolean).join(' ');
  });
}

/** The rows side by side in as many columns as fit, to be read downwards. */
function showSheet(screen: Screen, { ship, shown = ship, rows }: ShipSheet): string[] {
  const inColumns = (count: number): string[] => {
    const height = Math.ceil(rows.length / count);
    const columns = Array.from({ length: count }, (_, at) => {
      const cells = showBoxes(screen, rows.slice(at * height, (at + 1) * height));
      return { cells, width: widest(cells) };
    });
    return Array.from({ length: height }, (_, at) =>
      columns
        .map(({ cells, width }) => `${GAP}${padEnd(cells[at] ?? '', width)} `)
        .join('')
        .trimEnd(),
    );
  };
  const room = Math.min(screen.width, PAGE_WIDTH);
  const fitting = [3, 2].map(inColumns).find((lines) => widest(lines) <= room);
  return [...showHeading(screen, `${shown}'s sheet`), ...(fitting ?? inColumns(1))];
}

function showPanel(screen: Screen, { shown, title, lines }: ShipPanel): string[] {
  const pairs = lines.map(
    ({ label, value, max }) => [label, max === undefined ? `${value}` : `${value}/${max}`] as const,
  );
  return [...showHeading(screen, `${shown}: ${title}`), ...showPairs(screen, pairs)];
}

/** The table of ships under a heading, then these sheets and panels. */
export function showShips(
  screen: Screen,
  title: string,
  { table, sheets, panels, surroundings }: Standing,
): string[] {
  if (!table.rows.length) return [];
  return [
    ...showHeading(screen, title),
    ...showFleet(screen, table),
    ...surroundings.map((line) => `  ${tame(line)}`),
    ...sheets.flatMap((sheet) => showSheet(screen, sheet)),
    ...panels.flatMap((panel) => showPanel(screen, panel)),
  ];
}

/** What closes a battle's narration: the table, and the sheets that have lost boxes. */
export function showAftermath(screen: Screen, standing: Standing): string[] {
  const sheets = standing.sheets.filter(({ damaged }) => damaged);
  return showShips(screen, 'Ships', { ...standing, sheets, panels: [] });
}
