import type { Marker as Shown } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';
import { useSideStyles } from '../shell/sides.tsx';
import { onScreen, toward, type Camera } from './geometry.ts';

const GOLDEN_ANGLE = 137.5;
const SHARDS = 22;
const EMBLEMS = new Map([
  ['flag', 'M0 0V-16L11-12 0-8'],
  ['mine', 'M0-4.5a4.5 4.5 0 1 0 .01 0M0-8V8M-8 0H8M-5.5-5.5l11 11M5.5-5.5l-11 11'],
]);

function shards(radius: number): string {
  return Array.from({ length: SHARDS }, (_, at) => {
    const place = toward([0, 0], at * GOLDEN_ANGLE, radius * 0.9 * Math.sqrt((at + 1) / SHARDS));
    return `M${place}l${toward([0, 0], at * 71, 1 + (at % 3))}`;
  }).join('');
}

interface Props {
  readonly marker: Shown;
  readonly camera: Camera;
  /** In pixels. */
  readonly radius: number;
  readonly onAsk: ((event: number) => void) | undefined;
}

/** Something that is no vessel, with its radius to scale. */
export function Marker({ marker, camera, radius, onAsk }: Props): ReactNode {
  const { shape = 'flag', label, side, heading = 0, event } = marker;
  const styleOf = useSideStyles();
  const emblem = EMBLEMS.get(shape);
  const drawn = emblem ? radius : Math.max(4, radius);
  return (
    <g
      className={`marker ${shape} ${side === undefined ? '' : styleOf(side).ink}`}
      transform={`translate(${onScreen(camera, marker.at)})`}
      onClick={() => event !== undefined && onAsk?.(event)}
    >
      <title>{label}</title>
      {drawn > 0 && <circle r={drawn} />}
      {shape === 'debris' && <path className="shards" d={shards(drawn)} />}
      {emblem && <path className="emblem" d={emblem} transform={`rotate(${heading})`} />}
    </g>
  );
}
