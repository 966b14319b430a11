import type { ReactNode } from 'preact/compat';
import { arcPath, sweepOf, toward } from '../map/geometry.ts';
import { useSideStyles } from '../shell/sides.tsx';
import type { Shield } from './sheet.ts';

interface Props {
  readonly side: string;
  readonly shields: readonly Shield[];
}

/** Where each shield faces, and what is left of it. They are numbered in the order of their rows. */
export function Shields({ side, shields }: Props): ReactNode {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden>
      <path className="hull" d={useSideStyles()(side).outline} />
      {shields.map(({ left, of, arc }, at) => {
        const [x, y] = toward([0, 0], arc[0] + sweepOf(arc) / 2, 42);
        return (
          <g key={at}>
            <path className="spent" d={arcPath(arc, 28)} />
            {left > 0 && <path className="held" d={arcPath(arc, 28, left / of)} />}
            <text x={x} y={y + 4}>
              {at + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
