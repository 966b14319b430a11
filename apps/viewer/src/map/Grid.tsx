import { roundStep } from '#internal/scenario';
import { BoardEdge, counted, PlaceAt, type Board } from 'enfilade/combat';
import type { Snapshot } from 'enfilade/engine';
import { memo, useId, useMemo, type ReactNode } from 'preact/compat';
import { onMap, onScreen, type Camera, type Point, type Size } from './geometry.ts';

interface Props extends Camera, Size, Omit<Board, 'field'> {
  readonly state: Snapshot;
}

const HIGH = Math.sqrt(3);
/** Pixels from a hex's centre to its corner, below which its edges and its number are left out. */
const [LEAST_DRAWN, LEAST_NUMBERED] = [4, 20];

/** The centres of the hexes in a rectangle of the map, or just outside it. */
function centresWithin([left, top]: Point, [right, bottom]: Point): Point[] {
  const between = (from: number, to: number, step: number): number[] => {
    const first = Math.floor(from / step) - 1;
    return Array.from({ length: Math.ceil(to / step) - first + 1 }, (_, at) => first + at);
  };
  return between(left, right, 1.5).flatMap((column) =>
    between(top, bottom, HIGH).map((row): Point => [
      1.5 * column,
      HIGH * (column % 2 ? row : row + 0.5),
    ]),
  );
}

function HexGrid({ state, width, height, ...camera }: Props): ReactNode {
  const { k, x, y } = camera;
  const id = useId();
  if (k < LEAST_DRAWN) return null;
  const numbered =
    k < LEAST_NUMBERED ? [] : centresWithin(onMap(camera, [0, 0]), onMap(camera, [width, height]));
  const [half, whole] = [(k * HIGH) / 2, k * HIGH];
  const tile = `M0 0H${k / 2}L${k} ${half}H${2 * k}L${2.5 * k} 0H${3 * k}M${k} ${half}L${k / 2} ${whole}H0M${2 * k} ${half}L${2.5 * k} ${whole}H${3 * k}`;
  return (
    <g className="grid">
      <pattern id={id} patternUnits="userSpaceOnUse" x={x} y={y} width={3 * k} height={whole}>
        <path d={tile} />
      </pattern>
      <rect width={width} height={height} fill={`url(#${id})`} />
      {numbered.map((centre) => {
        const [across, down] = onScreen(camera, centre);
        return (
          <text key={`${centre}`} x={across} y={down - half + 11} textAnchor="middle">
            {state.get(PlaceAt, centre)?.label}
          </text>
        );
      })}
    </g>
  );
}

/** A plane's lines run through its numbers, and those of squares run between them. */
function RuledGrid({ grid, unit, width, height, k, x, y }: Props): ReactNode {
  const isPlane = grid === 'plane';
  const step = isPlane ? roundStep(44 / k) : Math.max(1, roundStep(18 / k));
  const marks = (origin: number, length: number): { at: number; value: number }[] => {
    const first = Math.ceil(-origin / k / step);
    return Array.from({ length: Math.ceil(length / k / step) + 1 }, (_, at) => {
      const value = Number(((first + at) * step).toPrecision(12));
      return { at: origin + value * k, value };
    });
  };
  const [across, down] = [marks(x, width), marks(y, height)];
  const shown = (value: number): string => String(value).replace('-', '−');
  const line = (at: number): number => Math.round(isPlane ? at : at - k / 2) + 0.5;
  const path = [
    ...across.map(({ at }) => `M${line(at)} 0V${height}`),
    ...down.map(({ at }) => `M0 ${line(at)}H${width}`),
  ];
  return (
    <g className="grid">
      <path d={path.join('')} />
      {across
        .filter(({ at }) => at > 30 && at < width - 24)
        .map(({ at, value }) => (
          <text key={value} x={isPlane ? at + 4 : at - 3} y={height - 5}>
            {shown(value)}
          </text>
        ))}
      {down
        .filter(({ at }) => at > 56 && at < height - 20)
        .map(({ at, value }) => (
          <text key={value} x={5} y={isPlane ? at - 4 : at + 3}>
            {shown(isPlane ? 0 - value : value)}
          </text>
        ))}
      {isPlane && (
        <g className="scale" transform={`translate(${width - 16} ${height - 26})`}>
          <path d={`M0 -4V0H${-step * k}V-4`} />
          <text y={-8} x={(-step * k) / 2} textAnchor="middle">
            {counted(step, unit)}
          </text>
        </g>
      )}
    </g>
  );
}

/** Shades what is off the board, where the board has an edge. */
function Beyond({ state, width, height, ...camera }: Props): ReactNode {
  const edge = useMemo(() => state.get(BoardEdge, undefined), [state]);
  if (!edge?.length) return null;
  const board = edge.map((at) => onScreen(camera, at).map((pixels) => pixels.toFixed(1)));
  // The board is a hole in a frame. Any of it beyond the frame is out of sight.
  return <path className="beyond" d={`M-2-2H${width + 2}V${height + 2}H-2ZM${board.join(' ')}Z`} />;
}

/** The board: its cells or its lines, and its edge. */
export const Grid = memo(function Grid(props: Props): ReactNode {
  return (
    <>
      {props.grid === 'hexes' ? <HexGrid {...props} /> : <RuledGrid {...props} />}
      <Beyond {...props} />
    </>
  );
});
