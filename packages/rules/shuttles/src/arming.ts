import {
  counted,
  enemiesOf,
  isFighting,
  LossTaken,
  vesselOf,
  Vessels,
  VesselSet,
  WarheadOf,
  type Vessel,
} from 'enfilade/combat';
import {
  byId,
  mention,
  veto,
  when,
  whole,
  type Hook,
  type Loading,
  type OrderOf,
  type Output,
  type View,
} from 'enfilade/engine';
import { Allocate, defineLine, EnergyInHand, type AnyLine, type Line } from 'enfilade/rules/energy';
import { BOX, shuttlesAboard } from './bays.ts';
import { CALLED, type ShuttleKind } from './events.ts';

const PAYMENTS = { weasel: 2, suicide: 3 };
const [HOLDING, FREE_WARHEAD] = [1, 18];

/** The line `weasel` of `allocate`. */
export const WeaselLine: Line<'weasel', number> = defineLine('weasel', {
  schema: whole(0, 1),
  about: 'Pay 1 in two turns running to arm a weasel, and 1 a turn to hold it.',
  armsIn: PAYMENTS.weasel,
  advised: (vessel, view) => (wantsWeasel(view, vessel) ? 1 : undefined),
});

/** Whether a ship has a shuttle to spare, and an enemy with plasma. Phasers will do for drones. */
export const wantsWeasel = (view: View, vessel: Vessel): boolean =>
  shuttlesAboard(view, vessel) > 0 &&
  enemiesOf(view, vessel).some(({ weapons }) =>
    weapons.some((weapon) => !weapon.destroyed && view.get(WarheadOf, weapon) !== undefined),
  );

/** The line `suicide` of `allocate`. */
export const SuicideLine: Line<'suicide', number> = defineLine('suicide', {
  schema: whole(0, 3),
  about:
    'Pay 1 to 3 of warp in three turns running to arm a suicide shuttle, and 1 a turn to hold it.',
  armsIn: PAYMENTS.suicide,
  price: (cost, vessel, view) => ({ cost, warp: holdsSuicide(view, vessel) ? 0 : cost }),
  offers: (vessel, view) => (holdsSuicide(view, vessel) ? [HOLDING] : [3, 1]),
});

const holdsSuicide = (view: View, vessel: Vessel): boolean =>
  SuicideLine.payments(view, vessel).length === PAYMENTS.suicide;

/** In the order in which a ship keeps them, when it loses shuttles. */
export const LINES: Readonly<Partial<Record<ShuttleKind, AnyLine>>> = {
  weasel: WeaselLine,
  suicide: SuicideLine,
};

const linesPaid = (view: View, vessel: Vessel): AnyLine[] =>
  Object.values(LINES).filter((line) => line.payments(view, vessel).length);

/** Shuttles 3: why a ship has no shuttle aboard that could launch as this kind, if it has none. */
export function noneReady(view: View, vessel: Vessel, as: ShuttleKind): string | undefined {
  const [ship, aboard] = [mention(vessel.id), shuttlesAboard(view, vessel)];
  if (!aboard)
    return `${ship} has no shuttle aboard (shuttles 1). The referee can "set" its "shuttles".`;
  const energy = view.get(EnergyInHand, vessel);
  if (!energy) return undefined;

  // A launch brings on the defaults, which pay no line.
  if (as === 'plain') {
    if (!energy.allocated || aboard > linesPaid(view, vessel).length) return undefined;
    return `${ship} has ${counted(aboard, 'shuttle')} aboard, and none that it is not arming (shuttles 3). Miss a payment in the next turn to make one plain again.`;
  }
  const paid = LINES[as]?.payments(view, vessel).length ?? 0;
  const progress = `${ship}'s ${CALLED[as]} has had ${paid} of its ${PAYMENTS[as]} payments`;
  if (paid && !energy.allocated)
    return `${progress}, and none in this turn (shuttles 3). First "allocate", with "${as}".`;
  if (paid === PAYMENTS[as]) return undefined;
  return `${progress} (shuttles 3). Allocate to "${as}" in ${counted(PAYMENTS[as] - paid, 'more turn')}, and miss none.`;
}

/** Shuttles 8. */
export function warheadOf(view: View, vessel: Vessel): number {
  if (!view.get(EnergyInHand, vessel)) return FREE_WARHEAD;
  return 2 * SuicideLine.payments(view, vessel).reduce((sum, each) => sum + each, 0);
}

/** Shuttles 3. Whatever else is wrong with an allocation is for `energy` to say. */
function faultInArming(order: OrderOf<typeof Allocate>, view: View): string | undefined {
  const vessel = byId(view.read(Vessels), order.ship);
  if (!vessel || !isFighting(vessel) || view.get(EnergyInHand, vessel)?.allocated !== false)
    return undefined;
  const [{ weasel = 0 }, { suicide = 0 }] = [WeaselLine.of(order), SuicideLine.of(order)];
  const [armed, aboard] = [Math.sign(weasel) + Math.sign(suicide), shuttlesAboard(view, vessel)];
  if (armed > aboard) {
    return `${mention(vessel.id)} would arm ${counted(armed, 'shuttle')}, and has ${aboard} aboard (shuttles 3). Leave ${aboard ? '"weasel" or "suicide"' : '"weasel" and "suicide"'} out.`;
  }
  if (suicide <= HOLDING || !holdsSuicide(view, vessel)) return undefined;
  return `${mention(vessel.id)}'s suicide shuttle has had its ${PAYMENTS.suicide} payments, and takes ${HOLDING} to hold, not ${suicide} (shuttles 3). Give "suicide: ${HOLDING}".`;
}

/** Shuttles 4: plain shuttles are lost first, then the suicide shuttle, then the weasel. */
function loseArmed({ ship }: { readonly ship: string }, view: View): Output {
  const vessel = vesselOf(view, ship);
  const lost = linesPaid(view, vessel).slice(shuttlesAboard(view, vessel));
  return lost.map((line) => line.restart(view, vessel));
}

/** Shuttles 3 and 4. Without `energy` nothing is armed. */
export function arming({ ownerOf }: Loading): Hook[] {
  if (!ownerOf(Allocate)) return [];
  return [
    veto(Allocate, faultInArming),
    when(LossTaken, (loss, view) => (loss.name === BOX ? loseArmed(loss, view) : undefined)),
    when(VesselSet, loseArmed),
  ];
}
