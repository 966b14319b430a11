import {
  FireSustained,
  IsExpendable,
  Surrender,
  VesselArrived,
  VesselDestroyed,
  VesselHidden,
  VesselSpent,
  VesselSurrendered,
  VesselWithdrawn,
  Withdraw,
  type Vessel,
} from 'enfilade/combat';
import {
  answer,
  byId,
  during,
  mention,
  modify,
  replace,
  veto,
  when,
  type Call,
  type Causes,
  type Hook,
  type Loading,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import { Ew, NetEcm } from 'enfilade/mechanics/electronic-warfare';
import { Speed, speedOf, speedsAreFixed, Steer } from 'enfilade/rules/movement';
import { flightOf, flying, RetargetSeeker, SeekerRetargeted } from 'enfilade/rules/seeking-weapons';
import {
  BeforeFire,
  CurrentImpulse,
  hexRange,
  ImpulseVessels,
  impulseVessel,
  LinksOf,
  ReachedOut,
  ResolveFire,
  UnitHeld,
} from 'enfilade/rulesets/impulse';
import { WeaselVoided } from './events.ts';
import { sortieOf, weaselOf, weaselsOut, type Sortie } from './state.ts';

export const WEASEL = { ecm: 6, shipSpeed: 4, range: 35 };

/** Shuttles 5: why a ship cannot launch a weasel now, if it cannot. */
export function barToWeasel(view: View, vessel: Vessel): string | undefined {
  const cannot = `${mention(vessel.id)} cannot launch a weasel`;
  const out = weaselOf(view, vessel.id);
  if (out)
    return `${cannot} while ${mention(out.id)} is out (shuttles 5). Wait until that is void or lost.`;
  if (view.get(LinksOf, vessel).length)
    return `${cannot} while it is in a tractor link (shuttles 5). The link must end first.`;
  const speed = speedOf(view, vessel);
  if (!speedsAreFixed(view) || speed <= WEASEL.shipSpeed) return undefined;
  return `${cannot} at speed ${speed} (shuttles 5). Slow to ${WEASEL.shipSpeed} or less first.`;
}

/** Shuttles 5: every seeker that is aimed at a ship with a weasel out takes the weasel as its target. */
function* drawSeekers(view: View): Script {
  for (const { id: weasel, ship, event } of weaselsOut(view)) {
    for (const { id: seeker, causes } of flying(view).filter(({ target }) => target === ship)) {
      const reason = `it is drawn off by the weasel of ${mention(ship)} (shuttles 5)`;
      yield RetargetSeeker({ seeker, target: weasel, reason }, [...causes, event]);
    }
  }
}

/** Shuttles 6: voids the weasel that a ship has out, if it has one. The reason follows "is void:". */
export function* voidWeasel(view: View, ship: string, reason: string, causes?: Causes): Script {
  const sortie = weaselOf(view, ship);
  if (!sortie) return;
  const { id: weasel, drew } = sortie;
  const voided = yield WeaselVoided({ weasel, reason }, causes);
  for (const { id: seeker, target, causes: flown } of flying(view)) {
    if (target !== weasel || !drew.includes(seeker)) continue;
    const why = 'the weasel is void (shuttles 6)';
    yield RetargetSeeker({ seeker, target: ship, reason: why }, [...flown, voided]);
  }
  yield VesselSpent({ ship: weasel }, voided);
}

/** Shuttles 6: fire voids its ship's weasel before it resolves. */
function* voidByFire(view: View, resolution: Call<void>): Script {
  for (const { attack, event } of view.read(CurrentImpulse).orders) {
    yield* voidWeasel(view, attack.ship, 'its ship fires (shuttles 6)', event);
  }
  yield* resolution;
}

/** The usual reaction: the ship that an event is about has done something that voids its weasel. */
const voidedAs =
  (deed: string) =>
  ({ ship }: { readonly ship: string }, view: View): Output =>
    weaselOf(view, ship) && voidWeasel(view, ship, `its ship ${deed} (shuttles 6)`);

/** Shuttles 6: what an impulse's end finds wrong with a weasel's ship, if anything. */
function outrun(view: View, { id, ship }: Sortie): string | undefined {
  const [vessel, weasel] = [impulseVessel(view, ship), byId(view.read(ImpulseVessels), id)];
  const [speed, range] = [speedOf(view, vessel), hexRange(vessel.at, (weasel ?? vessel).at)];
  if (speed > WEASEL.shipSpeed) return `has speed ${speed}, which is above ${WEASEL.shipSpeed}`;
  return range > WEASEL.range
    ? `is ${range} hexes away, which is more than ${WEASEL.range}`
    : undefined;
}

function takesNoOrders({ ship }: { readonly ship: string }, view: View): string | undefined {
  if (!byId(weaselsOut(view), ship)) return undefined;
  return `${mention(ship)} is a weasel, which flies straight and takes no orders (shuttles 5). The referee can "move" or "remove" it.`;
}

/** Shuttles 5 to 7. Once a weasel is lost, `seeking-weapons` ends the seekers that were after it. */
export const weasels: readonly Hook[] = [
  answer(IsExpendable, ({ id }, view) => sortieOf(view, id)?.as === 'weasel' || undefined),
  veto(Speed, takesNoOrders),
  veto(Steer, takesNoOrders),
  veto(Ew, takesNoOrders),
  veto(Withdraw, takesNoOrders),
  veto(Surrender, takesNoOrders),

  modify(NetEcm, ({ target }, view) => {
    const weasel = weaselOf(view, target.id);
    return weasel && { amount: WEASEL.ecm, reason: 'weasel', clause: '5' };
  }),
  when(VesselArrived, ({ vessel }, view) => {
    const launcher = flightOf(view, vessel)?.launcher;
    const voided =
      launcher === undefined ? undefined : voidedAs('launches a seeker')({ ship: launcher }, view);
    return [voided, drawSeekers(view)];
  }),
  when(SeekerRetargeted, ({ target }, view) => weaselOf(view, target) && drawSeekers(view)),

  replace(ResolveFire, (resolution, view, original) =>
    weaselsOut(view).length ? voidByFire(view, original(resolution)) : original(resolution),
  ),
  when(FireSustained, voidedAs('fires')),
  when(VesselDestroyed, voidedAs('is destroyed')),
  when(VesselWithdrawn, voidedAs('has withdrawn')),
  when(VesselHidden, voidedAs('has vanished')),
  when(VesselSurrendered, voidedAs('has surrendered')),
  during(BeforeFire, (_, view) =>
    weaselsOut(view).map((weasel) => {
      const deed = outrun(view, weasel);
      if (deed === undefined) return undefined;
      return voidWeasel(view, weasel.ship, `its ship ${deed} (shuttles 6)`, weasel.event);
    }),
  ),
];

/** Shuttles 6: contact voids a weasel. A topic can be hooked only if some loaded rule makes such contact. */
export function contact({ tokens }: Loading): Hook[] {
  const counted = tokens.flatMap((token) => (token.kind === 'reading' ? token.topic.id : []));
  return [
    when(ReachedOut, voidedAs('uses a tractor or a transporter')),
    when(UnitHeld, ({ held }, view) => voidedAs('is held')({ ship: held }, view)),
  ].filter(({ targets }) => targets.every(({ id }) => counted.includes(id)));
}
