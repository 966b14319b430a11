import {
  AttackForm,
  DamageOrder,
  Exposure,
  illustrate,
  leftToReferee,
  LongestRange,
  MapTies,
  movedBy,
  onBoard,
  SIZE_CLASS,
  WeaponNotes,
  WeaponReach,
  type Figure,
  type MapPoint,
} from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { edgesOf, facingAway } from './arcs.ts';
import { Move } from './clock.ts';
import { Damage } from './damage-order.ts';
import { DefencesStruck, UnitsStepped } from './events.ts';
import { hex, ImpulseVesselFields, ImpulseWeaponFields } from './fields.ts';
import { hexes, reloadsUntil } from './fire.ts';
import { bearing, FACINGS, hexAt, hexCentre, hexRange, type Hex, type Placement } from './hex.ts';
import { shieldOptions, shieldsOpenTo } from './shield-struck.ts';
import { shieldRow } from './report.ts';
import { CurrentImpulse, impulseVessel } from './state.ts';

/** The hex that a point of the map lies in, if it is a numbered one. */
export function hexUnder([x, y]: MapPoint): Hex | undefined {
  // No point of a hex is more than 1 from its centre, and even columns are half a row lower.
  const [left, right] = [Math.max(0, Math.floor(x / 1.5)), Math.min(99, Math.floor(x / 1.5) + 1)];
  const top = Math.max(0, Math.ceil((y - 1) / Math.sqrt(3) - 0.5));
  const bottom = Math.min(99, (y + 1) / Math.sqrt(3));
  let nearest: { hex: Hex; away: number } | undefined;
  for (let column = left; column <= right; column++) {
    for (let row = top; row <= bottom; row++) {
      const hex = hexAt(column, row);
      const centre = hexCentre(hex);
      const away = Math.hypot(centre[0] - x, centre[1] - y);
      if (nearest ? away < nearest.away : away <= 1) nearest = { hex, away };
    }
  }
  return nearest?.hex;
}

/** A hex and a facing, on the map. */
export const hexPose = ({ at, facing }: Placement): { at: MapPoint; heading: number } => ({
  at: hexCentre(at),
  heading: 60 * FACINGS.indexOf(facing),
});

const SHAPES: Readonly<Record<number, Figure['shape']>> = {
  1: 'station',
  [SIZE_CLASS.shuttle]: 'small',
  [SIZE_CLASS.seekingWeapon]: 'seeker',
};

/** The map of hexes. */
export const board: readonly Hook[] = onBoard<Hex>(
  {
    grid: 'hexes',
    unit: 'hex',
    place: hex,
    pointOf: hexCentre,
    placeAt: hexUnder,
    distance: hexRange,
    show: String,
    showDistance: hexes,
  },
  (vessel) => {
    const { facing, sizeClass } = ImpulseVesselFields.of(vessel);
    return { heading: 60 * FACINGS.indexOf(facing), shape: SHAPES[sizeClass] };
  },
);

/** How a battle under `impulse` is drawn. */
export const presentation: readonly Hook[] = [
  ...movedBy(Move),
  answer(DamageOrder, () => Damage.id),
  leftToReferee(AttackForm, 'shield'),
  shieldOptions,
  answer(Exposure, (pair, view) => {
    const firer = impulseVessel(view, pair.firer.id);
    const target = impulseVessel(view, pair.target.id);
    return {
      shields: shieldsOpenTo(view, firer, target).map(shieldRow),
      sheltered: facingAway(target.weapons, bearing(target, firer.at)),
    };
  }),
  illustrate(UnitsStepped, ({ steps }) =>
    steps.map(({ ship, to }) => ({ kind: 'passed', ship, at: hexCentre(to) })),
  ),
  answer(MapTies, (_, { read }) =>
    read(CurrentImpulse).orders.map(({ attack: { ship, target }, event }) => {
      return { ship, target, kind: 'sealed' as const, label: 'sealed fire', event };
    }),
  ),
  illustrate(DefencesStruck, ({ ship, shields }) =>
    shields.map(({ shield }) => ({ kind: 'struck', ship, row: shieldRow(shield) })),
  ),

  answer(WeaponReach, ({ weapon }, { get }) => {
    const range = get(LongestRange, weapon);
    const { arcs } = ImpulseWeaponFields.of(weapon);
    return range === undefined ? undefined : { ranges: [range], arcs: arcs?.map(edgesOf) };
  }),
  answer(WeaponNotes, ({ vessel, weapon }, view) => ({
    about: ImpulseWeaponFields.of(weapon).arcs?.join('+'),
    spent: reloadsUntil(view, vessel.id, weapon.id) ? 'fired' : undefined,
  })),
];
