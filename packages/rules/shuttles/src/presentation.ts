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
} from 'enfilade/combat';
import { answer, byId, type Hook } from 'enfilade/engine';
import { figuresOf, flightOf } from 'enfilade/rules/seeking-weapons';
import { bayOf, shuttlesAboard } from './bays.ts';
import { CALLED, KINDS, LaunchShuttle } from './events.ts';
import { cannotLaunch } from './launch.ts';
import { sortieOf, weaselOf, weaselsOut } from './state.ts';
import { WEASEL } from './weasels.ts';

const VOIDED_BY = `fire, a seeker, a tractor, a transporter, speed above ${WEASEL.shipSpeed}, range above ${WEASEL.range}`;

/** What reports, sheets and the map show of shuttles, and the launches that are offered. */
export const presentation: readonly Hook[] = [
  answer(VesselReport, (vessel, view) =>
    isShip(view, vessel) ? { shuttles: shuttlesAboard(view, vessel) } : undefined,
  ),
  sheetPanel('Shuttles', (vessel, view) => {
    const { aboard, boxes } = bayOf(view, vessel);
    const [weasel, sortie] = [weaselOf(view, vessel.id), sortieOf(view, vessel.id)];
    const flight = sortie && flightOf(view, vessel);
    return [
      boxes > 0 && { label: 'Aboard', value: aboard, max: boxes },
      weasel && { label: 'Weasel', value: `${weasel.id} gives ${WEASEL.ecm} ECM` },
      weasel && { label: 'Voided by', value: VOIDED_BY },
      sortie && { label: 'Launched as', value: CALLED[sortie.as] },
      flight && { label: 'Warhead', value: figuresOf(flight).warhead },
    ];
  }),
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
