import { enemiesOf, isFighting, offer } from 'enfilade/combat';
import type { Hook, View } from 'enfilade/engine';
import { Damage } from './damage.ts';
import { SpanVesselFields, type SpanVessel } from './fields.ts';
import { countOf, Defer } from './initiative.ts';
import { Helm } from './movement.ts';
import { compass, distance, headingTo } from './plane.ts';
import { Round, spanVessel, SpanVessels } from './state.ts';

/** Toward a ship, away from it, and broadside to it either way. */
const ASPECTS = [0, 180, 90, -90];
/** The Move offered to a ship that has no `maxMove`, unless it is faster already or has farther to close. */
const BRISK_MOVE = 10;

/** Span 9: the heading nearest to the one wanted that a ship can turn to. */
function turnedToward({ heading, turnRate }: SpanVessel, wanted: number): number {
  const turn = compass(Math.round(wanted) - heading + 180) - 180;
  return compass(heading + Math.max(-turnRate, Math.min(turnRate, turn)));
}

function headings(view: View, vessel: SpanVessel): number[] {
  const [nearest, next] = enemiesOf(view, vessel).map((enemy) =>
    headingTo(vessel.at, SpanVesselFields.of(enemy).at),
  );
  const wanted = ASPECTS.map((aspect) => (nearest ?? vessel.heading) + aspect);
  return [...wanted, ...(next === undefined ? [] : [next])].map((each) =>
    turnedToward(vessel, each),
  );
}

/** Full speed, the Move that closes to short range, and a stop. */
function moves(view: View, vessel: SpanVessel): number[] {
  const [enemy] = enemiesOf(view, vessel);
  const range = enemy ? distance(vessel.at, SpanVesselFields.of(enemy).at) : 0;
  const short = Math.min(range, ...vessel.weapons.map(({ range }) => range[0]));
  const closing = Math.ceil(range - short);
  const full = vessel.maxMove ?? Math.max(BRISK_MOVE, vessel.move, closing);
  return [full, Math.min(full, closing), 0].filter((move) => move !== vessel.move);
}

/** Span 8: the Round's count, the next friend's, and just after the next enemy's. */
function lowerCounts(view: View, vessel: SpanVessel): number[] {
  const below = (friendly: boolean): number[] =>
    view
      .read(SpanVessels)
      .filter((other) => isFighting(other) && (other.side === vessel.side) === friendly)
      .map((other) => countOf(view, other) - (friendly ? 0 : 1))
      .filter((count) => count < vessel.initiative)
      .sort((one, other) => other - one)
      .slice(0, 1);
  const now = view.read(Round).count ?? Infinity;
  return [Math.min(now, vessel.initiative - 1), ...below(true), ...below(false)];
}

/** The values offered for the orders of `span`. */
export const candidates: readonly Hook[] = [
  offer(Helm, 'heading', ({ ship }, view) => ship && headings(view, spanVessel(view, ship.id))),
  offer(Helm, 'move', ({ ship }, view) => ship && moves(view, spanVessel(view, ship.id))),
  offer(Defer, 'to', ({ ship }, view) => ship && lowerCounts(view, spanVessel(view, ship.id))),
  offer(Damage, 'amount', () => [1, 10]),
];
