import type { View } from 'enfilade/engine';
import { VesselFigure } from './board.ts';
import type { Weapon } from './forms.ts';
import { bearingOf } from './on-board.ts';
import { Sheet } from './report.ts';
import type { Engagement } from './shots.ts';
import { weaponsTogether } from './targets.ts';
import { Exposure, TrueRange, type Distance } from './unit-queries.ts';
import { counted, listed } from './words.ts';

/** How a target lies from a firer. What the ruleset has no notion of is absent. */
export interface Sighting {
  readonly ship: string;
  readonly target: string;
  readonly range?: Distance | undefined;
  /** Whole degrees clockwise from the firer's bow. One's own place has no bearing. */
  readonly bearing?: number | undefined;
  /** The target's shields that face the firer. On a boundary there are two. */
  readonly shields: readonly { readonly label: string; readonly left: number }[];
  /** Weapons that could fire at it together, as `weapons: all` would pick them. */
  readonly weapons: readonly Weapon['id'][];
}

/** The range, the bearing and the facing shield of a target, and the weapons that bear on it. */
export function sightingOf(view: View, pair: Omit<Engagement, 'attack'>): Sighting {
  const { firer, target } = pair;
  const [from, to] = [view.get(VesselFigure, firer), view.get(VesselFigure, target)];
  const range = view.get(TrueRange, pair);
  const hasBearing = from?.heading !== undefined && to && range?.amount;
  const facing = view.get(Exposure, pair)?.shields ?? [];
  return {
    ship: firer.id,
    target: target.id,
    range,
    bearing: hasBearing ? Math.round(bearingOf(from, to.at)) % 360 : undefined,
    shields: view
      .get(Sheet, target)
      .filter(({ label }) => facing.includes(label))
      .map(({ label, left }) => ({ label, left })),
    weapons: weaponsTogether(view, pair).map(({ id }) => id),
  };
}

function showBearing(degrees: number): string {
  if (degrees % 180 === 0) return degrees ? 'dead astern' : 'dead ahead';
  return degrees < 180 ? `${degrees}° to starboard` : `${360 - degrees}° to port`;
}

/** `4 hexes, 60° to port, on its shield 2 (6 left); 1 weapon can fire` */
export function showSighting({ range, bearing, shields, weapons }: Sighting): string {
  const facing = shields.map(({ label, left }) => `${label} (${left} left)`);
  const where = [
    range?.text,
    bearing !== undefined && showBearing(bearing),
    facing.length && `on its ${listed(facing, 'or')}`,
  ];
  const able = `${weapons.length ? counted(weapons.length, 'weapon') : 'no weapon'} can fire`;
  return [where.filter(Boolean).join(', '), able].filter(Boolean).join('; ');
}
