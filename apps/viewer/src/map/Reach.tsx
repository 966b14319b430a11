import { WeaponReach, type Board, type MapArc } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import type { ReactNode } from 'preact/compat';
import { useSideStyles } from '../shell/sides.tsx';
import { boardOf, pitchOf, type Piece } from './board.ts';
import { onScreen, sweepOf, toward, type Camera, type Point } from './geometry.ts';

const STEP = 3;
const cos = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);

/** How far a range goes in a direction. Counted in cells, it makes a hexagon or a square. */
function extent(board: Board | undefined, range: number, degrees: number): number {
  const edge = (range + 0.5) * pitchOf(board);
  if (board?.grid === 'hexes') return (edge * cos(30)) / cos((degrees % 60) - 30);
  return board?.grid === 'squares' ? edge / cos(((degrees + 45) % 90) - 45) : range;
}

interface Props {
  readonly state: Snapshot;
  readonly piece: Piece;
  /** Left out, all that it still has. */
  readonly weapons: readonly string[] | undefined;
  readonly camera: Camera;
}

/** Where a ship's weapons can fire. Those that are alike are drawn once. */
export function Reach({ state, piece, weapons, camera }: Props): ReactNode {
  const { vessel, heading = 0 } = piece;
  const board = boardOf(state);
  const centre = onScreen(camera, piece.at);
  const outline = (range: number, arc: MapArc): string => {
    const sweep = sweepOf(arc);
    const edge = Array.from({ length: Math.ceil(sweep / STEP) + 1 }, (_, at): Point => {
      const degrees = 360 + heading + arc[0] + Math.min(sweep, at * STEP);
      return toward(centre, degrees, extent(board, range, degrees) * camera.k);
    });
    return (sweep < 360 ? [centre, ...edge] : edge).join(' ');
  };
  const outlines = vessel.weapons
    .filter(({ id, destroyed }) => weapons?.includes(id) ?? !destroyed)
    .flatMap((weapon) => state.get(WeaponReach, { vessel, weapon }) ?? [])
    .flatMap(({ ranges, arcs = [[0, 360] as const] }) =>
      ranges.flatMap((range) => arcs.map((arc) => outline(range, arc))),
    );
  return (
    <g className={`ranges ${useSideStyles()(piece.side).ink}`}>
      {[...new Set(outlines)].map((points, at) => (
        <polygon key={at} points={points} />
      ))}
    </g>
  );
}
