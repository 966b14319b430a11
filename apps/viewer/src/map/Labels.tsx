import type { ReactNode } from 'preact/compat';
import type { Point, Size } from './geometry.ts';
import { leaderFor, placeLabels, shortened } from './labels.ts';
import type { Disc } from './spread.ts';

export interface Label extends Disc {
  readonly text: string;
  readonly ink: string;
  /** What the latest command did to it. */
  readonly damage?: number;
}

const PADDING = 3;
const MOST = 80;

let ruler: CanvasRenderingContext2D | null | undefined;

function widthOf(text: string): number {
  if (!ruler) {
    ruler = document.createElement('canvas').getContext('2d');
    if (ruler) ruler.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  }
  return ruler?.measureText(text).width ?? 0;
}

interface Props {
  /** The most important first. */
  readonly labels: readonly Label[];
  readonly size: Size;
  readonly avoid: readonly Point[];
}

export function Labels({ labels, size, avoid }: Props): ReactNode {
  const texts = shortened(labels.map(({ text }) => text));
  const shown = labels
    .map((label, at) => ({ ...label, text: texts[at] ?? '' }))
    .filter(({ at: [x, y] }) => x > 0 && y > 0 && x < size.width && y < size.height)
    .slice(0, MOST)
    .map((label) => {
      const [text, loss] = [label.text, label.damage ? ` −${label.damage}` : ''];
      return { ...label, text, loss, width: widthOf(text + loss) + 2 * PADDING };
    });
  const places = placeLabels(shown, size, avoid);
  return shown.map(({ text, loss, ink, radius, at: anchor }, at) => {
    const place = places[at];
    return (
      place && (
        <g key={at} className={`label ${ink}`} transform={`translate(${place.left} ${place.top})`}>
          <polyline
            points={leaderFor(place, anchor, radius)
              .map(([x, y]) => [x - place.left, y - place.top])
              .join(' ')}
          />
          <text x={PADDING} y={13}>
            {text}
            <tspan>{loss}</tspan>
          </text>
        </g>
      )
    );
  });
}
