import { named } from 'enfilade/combat';
import { byId, type Frozen } from 'enfilade/engine';
import type { BoxLoss } from './events.ts';
import { ChartFields } from './fields.ts';
import { CONTROLS, inFull, spelledOut, TRACKS } from './names.ts';

/** Where a class of weapon stands in its run of three hits (damage-chart 6). */
export interface Three {
  /** The hits so far in this three: 0, 1 or 2. */
  hits: number;
  /** Whether one of them took the best type. */
  paid: boolean;
}

/** A vessel's boxes. `of` is how many it was built with. */
export interface DamageSheet {
  /** `left` is the boxes left in each grouping. */
  systems: { id: string; left: number[]; of: number }[];
  /** `left` is the values of the boxes left, the current one first. */
  tracks: { id: string; left: number[]; of: number }[];
  /** The boxes lost over the battle, by their own names. */
  lost: { id: string; count: number }[];
  torpedo: Three;
  drone: Three;
}

/** Some of the chart's fields of a vessel. */
export type SheetFields = Partial<ReturnType<typeof ChartFields.of>>;

export const sum = (counts: readonly number[]): number =>
  counts.reduce((all, each) => all + each, 0);

/** Writes in what is left of the systems and tracks given. What they were built with stays. */
export function rewrite(sheet: DamageSheet, fields: SheetFields): void {
  const enter = (rows: DamageSheet['tracks'], id: string, left: number[]): void => {
    const row = byId(rows, id);
    if (row) row.left = left;
    else rows.push({ id, left, of: 0 });
  };
  for (const [id, boxes] of Object.entries(spelledOut(fields.systems ?? {}))) {
    enter(sheet.systems, id, [boxes].flat());
  }
  for (const [id, field] of TRACKS) {
    const values = fields[field];
    if (values) enter(sheet.tracks, id, [...values]);
  }
}

/** The sheet of an undamaged vessel. Tracks that are left out are the usual ones. */
export function newSheet(fields: SheetFields): DamageSheet {
  const [torpedo, drone] = [newThree(), newThree()];
  const sheet: DamageSheet = { systems: [], tracks: [], lost: [], torpedo, drone };
  rewrite(sheet, ChartFields.of(fields));
  for (const system of sheet.systems) system.of = sum(system.left);
  for (const track of sheet.tracks) track.of = track.left.length;
  return sheet;
}

/** A sheet to cross boxes off. Every walk takes one, and this is far quicker than a general copy. */
export function copyOf(sheet: Frozen<DamageSheet>): DamageSheet {
  const rows = (list: typeof sheet.tracks): DamageSheet['tracks'] =>
    list.map(({ id, left, of }) => ({ id, left: [...left], of }));
  return {
    ...sheet,
    systems: rows(sheet.systems),
    tracks: rows(sheet.tracks),
    lost: sheet.lost.map(({ id, count }) => ({ id, count })),
    torpedo: { ...sheet.torpedo },
    drone: { ...sheet.drone },
  };
}

/** A three in which there has been no hit. */
export function newThree(): Three {
  return { hits: 0, paid: false };
}

/** Counts one more hit in a three. */
export function countHit(three: Three, best: boolean): void {
  three.hits = (three.hits + 1) % 3;
  three.paid = three.hits > 0 && (three.paid || best);
}

/** Crosses boxes off a sheet. Gives the boxes left in their system, or their track's new value. */
export function crossOff(sheet: DamageSheet, loss: BoxLoss): number | undefined {
  const { box, count, grouping, weapon, best } = loss;
  const lost = byId(sheet.lost, box);
  if (lost) lost.count += count;
  else sheet.lost.push({ id: box, count });

  if (grouping !== undefined) {
    const { left } = named(sheet.systems, box);
    const boxes = left[grouping];
    if (boxes === undefined) throw new RangeError(`${box} has no grouping ${grouping}`);
    left[grouping] = boxes - count;
    return sum(left);
  }
  if (weapon === undefined) {
    named(sheet.tracks, box).left.splice(0, count);
    return trackValue(sheet, box);
  }
  if (best !== undefined && (box === 'torpedo' || box === 'drone')) countHit(sheet[box], best);
  return undefined;
}

/** The boxes left in a system, over all its groupings. */
export function boxesLeft(sheet: Frozen<DamageSheet>, system: string): number {
  const row = byId(sheet.systems, inFull(system));
  return row ? sum(row.left) : 0;
}

/** A track's current value: that of its first box left. */
export function trackValue(sheet: Frozen<DamageSheet>, track: string): number {
  return named(sheet.tracks, track).left[0] ?? 0;
}

/** Whether a vessel had boxes in some of these systems, and has none left in any. */
export function hasLostAll(sheet: Frozen<DamageSheet>, systems: readonly string[]): boolean {
  let had = false;
  for (const id of systems) {
    const row = byId(sheet.systems, id);
    if (row && sum(row.left)) return false;
    had ||= !!row && (row.of > 0 || !!byId(sheet.lost, id));
  }
  return had;
}

/** Damage-chart 8: whether a vessel has lost its last control box. */
export function isUncontrolled(sheet: Frozen<DamageSheet>): boolean {
  return hasLostAll(sheet, CONTROLS);
}
