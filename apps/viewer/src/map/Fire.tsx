import type { ReactNode } from 'preact/compat';
import type { LineOfFire } from './action.ts';
import { apart, direction, type Point } from './geometry.ts';

interface Props {
  readonly line: LineOfFire;
  readonly title: string;
  readonly from: Point;
  readonly to: Point;
  /** The room to leave round each ship. */
  readonly clear: number;
  /** Whether the target fires back, so that the two lines must run side by side. */
  readonly returned: boolean;
  readonly onAsk: ((event: number) => void) | undefined;
}

/** A line of fire: solid with a head for a hit, and broken for a miss or for fire yet to come. */
export function Fire({ line, title, from, to, clear, returned, onAsk }: Props): ReactNode {
  const { result, event } = line;
  const length = apart(from, to);
  const gap = Math.min(clear, length / 3);
  const [start, end] = [-gap * 0.7, gap - length];
  const path = `M0 ${start}V${end}`;
  return (
    <g
      className={`fire ${result}`}
      transform={`translate(${from}) rotate(${direction(from, to)}) translate(${returned ? 5 : 0})`}
      onClick={() => event !== undefined && onAsk?.(event)}
    >
      <title>{title}</title>
      <path className="halo" d={path} />
      <path className="beam" d={path} />
      <path className="head" d={`M-4.5 ${end + 9}L0 ${end}L4.5 ${end + 9}`} />
    </g>
  );
}
