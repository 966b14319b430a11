import {
  Conditions,
  enemiesOf,
  isFighting,
  isShip,
  listed,
  MapTies,
  offer,
  Readiness,
  sheetPanel,
  VesselReport,
  type PanelLine,
  type Vessel,
} from 'enfilade/combat';
import { answer, byId, type Hook, type View } from 'enfilade/engine';
import { figuresOf, flightOf } from 'enfilade/rules/seeking-weapons';
import { bayOf, shuttlesAboard } from './bays.ts';
import { CALLED, KINDS, LaunchShuttle } from './events.ts';
import { cannotLaunch } from './launch.ts';
import { sortieOf, weaselOf, weaselsOut } from './state.ts';
import { WEASEL } from './weasels.ts';

const VOIDED_BY = `fire, a seeker, a tractor, a transporter, speed above ${WEASEL.shipSpeed}, range above ${WEASEL.range}`;

function panelLines(vessel: Vessel, view: View): PanelLine[] {
  const { aboard, boxes } = bayOf(view, vessel);
  const lines: PanelLine[] = boxes ? [{ label: 'Aboard', value: aboard, max: boxes }] : [];
  const weasel = weaselOf(view, vessel.id);
  if (weasel) {
    lines.push(
      { label: 'Weasel', value: `${weasel.id} gives ${WEASEL.ecm} ECM` },
      { label: 'Voided by', value: VOIDED_BY },
    );
  }
  const sortie = sortieOf(view, vessel.id);
  if (!sortie) return lines;
  lines.push({ label: 'Launched as', value: CALLED[sortie.as] });
  const flight = flightOf(view, vessel);
  return flight ? [...lines, { label: 'Warhead', value: figuresOf(flight).warhead }] : lines;
}

/** What reports, sheets and the map show of shuttles, and the launches that are offered. */
export const presentation: readonly Hook[] = [
  answer(VesselReport, (vessel, view) =>
    isShip(view, vessel) ? { shuttles: shuttlesAboard(view, vessel) } : undefined,
  ),
  sheetPanel('Shuttles', panelLines),
  answer(Conditions, ({ id }, view) => weaselOf(view, id) && 'weasel out'),
  answer(Conditions, ({ id }, view) => byId(weaselsOut(view), id) && 'weasel'),
  answer(MapTies, (_, view) =>
    weaselsOut(view).map(({ id, ship, event }) => ({
      ship,
      target: id,
      kind: 'link' as const,
      label: 'weasel',
      event,
    })),
  ),
  answer(Readiness, (vessel, view) => {
    const ready = isFighting(vessel) ? KINDS.filter((as) => !cannotLaunch(view, vessel, as)) : [];
    const kinds = ready.map((as) => `a ${CALLED[as]}`);
    return kinds.length ? `launch ${listed(kinds, 'or')}` : undefined;
  }),

  offer(LaunchShuttle, 'target', ({ ship }, view) => {
    const enemies = ship && !cannotLaunch(view, ship, 'suicide') ? enemiesOf(view, ship) : [];
    return enemies.filter((enemy) => isShip(view, enemy)).map(({ id }) => id);
  }),
  offer(LaunchShuttle, 'facing', () => []),
  offer(LaunchShuttle, 'speed', () => []),
];
