import type { ReactNode } from 'react';
import type { Field } from './board.ts';
import { onScreen, toward, type Camera } from './geometry.ts';

const GOLDEN_ANGLE = 137.5;
const SHARDS = 22;

interface Props {
  readonly field: Field;
  readonly camera: Camera;
  onAsk(event: number): void;
}

/** A field of debris, to scale. */
export function Debris({ field, camera, onAsk }: Props): ReactNode {
  const radius = Math.max(4, field.radius * camera.k);
  const shards = Array.from({ length: SHARDS }, (_, at) => {
    const place = toward([0, 0], at * GOLDEN_ANGLE, radius * 0.9 * Math.sqrt((at + 1) / SHARDS));
    return `M${place}l${toward([0, 0], at * 71, 1 + (at % 3))}`;
  });
  return (
    <g
      className="debris"
      transform={`translate(${onScreen(camera, field.at)})`}
      onClick={() => field.event !== undefined && onAsk(field.event)}
    >
      <title>{field.wreck ? `The wreck of ${field.id}` : field.id}</title>
      <circle r={radius} />
      <path d={shards.join('')} />
    </g>
  );
}
