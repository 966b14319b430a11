import {
  answer,
  byId,
  handle,
  mention,
  veto,
  type Context,
  type Hook,
  type Objection,
  type OrderOf,
  type Script,
  type View,
} from 'enfilade/engine';
import { declareAttacks, Muster, type Mustered } from './attacks.ts';
import { VesselFigure, WeaponReach, type MapArc, type Mounted, type Reach } from './board.ts';
import { isPresent } from './fleet.ts';
import type { Weapon } from './forms.ts';
import { LongestRange } from './leaving.ts';
import { bearingOf } from './on-board.ts';
import { Fire } from './orders.ts';
import { WeaponNotes } from './presentation.ts';
import { IsLost, MayFire, shotOf, type Shot } from './shots.ts';
import { rangeOf } from './targets.ts';

/** Forbids a vessel to fire at itself. `directFire` has it; a ruleset that handles `fire` lists it. */
export const noFireAtSelf: Hook = veto(MayFire, ({ firer, target }) =>
  firer.id === target.id
    ? `${mention(firer.id)} cannot fire at itself. Name another target.`
    : undefined,
);

/**
 * The start of any handler of `fire`: settles its weapons, and refuses it on an objection or for
 * want of any. `objectionsTo` lets a ruleset add its own to those that `Muster` found.
 */
export function* musterFire(
  { target, ...attack }: OrderOf<typeof Fire>,
  context: Context,
  objectionsTo = ({ objections }: Mustered): readonly (Objection | undefined)[] => objections,
): Script<Mustered> {
  const mustered = yield* Muster({ order: Fire.id, target, attacks: [attack], least: 1 });
  context.uphold(objectionsTo(mustered));
  if (!mustered.attacks.length) context.refuse(`${mention(attack.ship)} has no weapons to fire.`);
  return mustered;
}

/** What `directFire` takes. */
export interface DirectFire {
  /** The rule that its refusals cite: `picket 3`. */
  readonly clause: string;
  /** A weapon fires as far as its last range, and within its arcs, edges included. */
  readonly reach: (weapon: Weapon, view: View) => Reach;
  /** Why a weapon that has fired cannot fire again yet, in words that go on from its name. */
  readonly spent: (mounted: Mounted, view: View) => string | undefined;
  /** Rolls one shot and lands its hit. `declared` is the event to give as its cause. */
  readonly shoot: (shot: Shot, context: Context, declared: number) => Script;
}

function isInArc({ get }: View, { firer, target }: Shot, arcs: readonly MapArc[]): boolean {
  const [from, to] = [get(VesselFigure, firer), get(VesselFigure, target)];
  const bearing = from && to ? bearingOf(from, to.at) : 0;
  const past = (start: number, angle: number): number => (((angle - start) % 360) + 360) % 360;
  return arcs.some(
    ([start, end]) => end - start >= 360 || past(start, bearing) <= past(start, end),
  );
}

/**
 * Handles `fire` for a ruleset whose weapons resolve at once, one after another. A weapon's reach
 * and state are given once, and serve `MayFire`, `LongestRange`, the map and the sheet.
 */
export function directFire({ clause, reach, spent, shoot }: DirectFire): Hook[] {
  const longest = (weapon: Weapon, view: View): number =>
    Math.max(0, ...reach(weapon, view).ranges);
  return [
    answer(LongestRange, longest),
    answer(WeaponReach, ({ weapon }, view) => reach(weapon, view)),
    answer(WeaponNotes, (mounted, view) => (spent(mounted, view) ? { spent: 'fired' } : undefined)),

    noFireAtSelf,
    veto(MayFire, (shot, view) => {
      const { firer, target, weapon, alongside } = shot;
      const [name, mark] = [`${mention(firer.id)}'s ${weapon.id}`, mention(target.id)];
      const why = spent({ vessel: firer, weapon }, view);
      if (why) return `${name} ${why}`;
      if (byId(alongside, weapon.id)) return `${name} is named twice. Name it once.`;

      const [range, most] = [rangeOf(view, shot), longest(weapon, view)];
      if (range > most)
        return `${mark} is at range ${range}, and ${name} reaches ${most} (${clause}).`;
      const { arcs } = reach(weapon, view);
      if (!arcs || isInArc(view, shot, arcs)) return undefined;
      return `${mark} is outside the arc of ${name} (${clause}).`;
    }),

    handle(Fire, function* (order, context): Script {
      const mustered = yield* musterFire(order, context);
      for (const { attack, event } of yield* declareAttacks(mustered)) {
        for (const id of attack.weapons) {
          // An earlier shot may have changed either vessel.
          const shot = shotOf(context, attack, id);
          const { firer: vessel, weapon } = shot;
          if (!isPresent(shot.target) || shot.target.hidden || (yield* IsLost({ vessel }))) return;
          if (!(yield* IsLost({ vessel, weapon }))) yield shoot(shot, context, event);
        }
      }
    }),
  ];
}
