import { keyword } from 'enfilade/combat';
import { listOf, readOnly } from 'enfilade/engine';
import * as z from 'zod/mini';
import { EXCESS, inFull } from './names.ts';

/** For each row, its cells from the left. A star after a name marks a once-only cell. */
export type Chart = Readonly<Record<number, readonly string[]>>;

/** One cell of a row. */
export interface Cell {
  /** Its place in the row, from 0. */
  readonly column: number;
  readonly name: string;
  readonly once: boolean;
}

/** What 2d6 can show. */
export const ROWS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The letter that heads a column. */
export function columnLetter(column: number): string {
  return LETTERS[column] ?? String(column + 1);
}

/** Reads the cells of a row. */
export function cellsOf(row: readonly string[]): Cell[] {
  return row.map((written, column) => {
    const once = written.endsWith('*');
    return { column, name: inFull(once ? written.slice(0, -1) : written), once };
  });
}

const row = (cells: string): readonly string[] => [...cells.split(' '), EXCESS];

/** The base game's chart. */
export const STANDARD_CHART: Chart = {
  2: row(
    'bridge* flag-bridge* sensor* damage-control* aft-hull* left-warp transporter tractor shuttle lab forward-hull right-warp',
  ),
  3: row(
    'drone* phaser* impulse left-warp right-warp aft-hull shuttle damage-control* center-warp lab battery phaser',
  ),
  4: row(
    'phaser* transporter* right-warp impulse forward-hull aft-hull left-warp apr lab transporter probe center-warp',
  ),
  5: row(
    'right-warp* aft-hull cargo battery shuttle torpedo* left-warp impulse right-warp tractor probe any-weapon',
  ),
  6: row(
    'forward-hull impulse lab left-warp sensor* tractor shuttle right-warp phaser transporter battery any-weapon',
  ),
  7: row(
    'cargo forward-hull battery center-warp shuttle apr lab phaser any-warp probe aft-hull any-weapon',
  ),
  8: row(
    'aft-hull apr shuttle right-warp scanner* tractor lab left-warp phaser transporter battery any-weapon',
  ),
  9: row(
    'left-warp* forward-hull cargo battery lab drone* right-warp impulse left-warp tractor probe any-weapon',
  ),
  10: row(
    'phaser* tractor* left-warp impulse aft-hull forward-hull right-warp apr lab transporter probe center-warp',
  ),
  11: row(
    'torpedo* phaser* impulse right-warp left-warp forward-hull tractor damage-control* center-warp lab battery phaser',
  ),
  12: row(
    'auxiliary-control* emergency-bridge* scanner* probe* forward-hull* right-warp transporter shuttle tractor lab aft-hull left-warp',
  ),
};

const cell = keyword.check(
  z.overwrite((written) => written.replace(/-\*$/, '*').replace(/^[^*]+/, inFull)),
);

const writtenRow = readOnly(listOf(cell, 0, LETTERS.length)).check(({ value: cells, issues }) => {
  if (cells.at(-1) === EXCESS && cells.filter((each) => each.startsWith(EXCESS)).length < 2) return;
  const message = `A row has "${EXCESS}" as its last cell, with no star, and nowhere else.`;
  issues.push({ code: 'custom', input: cells, message, continue: true });
});

const byRow = <Row>(each: Row): Record<string, Row> =>
  Object.fromEntries(ROWS.map((number) => [number, each]));

/** A whole chart, as users write it. */
export const writtenChart = z.strictObject(byRow(writtenRow));

/** Any of a chart's rows. */
export const writtenRows = z.strictObject(byRow(z.optional(writtenRow)));
