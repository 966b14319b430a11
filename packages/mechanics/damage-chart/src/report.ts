import {
  BoxOf,
  CarriedOver,
  Conditions,
  listed,
  MayWithdraw,
  named,
  SensorRating,
  Sheet,
  VesselReport,
  type Boxes,
  type Vessel,
  Worth,
} from 'enfilade/combat';
import { answer, veto, type Data, type Hook, type View } from 'enfilade/engine';
import { hasChart } from './fields.ts';
import { ENGINES, TRACKS } from './names.ts';
import { boxesLeft, hasLostAll, trackValue } from './sheet.ts';
import { lacksControl, sheetOf } from './state.ts';

function weaponRows({ get }: View, { weapons }: Vessel): Boxes[] {
  const kinds = weapons.map((weapon) => get(BoxOf, weapon)?.kind);
  return ['phaser', 'torpedo', 'drone'].map((label) => {
    const built = weapons.filter((_, at) => kinds[at] === label);
    const lost = built.filter(({ destroyed }) => destroyed).map(({ id }) => id);
    const note = lost.length ? `${listed(lost)} lost` : undefined;
    const lostAs = built.map(({ id }) => ({ kind: 'weapon' as const, name: id }));
    return { label, left: built.length - lost.length, of: built.length, note, lostAs };
  });
}

function boxRows(view: View, ship: string): Record<'systems' | 'tracks', Boxes[]> {
  const sheet = sheetOf(view, ship);
  const systems = sheet.systems.map(({ id, left, of }) => {
    const note = left.length > 1 ? left.join(' + ') : undefined;
    return { label: id, left: boxesLeft(sheet, id), of, note };
  });
  const tracks = sheet.tracks.map(({ id, left, of }) => {
    const reads = trackValue(sheet, id);
    return { label: id, left: left.length, of, reads, values: left, note: `reads ${reads}` };
  });
  return { systems, tracks };
}

const lacksEngines = (view: View, vessel: Vessel): boolean =>
  hasChart(view, vessel) && hasLostAll(sheetOf(view, vessel.id), ENGINES);

function lostBy(view: View, { id }: Vessel): Data {
  return Object.fromEntries(sheetOf(view, id).lost.map(({ id, count }) => [id, count]));
}

/** The boxes left, as a scenario writes them. */
function leftTo(view: View, vessel: Vessel): Data {
  if (!hasChart(view, vessel)) return {};
  const { systems, tracks } = sheetOf(view, vessel.id);
  const boxes = systems.map(({ id, left }) => [id, left.length > 1 ? left : (left[0] ?? 0)]);
  const fields: Record<string, unknown> = { systems: Object.fromEntries(boxes) };
  for (const [track, field] of TRACKS) fields[field] = named(tracks, track).left;
  return fields;
}

/** What a vessel has left, for other rules, for reports and for its sheet. */
export const report: readonly Hook[] = [
  answer(SensorRating, ({ id }, view) => trackValue(sheetOf(view, id), 'sensor')),

  answer(VesselReport, (vessel, view) => {
    const uncontrolled = lacksControl(view, vessel);
    return { lost: lostBy(view, vessel), uncontrolled, ...leftTo(view, vessel) };
  }),
  answer(CarriedOver, (vessel, view) => {
    const lost = lostBy(view, vessel);
    return { ...leftTo(view, vessel), lost: Object.keys(lost).length ? lost : undefined };
  }),

  answer(Conditions, (vessel, view) => (lacksControl(view, vessel) ? 'uncontrolled' : undefined)),

  // To a captain, loss of control is as bad as this many more hits.
  answer(Worth, (vessel, view) => (lacksControl(view, vessel) ? -15 : undefined)),

  answer(Conditions, (vessel, view) => (lacksEngines(view, vessel) ? 'no engines' : undefined)),

  veto(MayWithdraw, (vessel, view) =>
    lacksEngines(view, vessel)
      ? `${vessel.id} has no engines left, and so cannot withdraw (combat 4).`
      : undefined,
  ),

  answer(Sheet, (vessel, view) => {
    if (!hasChart(view, vessel)) return undefined;
    const { systems, tracks } = view.derive(boxRows, vessel.id);
    // A correction may give a vessel more than it was built with.
    return [...systems, ...weaponRows(view, vessel), ...tracks]
      .map((row) => (row.left > row.of ? { ...row, of: row.left } : row))
      .filter(({ of }) => of > 0);
  }),
];
