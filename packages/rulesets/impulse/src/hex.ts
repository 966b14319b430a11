/** A hex by its number: `0712` is column 7, row 12. */
export type Hex = string;

/** The six facings, clockwise. A points to lower row numbers. */
export const FACINGS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;

/** The way that a unit points. */
export type Facing = (typeof FACINGS)[number];

/** The shields' numbers, clockwise from the bow. */
export const SHIELDS = [1, 2, 3, 4, 5, 6] as const;

/** Where a unit is and which way it points. */
export interface Placement {
  readonly at: Hex;
  readonly facing: Facing;
}

/** The hex in a column and a row. */
export function hexAt(column: number, row: number): Hex {
  return String(column * 100 + row).padStart(4, '0');
}

const ZERO = '0'.charCodeAt(0);

/** Every range and bearing starts here, and `Number` is several times slower. */
function numberOf(hex: Hex): number {
  let number = 0;
  for (let at = 0; at < hex.length; at++) number = 10 * number + hex.charCodeAt(at) - ZERO;
  return number;
}

/** A hex's column and row. */
export function columnAndRow(hex: Hex): readonly [column: number, row: number] {
  return [Math.floor(numberOf(hex) / 100), numberOf(hex) % 100];
}

/** Impulse 2: whole columns to the right, and half-hexes down. Even columns are half a hex lower. */
interface GridPlace {
  readonly across: number;
  readonly down: number;
}

function grid(hex: Hex): GridPlace {
  const number = numberOf(hex);
  const column = Math.floor(number / 100);
  return { across: column, down: 2 * (number % 100) + (column % 2 === 0 ? 1 : 0) };
}

interface Offset {
  readonly across: number;
  readonly up: number;
}

function offset(from: Hex, to: Hex): Offset {
  const start = grid(from);
  const end = grid(to);
  return { across: end.across - start.across, up: start.down - end.down };
}

/** A hex's centre for drawing, with y downward, where the distance from centre to corner is 1. */
export function hexCentre(hex: Hex): readonly [x: number, y: number] {
  const { across, down } = grid(hex);
  return [1.5 * across, (Math.sqrt(3) / 2) * down];
}

/** The true range between two hexes. */
export function hexRange(from: Hex, to: Hex): number {
  return rangeOver(offset(from, to));
}

function rangeOver({ across, up }: Offset): number {
  return Math.abs(across) + Math.max(0, (Math.abs(up) - Math.abs(across)) / 2);
}

/** The hexes next to one. At the edge of the numbering there are fewer than six. */
export function neighbours(hex: Hex): Hex[] {
  const [column, row] = columnAndRow(hex);
  const around = (at: number): number[] => [at - 1, at, at + 1].filter((n) => n >= 1 && n <= 99);
  return around(column)
    .flatMap((across) => around(row).map((down) => hexAt(across, down)))
    .filter((other) => hexRange(hex, other) === 1);
}

/** The direction of one hex from another, in degrees clockwise from facing A. None within one hex. */
export function hexDirection(from: Hex, to: Hex): number | undefined {
  return directionOf(offset(from, to));
}

function directionOf({ across, up }: Offset): number | undefined {
  if (across === 0 && up === 0) return undefined;
  const degrees = (Math.atan2(Math.sqrt(3) * across, up) * 180) / Math.PI + 360;
  // Rounding makes a line at a multiple of 30° exact, so that it is on an edge everywhere.
  return (Math.round(degrees * 1e6) % 360e6) / 1e6;
}

/** The direction of a hex from a unit, in degrees clockwise from its bow. None in its own hex. */
export function bearing({ at, facing }: Placement, to: Hex): number | undefined {
  return bearingOver(offset(at, to), facing);
}

function bearingOver(way: Offset, facing: Facing): number | undefined {
  const direction = directionOf(way);
  if (direction === undefined) return undefined;
  return (direction - 60 * FACINGS.indexOf(facing) + 360) % 360;
}

const STEPS = { A: [0, 2], B: [1, 1], C: [1, -1], D: [0, -2], E: [-1, -1], F: [-1, 1] } as const;

/** The column and the row that are one step ahead, even off the map. */
export function columnAndRowAhead({
  at,
  facing,
}: Placement): readonly [column: number, row: number] {
  const { across, down } = grid(at);
  return [across + STEPS[facing][0], Math.floor((down - STEPS[facing][1]) / 2)];
}

/** How far a bearing is from the bow, to either side. In one hex it is not off at all. */
export const offBow = (bearing = 0): number => Math.min(bearing, 360 - bearing);

/** The range and bearing that a hex would have after one step ahead, even a step off the map. */
export function afterStep(
  { at, facing }: Placement,
  to: Hex,
): { readonly range: number; readonly bearing: number | undefined } {
  const { across, up } = offset(at, to);
  const left = { across: across - STEPS[facing][0], up: up - STEPS[facing][1] };
  return { range: rangeOver(left), bearing: bearingOver(left, facing) };
}

/** Impulse 4: the bearing of the middle of a shield. */
export function shieldBearing(shield: number): number {
  return (shield - 1) * 60;
}

/** Impulse 4: the shields that face a bearing, lowest first. Two do on a boundary; with none, all. */
export function shieldsFacing(degrees: number | undefined): number[] {
  return SHIELDS.filter(
    (shield) => degrees === undefined || (degrees - shieldBearing(shield) + 390) % 360 <= 60,
  );
}
