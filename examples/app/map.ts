import { MapMarkers, Vessels, type Vessel } from 'enfilade/combat';
import type { View } from 'enfilade/engine';
import type { LoggedEvent } from 'enfilade/event-log';
import { GunneryTested, planePoint, spanVessel } from 'enfilade/rulesets/span';
import { find } from './page.ts';

const OUTLINES = {
  ship: 'M0 -.7 L.45 .5 L0 .25 L-.45 .5 Z',
  station: 'M0 -.7 L.7 0 L0 .7 L-.7 0 Z',
};
/** The space between the map's edge and the ships, in Spans. */
const MARGIN = 4;

function shape(tag: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

const placeOf = (state: View, id: string): readonly [number, number] =>
  planePoint(spanVessel(state, id).at);

function shipShape(state: View, { id }: Vessel): SVGElement {
  const { side, kind, heading, hull, destroyed } = spanVessel(state, id);
  return shape(
    'g',
    { class: destroyed ? 'wreck' : side, transform: `translate(${placeOf(state, id)})` },
    shape('path', { d: OUTLINES[kind], transform: `rotate(${heading})` }),
    shape('text', { y: -0.9 }, id),
    shape('text', { y: 1.3 }, destroyed ? '' : ` hull ${hull}`),
  );
}

/** Where a row of figures starts and how far it runs, with a margin at each end. */
function extent(figures: number[]): [start: number, size: number] {
  const start = Math.min(...figures) - MARGIN;
  return [start, Math.max(...figures) + MARGIN - start];
}

/** Draws the ships and the debris as they stand. */
export function drawMap(state: View): void {
  const ships = state.read(Vessels);
  const places = ships.map(({ id }) => placeOf(state, id));
  const [left, width] = extent(places.map(([x]) => x));
  const [top, height] = extent(places.map(([, y]) => y));
  find('svg').setAttribute('viewBox', `${left} ${top} ${width} ${height}`);
  find('#ships').replaceChildren(...ships.map((ship) => shipShape(state, ship)));

  const fields = state.get(MapMarkers, undefined);
  find('#debris').replaceChildren(
    ...fields.map(({ at: [cx, cy], radius = 0 }) => shape('circle', { cx, cy, r: radius })),
  );
}

/** If the event is a shot, draws a line that fades. */
export function drawShot(state: View, event: LoggedEvent): void {
  if (!GunneryTested.is(event)) return;
  const { ship, target, hit } = event.data;
  const d = `M${placeOf(state, ship)} L${placeOf(state, target)}`;
  const line = shape('path', { d, class: hit ? 'hit' : 'miss' });
  line.addEventListener('animationend', () => line.remove());
  find('#shots').append(line);
}
