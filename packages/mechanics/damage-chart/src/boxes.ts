import type { Source, WeaponBox } from 'enfilade/combat';
import { byId, combine, type Frozen } from 'enfilade/engine';
import { EXCESS, WARP_ENGINES } from './names.ts';
import { boxesLeft, type DamageSheet } from './sheet.ts';

/** A weapon that is still there to be hit. */
export interface ChartWeapon extends WeaponBox {
  readonly id: string;
  readonly type: string;
  /** Whether it faces away from the hit. */
  readonly sheltered?: boolean | undefined;
}

/** A box that a point of damage could take. With no `grouping` or `weapon`, it is a track's. */
export interface Box {
  /** A system, a track, or `phaser`, `torpedo` or `drone`. */
  readonly name: string;
  readonly grouping?: number;
  readonly weapon?: ChartWeapon;
}

/** Damage-chart 2 and 5: what a cell takes once its own system is gone, in order. */
const FALLBACKS = new Map([
  ['forward-hull', ['center-hull']],
  ['aft-hull', ['center-hull']],
  ['flag-bridge', ['security']],
  [EXCESS, ['cargo', 'repair']],
]);

/** A box for each of a system's groupings that has any left. */
function groupings(sheet: Frozen<DamageSheet>, name: string): Box[] {
  const boxes: Box[] = [];
  byId(sheet.systems, name)?.left.forEach((left, grouping) => {
    if (left > 0) boxes.push({ name, grouping });
  });
  return boxes;
}

/** Damage-chart 2, 4 and 5: the boxes that qualify for a cell that takes no weapon. */
export function systemBoxes(sheet: Frozen<DamageSheet>, cell: string): Box[] {
  const track = byId(sheet.tracks, cell);
  if (track) return track.left.length > 1 ? [{ name: cell }] : [];
  if (cell === 'any-warp') return combine.list(WARP_ENGINES.map((name) => groupings(sheet, name)));
  const own = groupings(sheet, cell);
  if (own.length) return own;
  const other = FALLBACKS.get(cell)?.find((system) => boxesLeft(sheet, system) > 0);
  return other === undefined ? own : groupings(sheet, other);
}

/** Damage-chart 3: the weapons that qualify for a cell. */
export function weaponBoxes(weapons: readonly ChartWeapon[], cell: string): Box[] {
  return weapons
    .filter(
      ({ kind, sheltered }) =>
        cell === 'any-weapon' || (cell === kind && !(sheltered && cell === 'phaser')),
    )
    .map((weapon) => ({ name: weapon.kind, weapon }));
}

/** How good a box's weapon is within its class. */
export const worthOf = ({ weapon }: Box): number => weapon?.worth ?? 0;

/** The defender's choice among two or more boxes. */
export interface Choice {
  readonly cell: string;
  /** Those that the rules allow, as the vessel lists them. */
  readonly boxes: readonly [Box, ...Box[]];
  /** The sheet as it is at this very point. */
  readonly sheet: Frozen<DamageSheet>;
  /** For a weapon that counts toward a three: which hit of the three this is, from 1. */
  readonly ofThree?: number | undefined;
  /** What has struck: its row, its points yet to be placed, and the weapon behind it. */
  readonly struck?: {
    readonly row: number;
    readonly left: number;
    readonly source?: Source | undefined;
  };
}

/** Damage-chart 7: the default defender. */
export function defaultDefender({ cell, boxes, sheet, ofThree }: Choice): Box {
  const firstWithMost = (score: (box: Box) => number): Box =>
    boxes.reduce((chosen, box) => (score(box) > score(chosen) ? box : chosen));
  if (cell === 'any-warp') return firstWithMost(({ name }) => boxesLeft(sheet, name));
  if (ofThree === undefined) return boxes[0];
  return firstWithMost((box) => (ofThree === 3 ? worthOf(box) : -worthOf(box)));
}
