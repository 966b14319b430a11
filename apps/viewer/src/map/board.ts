import { hasFleet } from '#internal/combat';
import {
  BoardInPlay,
  Illustrations,
  MapMarkers,
  VesselFigure,
  Vessels,
  vesselsShown,
  type Board,
  type Figure,
  type Illustration,
  type Marker,
  type Vessel,
} from 'enfilade/combat';
import { grouped, type LoggedEvent, type Snapshot } from 'enfilade/engine';
import type { Point } from './geometry.ts';

/** A vessel as the map draws it. */
export interface Piece extends Figure {
  readonly id: string;
  readonly side: string;
  readonly destroyed: boolean;
  readonly vessel: Vessel;
}

export const vesselsOf = (state: Snapshot): readonly Vessel[] =>
  hasFleet(state) ? state.read(Vessels) : [];

export const boardOf = (state: Snapshot): Board | undefined => state.get(BoardInPlay, undefined);

export const markersOf = (state: Snapshot): readonly Marker[] =>
  hasFleet(state) ? state.get(MapMarkers, undefined) : [];

export const illustrationsOf = (state: Snapshot, event: LoggedEvent): readonly Illustration[] =>
  hasFleet(state) ? state.get(Illustrations, event) : [];

/** How far on the map one of the board's units is. */
export const pitchOf = (board: Board | undefined): number =>
  board?.grid === 'hexes' ? Math.sqrt(3) : 1;

/** Where no rule says what the board is, each side stands in a column of its own. */
function linedUp(vessels: readonly Vessel[]): Map<Vessel, Point> {
  const sides = [...grouped(vessels, ({ side }) => side).values()];
  return new Map(
    sides.flatMap((ships, column) =>
      ships.map((ship, row) => [ship, [3 * column, row - (ships.length - 1) / 2]] as const),
    ),
  );
}

/** The vessels on the map. One that has withdrawn is gone from it, and so is a spent seeker. */
export function piecesOf(state: Snapshot): Piece[] {
  const vessels = hasFleet(state) ? vesselsShown(state) : [];
  const line = boardOf(state) ? undefined : linedUp(vessels);
  return vessels.flatMap((vessel) => {
    const { id, side, destroyed, withdrawn } = vessel;
    const at = line?.get(vessel);
    const figure: Figure | undefined = state.get(VesselFigure, vessel) ?? (at && { at });
    if (!figure || withdrawn) return [];
    return { ...figure, id, side, destroyed, vessel };
  });
}
