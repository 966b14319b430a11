import { Conditions, enemiesOf, isFighting, isPresent, MapTies, offer } from 'enfilade/combat';
import { nameOf, Readiness, sheetPanel, VesselReport, Vessels } from 'enfilade/combat';
import type { PanelLine, Vessel } from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { Release, Tractor } from './events.ts';
import { MayTractor } from './linking.ts';
import { heldWith, holdOn, TractorBeams, tractorBoxes, triesLeft } from './state.ts';
import { ownSpeed, towOf } from './towing.ts';

function towLines(view: View, vessel: Vessel): PanelLine[] {
  const tow = towOf(view, vessel);
  if (!tow) return [];
  const speed = ownSpeed(view, tow.leader);
  const value = `${nameOf(view, tow.leader.id)}, at speed ${tow.pace(speed)}: ${tow.working(speed)}`;
  return [{ label: 'led by', value }];
}

function panelLines(vessel: Vessel, view: View): PanelLine[] {
  const [max, hold] = [isFighting(vessel) && tractorBoxes(view, vessel), holdOn(view, vessel.id)];
  return [
    ...(max ? [{ label: 'tries left', value: triesLeft(view, vessel), max }] : []),
    ...heldWith(view, vessel.id).map(({ held }) => ({ label: 'holds', value: nameOf(view, held) })),
    ...(hold ? [{ label: 'held by', value: nameOf(view, hold.holder) }] : []),
    ...towLines(view, vessel),
  ];
}

/** What a ship could try a beam on: enemies, nearest first, and then units that have surrendered. */
function worthHolding(view: View, vessel: Vessel): string[] {
  if (!isFighting(vessel) || !triesLeft(view, vessel)) return [];
  const adrift = view.read(Vessels).filter((each) => isPresent(each) && each.surrendered);
  return [...enemiesOf(view, vessel), ...adrift]
    .filter((target) => !view.objection(MayTractor, { vessel, target }))
    .map(({ id }) => id);
}

/** Links, for reports, tables, sheets and maps. */
export const report: readonly Hook[] = [
  answer(VesselReport, ({ id }, view) => {
    const hold = holdOn(view, id);
    return hold && { heldBy: hold.holder };
  }),
  answer(Conditions, ({ id }, view) => holdOn(view, id) && 'held'),
  sheetPanel('Tractors', panelLines),
  answer(MapTies, (_, { read }) =>
    read(TractorBeams).links.map(({ holder: ship, held: target, event }) => {
      return { ship, target, kind: 'link' as const, label: 'tractor beam', event };
    }),
  ),
  answer(Readiness, (vessel, view) =>
    worthHolding(view, vessel).length ? 'try a tractor beam' : undefined,
  ),
];

/** The targets that the list of orders offers, for each order. */
export const candidates: readonly Hook[] = [
  offer(Tractor, 'target', ({ ship }, view) => ship && worthHolding(view, ship)),
  offer(
    Release,
    'target',
    ({ ship }, view) => ship && heldWith(view, ship.id).map(({ held }) => held),
  ),
];
