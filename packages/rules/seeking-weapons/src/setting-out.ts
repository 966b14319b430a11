import { AddVessel, isShip, listed, RevealVessel, SIZE_CLASS, VesselForm } from 'enfilade/combat';
import { guard, mention, optional, problemsIn, provide, showProblem } from 'enfilade/engine';
import type { Context, Hook, Loading, Script, View } from 'enfilade/engine';
import {
  arcsCover,
  bearing,
  FACINGS,
  impulseVessel,
  nowIn,
  offBow,
  orderedTarget,
} from 'enfilade/rulesets/impulse';
import type { Facing, Hex, Placement } from 'enfilade/rulesets/impulse';
import * as z from 'zod/mini';
import { SeekerLaunched } from './events.ts';
import { cannotGuide, tooFar, type ProposedLaunch } from './guidance.ts';
import { flightOf, isTorpedo, unitSeen } from './state.ts';
import { chooseTargets } from './targets.ts';
import { LaunchSeeker, type SeekerLaunch } from './tokens.ts';
import { figures as figuresSchema, rowOf, STANDARD_TYPES, type Types } from './types.ts';

/** Seeking-weapons 1: what a seeker can be launched at. */
export function badTarget({ firer, target }: ProposedLaunch, view: View): string | undefined {
  if (target.id === firer.id)
    return `${mention(firer.id)} cannot launch at itself. Name another target.`;
  if (target.hidden)
    return `${mention(target.id)} is hidden, and nothing is launched at it (hiding 2).`;
  if (!isTorpedo(view, target)) return undefined;
  return `${mention(target.id)} is a plasma torpedo, and nothing is launched at one (seeking-weapons 1). Fire phasers at it.`;
}

/** Seeking-weapons 1: the target is in the seeker's FA arc. By default it points nearest to it. */
function facingOf({ refuse }: Context, order: SeekerLaunch, launcher: Placement, to: Hex): Facing {
  const { at } = launcher;
  if (at === to) return order.facing ?? launcher.facing;
  const bearingFrom = (facing: Facing): number | undefined => bearing({ at, facing }, to);
  const open = FACINGS.filter((facing) => arcsCover(['FA'], bearingFrom(facing)));
  if (order.facing && !open.includes(order.facing)) {
    refuse(
      `${mention(order.target)} is out of the FA arc of a seeker that faces ${order.facing} (seeking-weapons 1). Give ${listed(open, 'or')}, or leave "facing" out.`,
    );
  }
  const off = (facing: Facing): number => offBow(bearingFrom(facing));
  return order.facing ?? open.reduce((best, facing) => (off(facing) < off(best) ? facing : best));
}

const launchedTwice = (id: string): string =>
  `${id} has been launched already. To give it another target, run RetargetSeeker.`;

const launchSchema = z.object({
  type: z.string(),
  figures: optional(figuresSchema),
  weapon: optional(z.string()),
  target: z.string(),
  speed: optional(figuresSchema.shape.speed),
});

/** Seeking-weapons 1 and 6: how any seeker enters the battle, from a weapon or from none. */
export function settingOut(types: Types, { fieldsOf, forms }: Loading): Hook[] {
  // The field comes with the rule that lets a swordfish aim, and means nothing without it.
  const marksSwordfish = 'swordfish' in fieldsOf(VesselForm);

  function* setOut(launch: SeekerLaunch, context: Context): Script {
    const { seeker: id, type, launcher, weapon } = launch;
    const figures = launch.figures ?? rowOf(types, type);
    const { plasma, hull, swordfish } = figures;
    const firer = impulseVessel(context, launcher);
    const target = orderedTarget(context, launch.target);
    if (weapon === undefined) {
      yield RevealVessel({ ship: launcher });
      const proposed = { firer: impulseVessel(context, launcher), target };
      const why =
        badTarget(proposed, context) ??
        cannotGuide(proposed, context) ??
        (!plasma && tooFar(proposed, context));
      if (why) context.refuse(why);
    }
    const { at, side } = firer;
    const facing = facingOf(context, launch, firer, target.at);

    const event = yield SeekerLaunched({
      seeker: id,
      type,
      ...(figures !== STANDARD_TYPES.get(type) && { figures }),
      launcher,
      weapon,
      target: target.id,
      speed: launch.speed ?? figures.speed,
      launched: nowIn(context),
      ...(at === target.at && { pointBlank: true as const }),
    });
    const vessel = {
      id,
      side,
      at,
      facing,
      sizeClass: SIZE_CLASS.seekingWeapon,
      hull,
      ...(swordfish && { weapons: [{ id: 'phaser', type: 'phaser-3', arcs: 'FA' }] }),
      ...(swordfish && marksSwordfish && { swordfish }),
      ...launch.fields,
    };
    yield AddVessel({ vessel, launched: true, from: launcher }, event);
    yield* chooseTargets(context, [{ id }]);
  }

  /** What is wrong with the arguments that another rule has given. */
  function misuse(launch: SeekerLaunch, view: View): string | undefined {
    const { seeker: id, type, launcher, facing, fields } = launch;
    const firer = unitSeen(view, launcher);
    if (!firer) return `there is no unit "${launcher}" to launch it.`;
    if (flightOf(view, { id })) return launchedTwice(id);
    if (!launch.figures && !types.has(type))
      return `there is no type of seeker "${type}". Define it, or give its "figures".`;
    const { side, at } = firer;
    const unit = { id, side, at, facing, sizeClass: SIZE_CLASS.seekingWeapon, hull: 1, ...fields };
    const [problem] = [...problemsIn(launchSchema, launch), ...problemsIn(forms(VesselForm), unit)];
    return problem && showProblem(problem);
  }

  return [
    guard(LaunchSeeker, misuse),
    provide(LaunchSeeker, setOut),
    guard(SeekerLaunched, ({ seeker: id, type, figures, target }, view) => {
      const unit = unitSeen(view, id);
      if (flightOf(view, { id })) return launchedTwice(id);
      if (unit && isShip(view, unit)) return `${id} is a ship. Run LaunchSeeker with a new id.`;
      if (!unitSeen(view, target)) return `there is no unit "${target}" for it to fly at.`;
      if (figures || STANDARD_TYPES.has(type)) return undefined;
      return `"${type}" is no standard type. Run LaunchSeeker, which adds its figures.`;
    }),
  ];
}
