import {
  countAs,
  defineState,
  defineTopic,
  type Data,
  type Emission,
  type PayloadOf,
  type Reading,
  type Token,
  type View,
} from 'enfilade/engine';
import { VesselArrived, VesselExpected, VesselHidden, VesselRevealed } from './fleet-events.ts';
import { Ships, type Vessel } from './forms.ts';
import { takeOut } from './ship-state.ts';
import { countsAs } from './topics.ts';

/** A vessel on its way into the battle. */
export type Newcomer = PayloadOf<typeof VesselArrived>;

/** A topic, so that reducers too can learn what the loaded rules say of a newcomer. */
export const EntersHidden = defineTopic<{ readonly ship: string }>(
  'enters-hidden',
  'A vessel is hidden from the moment that it enters, at setup or later.',
);

/** Hides the vessels that pass a test from the moment that they enter. List it in `defines`. */
export function hideOnEntry(id: string, test: (vessel: Vessel) => boolean): Reading {
  const reading = countAs(VesselArrived, EntersHidden, ({ vessel }) =>
    !vessel.destroyed && test(vessel) ? { ship: vessel.id } : undefined,
  );
  return { ...reading, id };
}

interface RosterState {
  /** In the order written. */
  expected: Newcomer[];
  /** The ids of hidden vessels, which another side's view has only if it saw them vanish. */
  hidden: { id: string }[];
  /** The setup without its ships. */
  rest: Data;
}

/** The vessels that are hidden, or still to arrive. */
export const Roster = defineState<RosterState>('roster', {
  initial: ({ ships, ...rest }) => ({ expected: [], hidden: [], rest }),
  reducers: (on) => [
    on(VesselExpected, ({ expected }, newcomer) => expected.push(newcomer)),
    on.peek(VesselArrived, ({ expected }, { vessel }) => {
      const at = expected.findIndex((each) => each.vessel.id === vessel.id);
      if (at >= 0) expected.splice(at, 1);
    }),
    on(EntersHidden, ({ hidden }, { ship }) => {
      takeOut(hidden, ship);
      hidden.push({ id: ship });
    }),
    on(VesselHidden, ({ hidden }, { ship }) => hidden.push({ id: ship })),
    on(VesselRevealed, ({ hidden }, { ship }) => takeOut(hidden, ship)),
  ],
});

/** The vessels that are still to arrive, as written. A side's view has only its own. */
export function expectedVessels({ read }: View): Vessel[] {
  return read(Roster).expected.map(({ vessel }) => vessel);
}

/** Combat 3: whether a vessel has yet to enter in that turn. */
export const isStillDue = ({ arrives = 1 }: Vessel, turn: number): boolean => arrives > turn;

/** The event by which a vessel enters in that turn, or is expected later. */
export function entrance(newcomer: Newcomer, turn: number): Emission<Newcomer> {
  if (isStillDue(newcomer.vessel, turn)) return VesselExpected(newcomer);
  const { arrives, ...vessel } = newcomer.vessel;
  const destroyed = vessel.destroyed || vessel.hull === 0;
  return VesselArrived({ ...newcomer, vessel: { ...vessel, destroyed } });
}

/** The ships of a setup. The ruleset's own fields on the form are what make each a `Vessel`. */
export const shipsIn = (setup: Data): readonly Vessel[] =>
  Ships.of(setup).ships as readonly Vessel[];

/** The ships that a battle starts with hidden, and their places in its setup. */
export function hiddenIn(tokens: readonly Token[], setup: Data): { vessel: Vessel; at: number }[] {
  const entersHidden = countsAs(tokens, EntersHidden);
  return shipsIn(setup).flatMap((written, at) => {
    const event = entrance({ vessel: written }, 1);
    return entersHidden(event) ? { vessel: event.data.vessel, at } : [];
  });
}
