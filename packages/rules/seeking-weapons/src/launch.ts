import {
  LaunchWeapon,
  listed,
  MayLaunch,
  numberedId,
  orderedWeapon,
  RevealVessel,
  survivingVessel,
  WeaponChanged,
  type Launching,
  type Weapon,
} from 'enfilade/combat';
import { byId, handle, mention, veto } from 'enfilade/engine';
import type { Context, Hook, OrderOf, Script, View } from 'enfilade/engine';
import {
  arcsCover,
  bearing,
  impulseVessel,
  orderedTarget,
  readyAgain,
  showInstant,
  type Facing,
  type ImpulseWeapon,
  type Instant,
  type Placement,
} from 'enfilade/rulesets/impulse';
import { Launch } from './events.ts';
import { dronesOf, isLauncher, isRack, LauncherFields, rackOf, warheadOf } from './fields.ts';
import { cannotGuide, tooFar } from './guidance.ts';
import { isPastLaunching } from './lost-tubes.ts';
import { badTarget } from './setting-out.ts';
import { launchesOf } from './state.ts';
import { PLASMA_RATE, RACKS, type Rate, type SeekerType } from './tables.ts';
import { LaunchSeeker } from './tokens.ts';

type Order = OrderOf<typeof Launch>;

const NAMING = { unit: 'seeker', namedAfter: 'the ship or the weapon' };

const rateOf = (weapon: Weapon): Rate => (isRack(weapon) ? RACKS[rackOf(weapon)] : PLASMA_RATE);

/** Seeking-weapons 2: when a weapon can launch again, unless it can now. */
export function launchesFrom(view: View, ship: string, weapon: Weapon): Instant | undefined {
  const launches = launchesOf(view, ship, weapon).map(({ launched }) => launched);
  return readyAgain(view, launches, rateOf(weapon));
}

/** Seeking-weapons 1: a tube launches only within its arcs. */
function outOfArc({ firer, weapon, target }: Launching, view: View): string | undefined {
  const launcher = impulseVessel(view, firer.id);
  const arcs = isRack(weapon) ? undefined : byId(launcher.weapons, weapon.id)?.arcs;
  if (arcsCover(arcs, bearing(launcher, impulseVessel(view, target.id).at))) return undefined;
  return `${mention(target.id)} is out of the arc of ${mention(firer.id)}'s ${weapon.id}, which is ${arcs?.join(' + ')} (seeking-weapons 1). Turn toward it first.`;
}

/** Seeking-weapons 2. */
export function notReady(
  { firer, weapon }: Omit<Launching, 'target'>,
  view: View,
): string | undefined {
  if (isRack(weapon) && !dronesOf(weapon).length) {
    return `${mention(firer.id)}'s ${weapon.id} has no drones left (seeking-weapons 2). The referee can "set" its "drones".`;
  }
  const ready = launchesFrom(view, firer.id, weapon);
  if (!ready) return undefined;
  const { inTurn, apart } = rateOf(weapon);
  return `${mention(firer.id)}'s ${weapon.id} launches ${inTurn === 1 ? 'once' : 'twice'} a turn, ${apart} impulses apart (seeking-weapons 2). It is ready on ${showInstant(ready)}.`;
}

function typeLaunched({ refuse }: Context, { ship, drone }: Order, weapon: Weapon): SeekerType {
  const which = `${mention(ship)}'s ${weapon.id}`;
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
    `${mention(order.ship)}'s ${order.weapon} is a fixed tube, and its plasma has the ship's facing (seeking-weapons 1, FP1.312). Give ${facing}, or leave "facing" out.`,
  );
}

function* carryOut(order: Order, context: Context): Script {
  const { ship } = order;
  const firer = impulseVessel(context, survivingVessel(context, ship).id);
  const weapon = orderedWeapon(context, firer, order.weapon, ['weapon']);
  if (!isLauncher(weapon)) {
    context.refuse(
      `${mention(ship)}'s ${weapon.id} is no drone-rack or plasma, and launches nothing. Give a "fire" order.`,
    );
  }
  const target = orderedTarget(context, order.target);
  if (isPastLaunching(context, firer, weapon))
    context.moot(`${mention(ship)}'s ${weapon.id} is destroyed.`);

  // The seeker has its launcher's hex and name, so neither could be kept secret.
  yield RevealVessel({ ship });
  const cause = yield* LaunchWeapon({ firer, weapon, target });
  const type = typeLaunched(context, order, weapon);
  const nth = launchesOf(context, ship, weapon).length + 1;
  const seeker = numberedId(context, `${ship}-${weapon.id}`, nth, NAMING);
  const facing = isFixed(weapon) ? deadAhead(context, order, firer) : order.facing;
  if (isRack(weapon)) {
    const drones = dronesOf(weapon).toSpliced(dronesOf(weapon).indexOf(type), 1);
    yield WeaponChanged({ ship, weapon: weapon.id, fields: { drones } }, cause);
  }
  const speed = LauncherFields.of(weapon).droneSpeed;
  yield LaunchSeeker(
    { seeker, type, launcher: ship, weapon: weapon.id, target: target.id, facing, speed },
    cause,
  );
}

/** Seeking-weapons 1, 2, 6 and 11: the order `launch`. */
export const launch: readonly Hook[] = [
  handle(Launch, carryOut),
  ...[badTarget, outOfArc, notReady, cannotGuide].map((why) =>
    veto(MayLaunch, (launching, view) =>
      isLauncher(launching.weapon) ? why(launching, view) : undefined,
    ),
  ),
  veto(MayLaunch, (launching, view) =>
    isRack(launching.weapon) ? tooFar(launching, view) : undefined,
  ),
];
