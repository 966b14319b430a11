import {
  answer,
  firstMismatch,
  SetupProblems,
  when,
  type AnyEventType,
  type Data,
  type Hook,
  type Loading,
} from 'enfilade/engine';
import type { Slice } from 'enfilade/reducer';
import { VesselArrived, VesselRevealed } from './fleet-events.ts';
import { vesselOf, Vessels } from './fleet.ts';
import type { Vessel } from './forms.ts';
import { hiddenIn, Roster, shipsIn } from './roster.ts';

/** Whether a slice would have started otherwise with one more ship in the setup. */
function dependsOn(slice: Slice, rest: Data, ships: readonly Vessel[], vessel: Vessel): boolean {
  const others = ships.filter(({ id }) => id !== vessel.id);
  try {
    const without = slice.initial({ ...rest, ships: others });
    return Boolean(firstMismatch(without, slice.initial({ ...rest, ships: [...others, vessel] })));
  } catch {
    // It did not throw on the real setup, so the change of ships is what it depends on.
    return true;
  }
}

/** Reports a module that builds its state from the setup's ships, and so would miss a newcomer. */
export function missedNewcomers({ tokens, ownerOf }: Loading): Hook[] {
  const slices = tokens.filter((token) => token.kind === 'state');

  /** The owner of a slice that depends on this vessel and has no reducer for the event. */
  function missing(
    event: AnyEventType,
    rest: Data,
    ships: readonly Vessel[],
    vessel: Vessel,
  ): [rule: string, mistake: string] | undefined {
    const slice = slices
      .filter(({ reducers }) => !reducers.some((reducer) => reducer.event === event.id))
      .find((each) => dependsOn(each, rest, ships, vessel));
    if (!slice) return undefined;
    const mistake = `builds its state "${slice.id}" from the setup's ships, and so would miss ${vessel.id}. Define that state with defineShipState, or give it a reducer for "${event.id}".`;
    return [ownerOf(slice) ?? '', mistake];
  }

  return [
    when(VesselArrived, ({ vessel }, context) => {
      const battle = [context.read(Roster).rest, context.read(Vessels), vessel] as const;
      // Other sides' views first meet a hidden ship when it is revealed.
      const fault =
        missing(VesselArrived, ...battle) ??
        (vesselOf(context, vessel.id).hidden && missing(VesselRevealed, ...battle));
      if (fault) context.fault(...fault);
    }),

    answer(SetupProblems, (setup) =>
      hiddenIn(tokens, setup).flatMap(({ vessel, at }) => {
        const fault = missing(VesselRevealed, setup, shipsIn(setup), vessel);
        return fault ? { path: ['ships', at], message: fault.join(' ') } : [];
      }),
    ),
  ];
}
