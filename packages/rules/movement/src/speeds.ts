import {
  counted,
  isFighting,
  MayMove,
  MomentEnding,
  survivingVessel,
  VesselArrived,
  vesselOf,
  Vessels,
  type Vessel,
} from 'enfilade/combat';
import {
  answer,
  during,
  guard,
  handle,
  mention,
  provide,
  veto,
  when,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { boxesOf, builtWith, WARP_ENGINES } from 'enfilade/mechanics/damage-chart';
import { nowIn } from 'enfilade/rulesets/impulse';
import { Speed, SpeedChanged, SpeedFixed, SpeedOrdered } from './events.ts';
import { isBase, mayFly, moveCostOf, showMoveCost, TOP_SPEED } from './fields.ts';
import { AfterSpeeds } from './phases.ts';
import { changesOf, hexesInTurn, recordPlan } from './plans.ts';
import { Courses, Helms, speedOf, takesHelm } from './state.ts';
import {
  ChangeSpeed,
  ChooseSpeed,
  MayHaveSpeed,
  OrderedSpeed,
  OrderSpeed,
  SpeedLimits,
  SteppingSpeed,
  type SpeedLimit,
} from './tokens.ts';

const LEAST_GAIN = 10;
const TOP_WARP_SPEED = 30;

/** A unit's engine boxes that are left, and the hexes that its warp can drive. */
export interface Engines {
  readonly warp: number;
  readonly impulse: number;
  readonly warpLimit: number;
}

/** Movement 2: a unit's engines, or `undefined` if it was built with none. */
export function enginesOf(view: View, vessel: Vessel): Engines | undefined {
  if (!builtWith(view, vessel, ...WARP_ENGINES, 'impulse')) return undefined;
  const warp = boxesOf(view, vessel, ...WARP_ENGINES);
  const { numerator, denominator } = moveCostOf(vessel);
  const warpLimit = Math.min(TOP_WARP_SPEED, Math.floor((warp * denominator) / numerator));
  return { warp, impulse: boxesOf(view, vessel, 'impulse'), warpLimit };
}

function engineLimit(vessel: Vessel, { warp, impulse, warpLimit }: Engines): SpeedLimit {
  const boxes = `${counted(warp, 'warp box', 'warp boxes')} at ${showMoveCost(vessel)} a hex`;
  const capped = warpLimit === TOP_WARP_SPEED ? ', which is the most' : '';
  const more = impulse ? 'impulse adds 1' : 'it has no impulse box';
  const reason = `it gets ${warpLimit} from ${boxes}${capped}, and ${more} (movement 2)`;
  return { most: warpLimit + (impulse ? 1 : 0), reason };
}

const lowest = (limits: readonly SpeedLimit[]): SpeedLimit =>
  limits.reduce((least, limit) => (limit.most < least.most ? limit : least));

/** The lowest of all rules' limits on the speed that a unit is about to have fixed. */
export const speedLimit = ({ get }: View, vessel: Vessel): SpeedLimit =>
  lowest(get(SpeedLimits, vessel));

/**
 * The hooks that limit a unit's speed for the turn. A faster order is refused in your rule's name,
 * and a faster speed that the unit would keep is cut. The reason goes on from "cannot make speed 9:".
 */
export function limitSpeed(
  limitOf: (vessel: Vessel, view: View) => SpeedLimit | undefined,
): Hook[] {
  return [
    answer(SpeedLimits, limitOf),
    veto(MayHaveSpeed, ({ vessel, speed }, view) => {
      const { most, reason } = limitOf(vessel, view) ?? { most: speed };
      if (speed <= most) return undefined;
      return `${mention(vessel.id)} cannot make speed ${speed}: ${reason}. Order ${most ? `${most} or less` : '0'}.`;
    }),
  ];
}

/** Movement 1 and 2. */
function usualLimit(vessel: Vessel, view: View): SpeedLimit {
  if (isBase(vessel)) return { most: 0, reason: 'size class 1 never moves (movement 1)' };
  const last = speedOf(view, vessel);
  const gain = Math.max(last, LEAST_GAIN);
  const engines = enginesOf(view, vessel);
  return lowest([
    { most: TOP_SPEED, reason: `no speed is above ${TOP_SPEED} (movement 1)` },
    { most: last + gain, reason: `last turn's was ${last}, and it may gain ${gain} (movement 1)` },
    ...(engines ? [engineLimit(vessel, engines)] : []),
  ]);
}

/** Whether this turn's speeds are fixed, as they are once impulse 1 has ended. */
export const speedsAreFixed = (view: View): boolean => nowIn(view).impulse > 1;

/** A unit's speed, or on impulse 1 the one that it has ordered or else would keep. */
export function expectedSpeed(view: View, vessel: Vessel): number {
  const speed = speedOf(view, vessel);
  if (speedsAreFixed(view) || !takesHelm(view, vessel)) return speed;
  return Math.min(view.get(OrderedSpeed, vessel) ?? speed, speedLimit(view, vessel).most);
}

/** Whether these rules fly a unit now. */
export const hasOwnHelm = (view: View, vessel: Vessel): boolean =>
  mayFly(vessel) && takesHelm(view, vessel);

/** A unit's speed on this impulse or a later one of the turn, as far as this view can tell. */
export const speedOn = (view: View, vessel: Vessel, impulse: number): number =>
  hasOwnHelm(view, vessel) ? plottedSpeed(view, vessel, impulse) : speedOf(view, vessel);

/** `speedOn`, for a unit that these rules fly. */
export function plottedSpeed(view: View, vessel: Vessel, impulse: number): number {
  const now = nowIn(view);
  if (impulse <= now.impulse) return Courses.of(view, vessel.id).speed;
  const changes = changesOf(view, vessel);
  for (let from = impulse; from > now.impulse; from--) {
    const speed = changes[from];
    if (speed !== undefined) return speed;
  }
  return view.derive(expectedSpeed, vessel);
}

/** The speed that governs the step and turn mode of a unit that these rules fly, given its speed then. */
export function steppingSpeed(view: View, vessel: Vessel, impulse: number, speed: number): number {
  return view.reckon(SteppingSpeed, { vessel, speed, impulse }, speed).total;
}

/** The speed that now governs any unit's steps, given its speed. */
export const steppingNow = (view: View, vessel: Vessel, speed: number): number =>
  takesHelm(view, vessel) ? steppingSpeed(view, vessel, nowIn(view).impulse, speed) : speed;

/** Makes the changes of speed that fall due as an impulse begins. */
export function* changeSpeeds(view: View, impulse: number): Script {
  for (const vessel of view.read(Vessels)) {
    if (!hasOwnHelm(view, vessel)) continue;
    const speed = changesOf(view, vessel)[impulse];
    if (speed !== undefined) yield ChangeSpeed({ ship: vessel.id, speed });
  }
}

/** Why a unit takes neither `speed` nor `steer`, if another rule moves it. */
export function fliesItself(view: View, vessel: Vessel): string | undefined {
  return takesHelm(view, vessel)
    ? undefined
    : `${mention(vessel.id)} flies itself, and takes no orders to move.`;
}

function* fixSpeed(view: View, ship: string): Script {
  const vessel = vesselOf(view, ship);
  if (!isFighting(vessel) || !takesHelm(view, vessel)) return;
  const wanted = yield* ChooseSpeed({ ship });
  const { most, reason } = speedLimit(view, vesselOf(view, ship));
  const [speed, was] = [Math.min(wanted, most), Courses.of(view, ship).speed];
  if (wanted === was && speed === was) return;
  const fixed = wanted > most ? { ship, speed, was, limitedBy: reason } : { ship, speed, was };
  yield SpeedFixed(fixed, Helms.of(view, ship).ordered?.event);
}

/** Movement 1 and 2. */
export const speeds: readonly Hook[] = [
  guard([SpeedFixed, SpeedChanged]),
  veto(MayHaveSpeed, ({ vessel }, view) => fliesItself(view, vessel)),
  ...limitSpeed(usualLimit),

  handle(Speed, ({ ship, to, ...plan }, context) => {
    const vessel = survivingVessel(context, ship);
    if (speedsAreFixed(context) && takesHelm(context, vessel)) {
      const { turn, impulse } = nowIn(context);
      context.refuse(
        `Speed is ordered on impulse 1, and this is impulse ${impulse} (movement 1). ${mention(vessel.id)} stays at ${speedOf(context, vessel)}: order it again as turn ${turn + 1} begins.`,
      );
    }
    context.uphold([
      context.objection(MayHaveSpeed, { vessel, speed: to, plan }),
      hexesInTurn(context, vessel, to, plan) ? context.objection(MayMove, vessel) : undefined,
    ]);
    context.keepSecret(vessel.side, Object.keys(plan));
    return OrderSpeed({ ship, to, plan });
  }),
  provide(OrderSpeed, function* ({ ship, to, plan = {} }, context): Script {
    const vessel = vesselOf(context, ship);
    context.seal(vessel.side);
    yield* recordPlan(context, vessel, plan, yield SpeedOrdered({ ship, speed: to }));
  }),
  answer(OrderedSpeed, ({ id }, view) => Helms.of(view, id).ordered?.speed),

  provide(
    ChooseSpeed,
    ({ ship }, view) => Helms.of(view, ship).ordered?.speed ?? speedOf(view, vesselOf(view, ship)),
  ),
  during(MomentEnding, (_, view) =>
    speedsAreFixed(view)
      ? undefined
      : [...view.read(Vessels).map(({ id }) => fixSpeed(view, id)), AfterSpeeds()],
  ),
  when(VesselArrived, ({ vessel }, view) =>
    speedsAreFixed(view) ? fixSpeed(view, vessel.id) : undefined,
  ),

  provide(ChangeSpeed, function* ({ ship, speed }, view): Script {
    const was = Courses.of(view, ship).speed;
    if (speed === was || !hasOwnHelm(view, vesselOf(view, ship))) return;
    yield SpeedChanged({ ship, impulse: nowIn(view).impulse, speed, was });
  }),
];
