import type { Waypoint } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';
import { useSideStyles } from '../shell/sides.tsx';
import { onScreen, type Camera, type Point } from './geometry.ts';

/** Pixels to a unit, below which the steps to come are too close together to be labelled. */
const LEAST_LABELLED = 12;

interface Props {
  readonly side: string;
  readonly behind: readonly Point[];
  /** Its own place, and then those to come. */
  readonly course?: readonly Pick<Waypoint, 'at' | 'label'>[];
  readonly chosen?: boolean;
  readonly camera: Camera;
}

/** Where a ship has been, and the steps that it has to come. */
export function Track({ side, behind, course = [], chosen, camera }: Props): ReactNode {
  const { ink, dashes } = useSideStyles()(side);
  const track = behind.map((each) => onScreen(camera, each));
  const steps = course.map(({ at }) => onScreen(camera, at));
  const ahead = course.slice(1);
  const dots = (places: readonly Point[]): string => places.map((at) => `M${at}h0`).join('');
  return (
    <g className={`track ${ink}${chosen ? ' chosen' : ''}`}>
      <polyline points={track.join(' ')} strokeDasharray={dashes} />
      <path className="stops" d={dots(track.slice(0, -1))} />
      {ahead.length > 0 && <polyline className="course" points={steps.join(' ')} />}
      {ahead.length > 0 && <path className="steps" d={dots(steps.slice(1))} />}
      {chosen &&
        camera.k >= LEAST_LABELLED &&
        ahead.map(({ at, label }, n) => {
          const [x, y] = onScreen(camera, at);
          return (
            label && (
              <text key={n} x={x + 6} y={y + 4}>
                {label}
              </text>
            )
          );
        })}
    </g>
  );
}
