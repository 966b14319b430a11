import type { BeamTable, HitOrMissTable, Mode, WeaponTable } from './table-schema.ts';

/** The band that a range falls in, from 0. Past the table's end it is the number of bands. */
export function bandOf({ bands }: Pick<BeamTable, 'bands'>, range: number): number {
  return bands.reduce((passed, limit) => (limit < range ? passed + 1 : passed), 0);
}

/** Where a beam's roll is read, and what is there. */
export interface BeamReading {
  readonly die: number;
  /** From 0. It may be past the table's end. */
  readonly column: number;
  readonly damage: number;
}

/** A shift raises the die as far as 6, and each point left over moves one column to the right. */
export function readBeam(table: BeamTable, range: number, roll: number, shift = 0): BeamReading {
  const die = Math.max(1, Math.min(6, roll + shift));
  const column = bandOf(table, range) + Math.max(0, roll + shift - 6);
  return { die, column, damage: table.damage[die - 1]?.[column] ?? 0 };
}

/** The hit number at an effective range, before a mode's bonus. Past the table there is none. */
export function hitNumberAt(table: HitOrMissTable, range: number): number | undefined {
  return table.hit[bandOf(table, range)];
}

/** The mode that an order's `mode` comes to for a weapon: that one if it has it, or its first. */
export function modeOf(table: WeaponTable, name?: string): Mode | undefined {
  if (table.kind !== 'hit-or-miss') return undefined;
  return table.modes.find((mode) => mode.name === name) ?? table.modes[0];
}

/** The least and the greatest true range at which a weapon may fire. */
export function reachOf(
  table: BeamTable | HitOrMissTable,
  mode: Mode | undefined,
  maxRange = Infinity,
): readonly [least: number, greatest: number] {
  const [least, greatest] = mode?.range ?? [0, table.bands.at(-1) ?? 0];
  return [least, Math.min(greatest, maxRange)];
}
