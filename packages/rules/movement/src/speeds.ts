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
  handle,
  provide,
  veto,
  when,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import { boxesLeft, hasChart, sheetOf, WARP_ENGINES } from 'enfilade/mechanics/damage-chart';
import { CurrentImpulse } from 'enfilade/rulesets/impulse';
import { Speed, SpeedFixed, SpeedOrdered } from './events.ts';
import { isBase, moveCostOf, showMoveCost, TOP_SPEED } from './fields.ts';
import { Courses, Helms, speedOf, takesHelm } from './state.ts';
import { ChooseSpeed, MayHaveSpeed, OrderedSpeed, OrderSpeed } from './tokens.ts';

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
  if (!hasChart(view, vessel)) return undefined;
  const sheet = sheetOf(view, vessel.id);
  const isEngine = (id: string): boolean => id === 'impulse' || WARP_ENGINES.includes(id);
  if (!sheet.systems.some(({ id, of }) => of > 0 && isEngine(id))) return undefined;

  const warp = WARP_ENGINES.reduce((sum, engine) => sum + boxesLeft(sheet, engine), 0);
  const { numerator, denominator } = moveCostOf(vessel);
  const warpLimit = Math.min(TOP_WARP_SPEED, Math.floor((warp * denominator) / numerator));
  return { warp, impulse: boxesLeft(sheet, 'impulse'), warpLimit };
}

/** The most that a unit's speed may be, and the sum that says so. */
export interface SpeedLimit {
  readonly most: number;
  readonly reason: string;
}

function engineLimit(vessel: Vessel, { warp, impulse, warpLimit }: Engines): SpeedLimit {
  const boxes = `${counted(warp, 'warp box', 'warp boxes')} at ${showMoveCost(vessel)} a hex`;
  const capped = warpLimit === TOP_WARP_SPEED ? ', which is the most' : '';
  const more = impulse ? 'impulse adds 1' : 'it has no impulse box';
  const reason = `it gets ${warpLimit} from ${boxes}${capped}, and ${more} (movement 2)`;
  return { most: warpLimit + (impulse ? 1 : 0), reason };
}

/** Movement 1 and 2: the lowest of the limits on the speed that a unit is about to have fixed. */
export function speedLimit(view: View, vessel: Vessel): SpeedLimit {
  if (isBase(vessel)) return { most: 0, reason: 'size class 1 never moves (movement 1)' };
  const last = speedOf(view, vessel);
  const gain = Math.max(last, LEAST_GAIN);
  const engines = enginesOf(view, vessel);
  return [
    { most: TOP_SPEED, reason: `no speed is above ${TOP_SPEED} (movement 1)` },
    { most: last + gain, reason: `last turn's was ${last}, and it may gain ${gain} (movement 1)` },
    ...(engines ? [engineLimit(vessel, engines)] : []),
  ].reduce((lowest, limit) => (limit.most < lowest.most ? limit : lowest));
}

/** Whether this turn's speeds are fixed, as they are once impulse 1 has ended. */
export const speedsAreFixed = ({ read }: View): boolean => read(CurrentImpulse).now.impulse > 1;

/** Why a unit takes neither `speed` nor `steer`, if another rule moves it. */
export function fliesItself(view: View, vessel: Vessel): string | undefined {
  return takesHelm(view, vessel)
    ? undefined
    : `${vessel.id} flies itself, and takes no orders to move.`;
}

function* fixSpeed(view: View, ship: string): Script {
  const vessel = vesselOf(view, ship);
  if (!isFighting(vessel) || !takesHelm(view, vessel)) return;
  const wanted = yield* ChooseSpeed({ ship });
  const { most, reason } = speedLimit(view, vesselOf(view, ship));
  const [speed, was] = [Math.min(wanted, most), Courses.of(view, ship).speed];
  if (wanted === was && speed === was) return;
  const fixed = { ship, speed, was, ...(wanted > most && { limitedBy: reason }) };
  yield SpeedFixed(fixed, Helms.of(view, ship).ordered?.event);
}

/** Movement 1 and 2. */
export const speeds: readonly Hook[] = [
  veto(MayHaveSpeed, ({ vessel }, view) => fliesItself(view, vessel)),
  veto(MayHaveSpeed, ({ vessel, speed }, view) => {
    const { most, reason } = speedLimit(view, vessel);
    if (speed <= most) return undefined;
    return `${vessel.id} cannot make speed ${speed}: ${reason}. Order ${most ? `${most} or less` : '0'}.`;
  }),

  handle(Speed, (order, context) => {
    const vessel = survivingVessel(context, order.ship);
    if (speedsAreFixed(context) && takesHelm(context, vessel)) {
      const { turn, impulse } = context.read(CurrentImpulse).now;
      context.refuse(
        `Speed is ordered on impulse 1, and this is impulse ${impulse} (movement 1). ${vessel.id} stays at ${speedOf(context, vessel)}: order it again as turn ${turn + 1} begins.`,
      );
    }
    context.uphold([
      context.objection(MayHaveSpeed, { vessel, speed: order.to }),
      order.to ? context.objection(MayMove, vessel) : undefined,
    ]);
    return OrderSpeed(order);
  }),
  provide(OrderSpeed, function* ({ ship, to }, context): Script {
    context.seal(vesselOf(context, ship).side);
    yield SpeedOrdered({ ship, speed: to });
  }),
  answer(OrderedSpeed, ({ id }, view) => Helms.of(view, id).ordered?.speed),

  provide(
    ChooseSpeed,
    ({ ship }, view) => Helms.of(view, ship).ordered?.speed ?? speedOf(view, vesselOf(view, ship)),
  ),
  during(MomentEnding, (_, view) =>
    speedsAreFixed(view) ? undefined : view.read(Vessels).map(({ id }) => fixSpeed(view, id)),
  ),
  when(VesselArrived, ({ vessel }, view) =>
    speedsAreFixed(view) ? fixSpeed(view, vessel.id) : undefined,
  ),
];
