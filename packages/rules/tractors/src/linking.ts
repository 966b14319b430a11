import { counted, isShip, presentVessel, SizeClass, type Vessel } from 'enfilade/combat';
import { defineCheck, during, guard, handle, mention, veto } from 'enfilade/engine';
import type { Context, Hook, OrderOf, Script, View } from 'enfilade/engine';
import { MayPay, pay } from 'enfilade/rules/energy';
import { AfterSpeeds } from 'enfilade/rules/movement';
import { refuseOnFirstImpulse, shipInPlainSight } from 'enfilade/rulesets/impulse';
import { billsFor, rangeOf, REACH } from './costs.ts';
import { endLink } from './ending.ts';
import { Tractor, TractorRenewed, TractorTried } from './events.ts';
import { holdOn, linkOfShips, TractorBeams, tractorBoxes, triesLeft } from './state.ts';

/** A ship, and a unit that it might take hold of. */
export interface Grip {
  readonly vessel: Vessel;
  readonly target: Vessel;
}

/** Veto this to refuse a try. The limits of tractors 1 are vetoes of it too. */
export const MayTractor = defineCheck<Grip>(
  'may-tractor',
  'Whether a ship may try a tractor beam on a unit, apart from paying for it.',
);

function noTry({ vessel }: Grip, view: View): string | undefined {
  if (triesLeft(view, vessel)) return undefined;
  const [ship, boxes] = [mention(vessel.id), tractorBoxes(view, vessel)];
  return boxes
    ? `${ship} has ${counted(boxes, 'try', 'tries')} a turn, one for each tractor box left, and none is unused (tractors 1). A link from last turn uses one. Try again next turn.`
    : `${ship} has no tractor box left (tractors 1). It needs one under "systems".`;
}

function cannotBeHeld({ vessel, target }: Grip, view: View): string | undefined {
  const unit = mention(target.id);
  if (target.id === vessel.id) return `${unit} cannot hold itself (tractors 1). Name another unit.`;
  if (target.hidden) return `${unit} is hidden, and cannot be held until it is seen (tractors 4).`;
  if (view.get(SizeClass, target) !== 1) return undefined;
  return `${unit} is of size class 1, which cannot be held (tractors 1). Name a smaller unit.`;
}

function outOfReach({ vessel, target }: Grip, view: View): string | undefined {
  const range = rangeOf(view, { holder: vessel.id, held: target.id });
  if (range <= REACH) return undefined;
  return `${mention(target.id)} is ${range} hexes from ${mention(vessel.id)}, and a beam reaches ${REACH} (tractors 1). Close the range first.`;
}

function alreadyLinked({ vessel, target }: Grip, view: View): string | undefined {
  const hold = holdOn(view, target.id);
  const ofShips = isShip(view, target) && (linkOfShips(view, vessel) ?? linkOfShips(view, target));
  const link = hold ?? ofShips;
  if (!link) return undefined;
  const rule = hold ? 'a unit has one holder' : 'a ship is in one link with a ship at most';
  return `${mention(link.holder)} holds ${mention(link.held)}, and ${rule} (tractors 1). That link must end first.`;
}

/** Tractors 1 and 2. */
function* tryBeam(order: OrderOf<typeof Tractor>, context: Context): Script {
  const vessel = yield* shipInPlainSight(context, order.ship);
  const target = presentVessel(context, order.target, ['target']);
  if (isShip(context, target)) refuseOnFirstImpulse(context, 'try a tractor beam on a ship');
  context.uphold([context.objection(MayTractor, { vessel, target })]);

  const link = { holder: vessel.id, held: target.id };
  const { base, full } = billsFor(context, link);
  context.uphold([context.objection(MayPay, base)]);
  const holds = !context.objection(MayPay, full);
  const tried = yield TractorTried({ ...order, range: rangeOf(context, link), holds });
  yield* pay(context, holds ? full : base, tried);
}

/** Tractors 3: each link from an earlier turn pays its full cost again, oldest first, or ends. */
function* renew(_: void, context: Context): Script {
  for (const link of context.read(TractorBeams).links.filter(({ old }) => old)) {
    const { holder: ship, held: target, event } = link;
    const { full } = billsFor(context, link);
    if (context.objection(MayPay, full)) yield endLink(link, 'it cannot be paid for in this turn');
    else yield* pay(context, full, yield TractorRenewed({ ship, target }, event));
  }
}

/** Tractors 1 to 3: making a link, and keeping it. */
export const linking: readonly Hook[] = [
  guard([TractorTried, TractorRenewed]),
  handle(Tractor, tryBeam),
  ...[cannotBeHeld, noTry, outOfReach, alreadyLinked].map((why) => veto(MayTractor, why)),
  during(AfterSpeeds, renew),
];
