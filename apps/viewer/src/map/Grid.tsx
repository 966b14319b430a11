import { counted } from 'enfilade/combat';
import { hexCentre } from 'enfilade/rulesets/impulse';
import { memo, type ReactNode } from 'react';
import { hexesWithin } from './board.ts';
import { onMap, onScreen, roundStep, type Camera, type Size } from './geometry.ts';

type Props = Camera & Size;

const HIGH = Math.sqrt(3);
/** Pixels from a hex's centre to its corner, below which its edges and its number are left out. */
const [LEAST_DRAWN, LEAST_NUMBERED] = [4, 20];

export const HexGrid = memo(function HexGrid({ width, height, ...camera }: Props): ReactNode {
  const { k, x, y } = camera;
  if (k < LEAST_DRAWN) return null;
  const numbered =
    k < LEAST_NUMBERED ? [] : hexesWithin(onMap(camera, [0, 0]), onMap(camera, [width, height]));
  const [half, whole] = [(k * HIGH) / 2, k * HIGH];
  const tile = `M0 0H${k / 2}L${k} ${half}H${2 * k}L${2.5 * k} 0H${3 * k}M${k} ${half}L${k / 2} ${whole}H0M${2 * k} ${half}L${2.5 * k} ${whole}H${3 * k}`;
  return (
    <g className="grid">
      <pattern id="hexes" patternUnits="userSpaceOnUse" x={x} y={y} width={3 * k} height={whole}>
        <path d={tile} />
      </pattern>
      <rect width={width} height={height} fill="url(#hexes)" />
      {numbered.map((hex) => {
        const [across, down] = onScreen(camera, hexCentre(hex));
        return (
          <text key={hex} x={across} y={down - half + 11} textAnchor="middle">
            {hex}
          </text>
        );
      })}
    </g>
  );
});

export const PlaneGrid = memo(function PlaneGrid({ width, height, k, x, y }: Props): ReactNode {
  const step = roundStep(44 / k);
  const lines = (origin: number, length: number): { at: number; spans: number }[] => {
    const first = Math.ceil(-origin / k / step);
    return Array.from({ length: Math.ceil(length / k / step) }, (_, at) => {
      const spans = Number(((first + at) * step).toPrecision(12));
      return { at: Math.round(origin + spans * k) + 0.5, spans };
    });
  };
  const [across, down] = [lines(x, width), lines(y, height)];
  const shown = (spans: number): string => String(spans).replace('-', '−');
  const path = [
    ...across.map(({ at }) => `M${at} 0V${height}`),
    ...down.map(({ at }) => `M0 ${at}H${width}`),
  ];
  return (
    <g className="grid">
      <path d={path.join('')} />
      {across.map(
        ({ at, spans }) =>
          at > 30 &&
          at < width - 24 && (
            <text key={spans} x={at + 4} y={height - 5}>
              {shown(spans)}
            </text>
          ),
      )}
      {down.map(
        ({ at, spans }) =>
          at > 56 &&
          at < height - 20 && (
            <text key={spans} x={5} y={at - 4}>
              {shown(0 - spans)}
            </text>
          ),
      )}
      <g className="scale" transform={`translate(${width - 16} ${height - 26})`}>
        <path d={`M0 -4V0H${-step * k}V-4`} />
        <text y={-8} x={(-step * k) / 2} textAnchor="middle">
          {counted(step, 'Span')}
        </text>
      </g>
    </g>
  );
});
