import {
  AddVessel,
  expectedVessels,
  LaunchWeapon,
  LIMITS,
  listed,
  MayLaunch,
  orderedWeapon,
  presentVessel,
  RevealVessel,
  SIZE_CLASS,
  survivingVessel,
  VesselForm,
  WeaponChanged,
  type Launching,
  type Weapon,
} from 'enfilade/combat';
import { byId, handle, veto } from 'enfilade/engine';
import type { Context, Hook, Loading, OrderOf, Script, View } from 'enfilade/engine';
import {
  arcsCover,
  bearing,
  CurrentImpulse,
  FACINGS,
  impulseVessel,
  offBow,
  readyAgain,
  type Facing,
  type Hex,
  type ImpulseWeapon,
  type Instant,
  type Placement,
} from 'enfilade/rulesets/impulse';
import { Launch, SeekerLaunched } from './events.ts';
import { dronesOf, isLauncher, isRack, LauncherFields, rackOf, warheadOf } from './fields.ts';
import { cannotGuide, tooFar } from './guidance.ts';
import { isPastLaunching } from './lost-tubes.ts';
import { isTorpedo, launchesOf, unitSeen } from './state.ts';
import { DRONES, isPlasma, PLASMA_RATE, PLASMA_SPEED, plasmaStrength, RACKS } from './tables.ts';
import { swordfishOf, type Rate, type SeekerType } from './tables.ts';

type Order = OrderOf<typeof Launch>;

const rateOf = (weapon: Weapon): Rate => (isRack(weapon) ? RACKS[rackOf(weapon)] : PLASMA_RATE);

/** Seeking-weapons 2: when a weapon can launch again, unless it can now. */
export function launchesFrom(view: View, ship: string, weapon: Weapon): Instant | undefined {
  const launches = launchesOf(view, ship, weapon).map(({ launched }) => launched);
  return readyAgain(view, launches, rateOf(weapon));
}

/** Seeking-weapons 1: what a weapon can be launched at. */
function badTarget({ firer, weapon, target }: Launching, view: View): string | undefined {
  if (target.id === firer.id) return `${firer.id} cannot launch at itself. Name another target.`;
  if (target.hidden) return `${target.id} is hidden, and nothing is launched at it (hiding 2).`;
  if (isTorpedo(view, target)) {
    return `${target.id} is a plasma torpedo, and nothing is launched at one (seeking-weapons 1). Fire phasers at it.`;
  }
  const launcher = impulseVessel(view, firer.id);
  const arcs = isRack(weapon) ? undefined : byId(launcher.weapons, weapon.id)?.arcs;
  if (arcsCover(arcs, bearing(launcher, impulseVessel(view, target.id).at))) return undefined;
  return `${target.id} is out of the arc of ${firer.id}'s ${weapon.id}, which is ${arcs?.join(' + ')} (seeking-weapons 1). Turn toward it first.`;
}

/** Seeking-weapons 2. */
function notReady({ firer, weapon }: Launching, view: View): string | undefined {
  const which = `${firer.id}'s ${weapon.id}`;
  if (isRack(weapon) && !dronesOf(weapon).length) {
    return `${which} has no drones left (seeking-weapons 2). The referee can "set" its "drones".`;
  }
  const ready = launchesFrom(view, firer.id, weapon);
  if (!ready) return undefined;
  const { inTurn, apart } = rateOf(weapon);
  return `${which} launches ${inTurn === 1 ? 'once' : 'twice'} a turn, ${apart} impulses apart (seeking-weapons 2). It is ready on turn ${ready.turn}, impulse ${ready.impulse}.`;
}

function typeLaunched({ refuse }: Context, { ship, drone }: Order, weapon: Weapon): SeekerType {
  const which = `${ship}'s ${weapon.id}`;
  if (!isRack(weapon)) {
    return drone ? refuse(`${which} launches plasma. Leave "drone" out.`) : warheadOf(weapon);
  }
  const left = dronesOf(weapon);
  return (
    left.find((type) => type === (drone ?? type)) ??
    refuse(
      `${which} holds ${listed(left)}, and no ${drone} (seeking-weapons 1). Name one of those.`,
    )
  );
}

const isFixed = (weapon: ImpulseWeapon): boolean =>
  !isRack(weapon) && weapon.arcs !== undefined && weapon.arcs.every((arc) => arc === 'FA');

/** Seeking-weapons 1 (FP1.312): a fixed tube launches dead ahead. */
function deadAhead({ refuse }: Context, order: Order, { facing }: Placement): Facing {
  if ((order.facing ?? facing) === facing) return facing;
  return refuse(
    `${order.ship}'s ${order.weapon} is a fixed tube, and its plasma has the ship's facing (seeking-weapons 1, FP1.312). Give ${facing}, or leave "facing" out.`,
  );
}

