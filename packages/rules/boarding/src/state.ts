import {
  ClockMoved,
  defineShipState,
  named,
  TurnEnded,
  VesselForm,
  VesselSet,
  VesselSurrendered,
} from 'enfilade/combat';
import { byId, defaulted, defineFields, whole } from 'enfilade/engine';
import {
  BoardersFought,
  BoardersLanded,
  PartiesSent,
  RaidRolled,
  ShieldDropped,
  ShieldRaised,
  ShipCaptured,
} from './events.ts';

/** Boarding 1: how long a dropped shield must stay down. */
export const IMPULSES_DOWN = 8;

/** Well above real use. A fight rolls a die for every ten. */
export const MOST_PARTIES = 1000;

/** What `boarding` adds to a vessel. `Decks`, and not this field, says how many are left. */
export const BoardingFields = defineFields(VesselForm, {
  boardingParties: defaulted(whole(0, MOST_PARTIES), 0, 'They raid, board and defend the ship.'),
});

/** How things stand aboard one ship. Each `event` is the latest that explains its part. */
export interface Deck {
  parties: number;
  /** Those of the parties that are back from a raid in this turn. */
  returned: number;
  /** The uses of its transporters in this turn. */
  used: number;
  /** `wait` is the impulses until it can be raised. */
  dropped: { shield: number; wait: number; event?: number }[];
  boarders?: { side: string; parties: number; controlPoints: number; event?: number };
  /** Whether it has surrendered to another side, and not merely stopped fighting. */
  prize?: boolean;
}

/** Each ship's parties, boarders and dropped shields. */
export const Decks = defineShipState<Deck>('decks', {
  initial: (ship) => ({
    parties: BoardingFields.of(ship).boardingParties,
    returned: 0,
    used: 0,
    dropped: [],
  }),
  reducers: (on) => [
    on(ShieldDropped, (decks, { ship, shield }, event) => {
      const { dropped } = named(decks, ship);
      dropped.push({ shield, wait: IMPULSES_DOWN, event });
      dropped.sort((one, other) => one.shield - other.shield);
    }),
    on.peek(ClockMoved, (decks) => {
      for (const { dropped } of decks) for (const each of dropped) each.wait &&= each.wait - 1;
    }),
    on(ShieldRaised, (decks, { ship, shield }) => {
      const deck = named(decks, ship);
      deck.dropped = deck.dropped.filter((each) => each.shield !== shield);
    }),

    on(PartiesSent, (decks, { ship, parties }) => (named(decks, ship).used += parties)),
    on(RaidRolled, (decks, { ship, returns }) => {
      if (returns) named(decks, ship).returned++;
      else named(decks, ship).parties--;
    }),
    on(TurnEnded, (decks) => {
      for (const deck of decks) Object.assign(deck, { returned: 0, used: 0 });
    }),

    on(BoardersLanded, (decks, { ship, target, side, parties }, event) => {
      named(decks, ship).parties -= parties;
      const deck = named(decks, target);
      const { parties: there = 0, controlPoints = 0 } = deck.boarders ?? {};
      deck.boarders = { side, parties: there + parties, controlPoints, event };
    }),
    on(BoardersFought, (decks, { ship, boarders, defenders, controlPoints }, event) => {
      const deck = named(decks, ship);
      deck.parties = Math.max(0, defenders.parties - boarders.points);
      const parties = boarders.parties - defenders.points;
      if (deck.boarders && parties > 0) {
        Object.assign(deck.boarders, { parties, controlPoints, event });
      } else delete deck.boarders;
    }),
    on(ShipCaptured, (decks, { ship, parties }) => {
      const deck = named(decks, ship);
      deck.parties = parties;
      delete deck.boarders;
    }),
    on(VesselSurrendered, (decks, { ship, to }) => {
      if (to !== undefined) named(decks, ship).prize = true;
    }),

    on(VesselSet, (decks, { ship, fields: { boardingParties } }) => {
      const deck = byId(decks, ship);
      if (deck && typeof boardingParties === 'number') deck.parties = boardingParties;
    }),
  ],
});
