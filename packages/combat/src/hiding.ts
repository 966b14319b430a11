import {
  answer,
  byId,
  countAs,
  defineStep,
  defineTopic,
  guard,
  HiddenUnits,
  provide,
  secret,
  SecretOf,
  SetupSecrets,
  when,
  type Hook,
  type Loading,
  type Script,
  type View,
} from 'enfilade/engine';
import { VesselDestroyed, VesselSet } from './events.ts';
import {
  VesselArrived,
  VesselExpected,
  VesselHidden,
  VesselRevealed,
  VesselSurrendered,
  VesselTracked,
} from './fleet-events.ts';
import { isPresent, vesselOf, Vessels } from './fleet.ts';
import { EntersHidden, hiddenIn, Roster, type Newcomer } from './roster.ts';
import { holdsShips } from './ship-state.ts';
import { Conditions } from './report.ts';
import { countsAs } from './topics.ts';

/** Run this to take a vessel out of every other side's view. It logs `vessel-hidden`. */
export const HideVessel = defineStep<{ readonly ship: string }>(
  'hide-vessel',
  'Hides a vessel from the other sides, unless it is hidden already or is gone.',
);

/** Run this to show a hidden vessel to every side. It logs `vessel-revealed`. */
export const RevealVessel = defineStep<{ readonly ship: string }>(
  'reveal-vessel',
  'Reveals a vessel with its whole state, if it is hidden.',
);

/** It is `overt`: if a sealed order could hold it back, later events would name a ship that a view lacks. */
const FleetChanged = defineTopic<object>(
  'change-of-fleet',
  'A vessel has come into view, or has vanished.',
  { overt: true },
);

export const hidingTokens = [
  HideVessel,
  RevealVessel,
  FleetChanged,
  countAs(VesselArrived, FleetChanged, () => ({})),
  countAs(VesselHidden, FleetChanged, () => ({})),
  countAs(VesselRevealed, FleetChanged, () => ({})),
];

/** The side of each hidden ship. Every event asks, and mostly there are none. */
function hiddenSides({ read }: View): Map<string, string> | undefined {
  const { hidden } = read(Roster);
  if (!hidden.length) return undefined;
  const sides = new Map<string, string>();
  for (const { id } of hidden) {
    const side = byId(read(Vessels), id)?.side;
    if (side !== undefined) sides.set(id, side);
  }
  return sides;
}

/** Events are numbered afresh in each view, and the referee's numbers would count the secret ones. */
function withoutNumbers<Value>(value: Value): Value {
  const numberless = (key: string, each: unknown): unknown => (key === 'event' ? undefined : each);
  return JSON.parse(JSON.stringify(value, numberless)) as Value;
}

/** Hiding 1 to 4: hidden ships. The engine keeps their names out of what other sides are shown. */
export function hiding({ tokens }: Loading): Hook[] {
  const slices = tokens.filter(holdsShips);
  const entersHidden = countsAs(tokens, EntersHidden);

  function* reveal({ ship }: { readonly ship: string }, view: View): Script {
    if (!vesselOf(view, ship).hidden) return;
    const { hidden, ...vessel } = vesselOf(view, ship);
    const entries = slices.flatMap((slice) => {
      const entry = slice.shownOf(view, ship);
      return entry ? [[slice.id, withoutNumbers(entry)] as const] : [];
    });
    const revealed = VesselRevealed({ ship, vessel, entries: Object.fromEntries(entries) });
    yield secret(vessel.side, VesselTracked({ ship }));
    yield revealed;
  }

  return [
    provide(HideVessel, function* ({ ship }, view): Script {
      const vessel = vesselOf(view, ship);
      if (vessel.hidden || !isPresent(vessel)) return;
      yield secret(vessel.side, VesselTracked({ ship }));
      yield VesselHidden({ ship });
    }),
    provide(RevealVessel, reveal),
    guard([VesselTracked, VesselHidden, VesselRevealed]),
    ...[VesselDestroyed, VesselSurrendered].map((event) => when(event, reveal)),

    answer(HiddenUnits, (event, view) => {
      const sides = hiddenSides(view);
      if (sides && event?.type === VesselRevealed.id) sides.delete(String(event.data.ship));
      return sides;
    }),

    answer(SecretOf, ({ type, data }, view) => {
      if (type === VesselExpected.id || type === VesselArrived.id) {
        const unseen = type === VesselExpected.id || entersHidden({ type, data });
        return unseen ? (data as Newcomer).vessel.side : undefined;
      }
      // An event whose `ship` is hidden is secret as a whole: leaving the name out is not enough.
      return type === VesselRevealed.id ? undefined : hiddenSides(view)?.get(data.ship as string);
    }),
    answer(SetupSecrets, (setup) =>
      hiddenIn(tokens, setup).map(({ vessel, at }) => ({ side: vessel.side, path: ['ships', at] })),
    ),

    when(VesselSet, ({ ship, fields }, context) => {
      if (!('side' in fields) || !vesselOf(context, ship).hidden) return undefined;
      return context.refuse(`${ship} is hidden, and cannot change sides until it is revealed.`);
    }),
    answer(Conditions, ({ hidden }) => hidden && 'hidden'),
  ];
}