/** Seeking-weapons 1: the target is in the seeker's FA arc. By default it points nearest to it. */
function facingOf({ refuse }: Context, order: Order, launcher: Placement, to: Hex): Facing {
  const { at } = launcher;
  if (at === to) return order.facing ?? launcher.facing;
  const bearingFrom = (facing: Facing): number | undefined => bearing({ at, facing }, to);
  const open = FACINGS.filter((facing) => arcsCover(['FA'], bearingFrom(facing)));
  if (order.facing && !open.includes(order.facing)) {
    refuse(
      `${order.target} is out of the FA arc of a seeker that faces ${order.facing} (seeking-weapons 1). Give ${listed(open, 'or')}, or leave "facing" out.`,
    );
  }
  const off = (facing: Facing): number => offBow(bearingFrom(facing));
  return order.facing ?? open.reduce((best, facing) => (off(facing) < off(best) ? facing : best));
}

/** Seeking-weapons 1. A number is passed over if some other unit has that id. */
function nextId(context: Context, ship: string, weapon: Weapon): string {
  for (let n = launchesOf(context, ship, weapon).length + 1; ; n++) {
    const id = `${ship}-${weapon.id}-${n}`;
    if (id.length > LIMITS.nameLength) {
      context.refuse(
        `The seeker's id would have ${id.length} characters, and may have ${LIMITS.nameLength}. Give the ship or the weapon a shorter id.`,
      );
    }
    if (!unitSeen(context, id) && !byId(expectedVessels(context), id)) return id;
  }
}

/** Seeking-weapons 1, 2, 6 and 11: the order `launch`. */
export function launch({ fieldsOf }: Loading): Hook[] {
  // The field comes with the rule that lets a swordfish aim, and means nothing without it.
  const marksSwordfish = 'swordfish' in fieldsOf(VesselForm);

  function figuresOf(type: SeekerType): object {
    if (isPlasma(type)) return { hull: plasmaStrength(type, 0) };
    const swordfish = swordfishOf(type);
    return {
      hull: DRONES[type].hull,
      ...(swordfish && { weapons: [{ id: 'phaser', type: 'phaser-3', arcs: 'FA' }] }),
      ...(swordfish && marksSwordfish && { swordfish }),
    };
  }

  function* carryOut(order: Order, context: Context): Script {
    const { ship } = order;
    const firer = impulseVessel(context, survivingVessel(context, ship).id);
    const weapon = orderedWeapon(context, firer, order.weapon, ['weapon']);
    if (!isLauncher(weapon)) {
      context.refuse(
        `${ship}'s ${weapon.id} is no drone-rack or plasma, and launches nothing. Give a "fire" order.`,
      );
    }
    const target = impulseVessel(context, presentVessel(context, order.target, ['target']).id);
    if (isPastLaunching(context, firer, weapon))
      context.moot(`${ship}'s ${weapon.id} is destroyed.`);

    // The seeker has its launcher's hex and name, so neither could be kept secret.
    yield RevealVessel({ ship });
    const cause = yield* LaunchWeapon({ firer, weapon, target });
    const type = typeLaunched(context, order, weapon);
    const [{ at, side }, id] = [firer, nextId(context, ship, weapon)];
    const facing = isFixed(weapon)
      ? deadAhead(context, order, firer)
      : facingOf(context, order, firer, target.at);

    let speed = PLASMA_SPEED;
    if (!isPlasma(type)) {
      speed = LauncherFields.of(weapon).droneSpeed ?? DRONES[type].speed;
      const drones = dronesOf(weapon).toSpliced(dronesOf(weapon).indexOf(type), 1);
      yield WeaponChanged({ ship, weapon: weapon.id, fields: { drones } }, cause);
    }
    const launched = context.read(CurrentImpulse).now;
    const flight = { launcher: ship, weapon: weapon.id, target: target.id, speed, launched };
    const event = yield SeekerLaunched(
      { seeker: id, type, ...flight, ...(at === target.at && { pointBlank: true as const }) },
      cause,
    );
    const sizeClass = SIZE_CLASS.seekingWeapon;
    const vessel = { id, side, at, facing, sizeClass, ...figuresOf(type) };
    yield AddVessel({ vessel, launched: true }, event);
  }

  return [
    handle(Launch, carryOut),
    ...[badTarget, notReady, cannotGuide, tooFar].map((why) =>
      veto(MayLaunch, (launching, view) =>
        isLauncher(launching.weapon) ? why(launching, view) : undefined,
      ),
    ),
  ];
}
