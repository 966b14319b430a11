import { HideVessel, LossTaken, vesselOf, VesselSet } from 'enfilade/combat';
import { VesselDestroyed, VesselSpent, VesselSurrendered, VesselWithdrawn } from 'enfilade/combat';
import { AfterOrder, during, handle, mention, replace, when } from 'enfilade/engine';
import type { Context, Hook, LoggedEvent, OrderOf, Output, Script, View } from 'enfilade/engine';
import { LeftBehind } from 'enfilade/rules/movement';
import { Move, orderedTarget, shipInPlainSight, UnitMoved } from 'enfilade/rulesets/impulse';
import { Release, TractorEnded } from './events.ts';
import { heldWith, holdOn, linksOf, tractorBoxes, type Beam } from './state.ts';

/** Ends a link. That follows from the try that made it, and from any event that breaks it. */
export function endLink(link: Beam, reason: string, cause?: LoggedEvent): Output {
  const causes = cause ? [cause.n, link.event] : link.event;
  return TractorEnded({ ship: link.holder, target: link.held, reason }, causes);
}

/** Ends every link that a unit is in. `fate` follows its name. */
const endAll = (view: View, id: string, fate: string, cause?: LoggedEvent): Output =>
  linksOf(view, id).map((link) => endLink(link, `${mention(id)} ${fate}`, cause));

/** A holder with more links than boxes loses the newest. */
function endUnserved(view: View, ship: string, cause: LoggedEvent): Output {
  const links = heldWith(view, ship);
  if (!links.length) return undefined;
  return links
    .slice(tractorBoxes(view, vesselOf(view, ship)))
    .map((link) => endLink(link, 'no tractor box is left for it', cause));
}

function* release({ ship, target }: OrderOf<typeof Release>, context: Context): Script {
  yield* shipInPlainSight(context, ship);
  const link = holdOn(context, orderedTarget(context, target).id);
  if (link?.holder !== ship) {
    const holder = link ? `Only ${mention(link.holder)} can release it.` : 'It is free already.';
    return context.refuse(
      `${mention(ship)} does not hold ${mention(target)} (tractors 4). ${holder}`,
    );
  }
  yield TractorEnded({ ship, target, reason: 'it is released' });
}

/** Tractors 4 and 7: every way for a link to end, but for going unpaid. */
export const ending: readonly Hook[] = [
  handle(Release, release),
  when(VesselDestroyed, ({ ship }, view, event) => endAll(view, ship, 'is destroyed', event)),
  when(VesselSpent, ({ ship }, view, event) => endAll(view, ship, 'is gone', event)),
  when(VesselWithdrawn, ({ ship }, view, event) => endAll(view, ship, 'has withdrawn', event)),
  // Once a ship is hidden, no event can tell the other sides that its links have ended.
  replace(HideVessel, function* (hiding, view, original): Script {
    yield endAll(view, hiding.ship, 'is vanishing');
    yield* original(hiding);
  }),
  when(VesselSurrendered, ({ ship }, view, event) =>
    heldWith(view, ship).map((link) => endLink(link, 'the holder has surrendered', event)),
  ),

  // A turn in place is logged as a move too, and keeps the link unless the order `move` made it.
  when(UnitMoved, ({ ship, from, to }, view, event) =>
    from.at === to.at ? undefined : endAll(view, ship, 'is moved', event),
  ),
  during(AfterOrder, ({ order, data }, view) =>
    order === Move.id ? endAll(view, String(data.ship), 'is moved') : undefined,
  ),
  when(VesselSet, ({ ship, fields }, view, event) =>
    'at' in fields ? endAll(view, ship, 'is moved', event) : endUnserved(view, ship, event),
  ),
  when(LossTaken, ({ ship, name }, view, event) =>
    name === 'tractor' ? endUnserved(view, ship, event) : undefined,
  ),

  when(LeftBehind, ({ ship, carrier }, view, event) =>
    linksOf(view, ship)
      .filter(({ holder, held }) => holder === carrier || held === carrier)
      .map((link) => endLink(link, 'one of the two would leave the map', event)),
  ),
];
