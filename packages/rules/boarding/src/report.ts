import {
  CarriedOver,
  Conditions,
  counted,
  Facts,
  illustrate,
  isShip,
  listed,
  sheetPanel,
  VesselReport,
} from 'enfilade/combat';
import { answer, type Hook } from 'enfilade/engine';
import { controlNeeded } from './capture.ts';
import { BoardersLanded, inParties, RaidRolled, TransportBlocked } from './events.ts';
import { droppedBy } from './shields.ts';
import { BoardingFields, Decks } from './state.ts';
import { partiesFree, usesLeft } from './transporters.ts';

/** How things stand aboard each ship, for reports, tables, sheets and the map. */
export const report: readonly Hook[] = [
  answer(VesselReport, (vessel, view) => {
    if (!isShip(view, vessel)) return undefined;
    const { parties, boarders } = Decks.of(view, vessel.id);
    return {
      boardingParties: parties,
      boarders: boarders?.parties ?? 0,
      ...(boarders && { boardedBy: boarders.side }),
      controlPoints: boarders?.controlPoints ?? 0,
      dropped: droppedBy(view, vessel.id),
    };
  }),
  answer(CarriedOver, ({ id }, view) => ({ boardingParties: Decks.of(view, id).parties })),

  answer(Facts, (vessel, view) => {
    const { parties } = Decks.of(view, vessel.id);
    const hasHadAny = parties || BoardingFields.of(vessel).boardingParties;
    return hasHadAny ? [{ label: 'Boarding parties', text: String(parties) }] : undefined;
  }),
  answer(Conditions, ({ id }, view) => {
    const dropped = droppedBy(view, id).map(String);
    return dropped.length ? `shield ${listed(dropped)} dropped` : undefined;
  }),
  answer(Conditions, ({ id }, view) => {
    const { prize, boarders } = Decks.of(view, id);
    return prize ? 'prize' : boarders && `boarded by ${boarders.side}`;
  }),
  sheetPanel('Boarding', ({ id }, view) => {
    const { parties, boarders, dropped } = Decks.of(view, id);
    return [
      ...dropped.map(({ shield, wait }) => ({
        label: `Shield ${shield}`,
        value: wait ? `dropped, for ${counted(wait, 'more impulse')}` : 'dropped, may be raised',
      })),
      parties > 0 && { label: 'Parties free to go', value: partiesFree(view, id), max: parties },
      parties > 0 && { label: 'Transporter uses left', value: usesLeft(view, id) },
      boarders && {
        label: 'Boarders',
        value: `${inParties(boarders.parties)} of ${boarders.side}`,
      },
      boarders && {
        label: 'Control points',
        value: `${boarders.controlPoints} of ${controlNeeded(view, id)}`,
      },
    ];
  }),

  illustrate(TransportBlocked, ({ ship, target }) => [{ kind: 'shot', ship, target, hit: false }]),
  illustrate(RaidRolled, ({ ship, target, hit }) => [{ kind: 'shot', ship, target, hit }]),
  illustrate(BoardersLanded, ({ ship, target }) => [{ kind: 'shot', ship, target, hit: true }]),
];
