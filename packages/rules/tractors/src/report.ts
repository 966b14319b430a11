import { Conditions, enemiesOf, isFighting, isPresent, MapTies, offer } from 'enfilade/combat';
import { nameOf, Readiness, sheetPanel, VesselReport, Vessels } from 'enfilade/combat';
import type { Vessel } from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { Release, Tractor } from './events.ts';
import { MayTractor } from './linking.ts';
import { heldWith, holdOn, TractorBeams, tractorBoxes, triesLeft } from './state.ts';
import { ownSpeed, towOf, type Tow } from './towing.ts';

function showTow(view: View, { leader, pace, working }: Tow): string {
  const speed = ownSpeed(view, leader);
  return `${nameOf(view, leader.id)}, at speed ${pace(speed)}: ${working(speed)}`;
}

/** What a ship could try a beam on: enemies, nearest first, and then units that have surrendered. */
function worthHolding(view: View, vessel: Vessel): string[] {
  if (!isFighting(vessel) || !triesLeft(view, vessel)) return [];
  const adrift = view.read(Vessels).filter((each) => isPresent(each) && each.surrendered);
  return [...enemiesOf(view, vessel), ...adrift]
    .filter((target) => !view.objection(MayTractor, { vessel, target }))
    .map(({ id }) => id);
}

/** Links, for reports, tables, sheets and maps, and the targets that are offered. */
export const report: readonly Hook[] = [
  answer(VesselReport, ({ id }, view) => {
    const hold = holdOn(view, id);
    return hold && { heldBy: hold.holder };
  }),
  answer(Conditions, ({ id }, view) => holdOn(view, id) && 'held'),
  sheetPanel('Tractors', (vessel, view) => {
    const { id } = vessel;
    const max = isFighting(vessel) ? tractorBoxes(view, vessel) : 0;
    const [hold, tow] = [holdOn(view, id), towOf(view, vessel)];
    return [
      max > 0 && { label: 'tries left', value: triesLeft(view, vessel), max },
      ...heldWith(view, id).map(({ held }) => ({ label: 'holds', value: nameOf(view, held) })),
      hold && { label: 'held by', value: nameOf(view, hold.holder) },
      tow && { label: 'led by', value: showTow(view, tow) },
    ];
  }),
  answer(MapTies, (_, { read }) =>
    read(TractorBeams).links.map(({ holder: ship, held: target, event }) => {
      return { ship, target, kind: 'link' as const, label: 'tractor beam', event };
    }),
  ),
  answer(Readiness, (vessel, view) =>
    worthHolding(view, vessel).length ? 'try a tractor beam' : undefined,
  ),

  offer(Tractor, 'target', ({ ship }, view) => ship && worthHolding(view, ship)),
  offer(
    Release,
    'target',
    ({ ship }, view) => ship && heldWith(view, ship.id).map(({ held }) => held),
  ),
];
