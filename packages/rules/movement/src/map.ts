import {
  BoardEdge,
  leftToReferee,
  MayWithdraw,
  VesselProblems,
  Withdraw,
  type MapPoint,
} from 'enfilade/combat';
import { answer, mention, veto, type Hook, type View } from 'enfilade/engine';
import {
  columnAndRow,
  columnAndRowAhead,
  FACINGS,
  hexAt,
  hexPose,
  ImpulseVesselFields,
  MayPlace,
  Move,
  type Facing,
  type Hex,
  type Placement,
} from 'enfilade/rulesets/impulse';
import type { Hand } from './events.ts';
import { HasWalls, MapSize, type Extent } from './tokens.ts';

/** Hex numbers have two digits each for the column and the row. */
export const WIDEST = 99;

const holds = ([columns, rows]: Extent, column: number, row: number): boolean =>
  column >= 1 && column <= columns && row >= 1 && row <= rows;

/** The facing 60° to that hand. */
export function turned(facing: Facing, hand: Hand): Facing {
  const clockwise = FACINGS.indexOf(facing) + (hand === 'right' ? 1 : -1);
  return FACINGS.at(clockwise % FACINGS.length) ?? facing;
}

/** The hex straight ahead of a placement, or `undefined` if that is off the map. */
export function hexAhead({ get }: View, from: Placement): Hex | undefined {
  const [column, row] = columnAndRowAhead(from);
  const map = get(MapSize, undefined) ?? [WIDEST, WIDEST];
  return holds(map, column, row) ? hexAt(column, row) : undefined;
}

/** Clockwise round the map, by two corners of each hex on each of its four sides. */
function outline([columns, rows]: Extent): MapPoint[] {
  const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);
  // A hex's corners are numbered clockwise, from 0 on its right.
  const corners = (column: number, row: number, first: number): MapPoint[] => {
    const [x, y] = hexPose({ at: hexAt(column, row), facing: 'A' }).at;
    const angles = [first, first + 1].map((corner) => (corner * Math.PI) / 3);
    return angles.map((angle) => [x + Math.cos(angle), y + Math.sin(angle)]);
  };
  return [
    ...upTo(columns).flatMap((column) => corners(column, 1, 4)),
    ...upTo(rows).flatMap((row) => corners(columns, row, 0)),
    ...upTo(columns)
      .reverse()
      .flatMap((column) => corners(column, rows, 1)),
    ...upTo(rows)
      .reverse()
      .flatMap((row) => corners(1, row, 3)),
  ];
}

/** Movement 8: the map has edges, and only the referee places units on it. */
export function edges(map: Extent): Hook[] {
  const outside = (hex: Hex): string | undefined =>
    holds(map, ...columnAndRow(hex))
      ? undefined
      : `${hex} is off the map, which runs from 0101 to ${hexAt(...map)} (movement 8). Give a hex on it, or see the option "map".`;

  let edge: readonly MapPoint[] | undefined;

  return [
    answer(MapSize, () => map),
    answer(BoardEdge, () => (edge ??= outline(map))),
    answer(VesselProblems, (vessel) => {
      const message = outside(ImpulseVesselFields.of(vessel).at);
      return message ? [{ path: ['at'], message }] : undefined;
    }),
    leftToReferee(Move),
    veto(
      MayPlace,
      ({ id }) =>
        `Only the referee may "move" ${mention(id)} (movement 8). Fly it with "speed" and "steer".`,
    ),
    veto(Move, ({ to }, { sender }) => (to && sender === undefined ? outside(to) : undefined)),
  ];
}

const walledIn = (id: string): string =>
  `${mention(id)} cannot withdraw: the map has walls (movement 10). It can fight on, or "surrender".`;

/** Movement 10. The order is vetoed too, so that no other objection suggests a way to withdraw. */
export const withinWalls: readonly Hook[] = [
  answer(HasWalls, () => true),
  veto(MayWithdraw, ({ id }) => walledIn(id)),
  veto(Withdraw, ({ ship }) => walledIn(ship)),
];
