import type { ReactNode } from 'react';
import type { Strength } from '../map/board.ts';
import { shieldArc, toward } from '../map/geometry.ts';
import { useLiveries } from '../shell/sides.tsx';
import { shieldRow } from '../story/harm.ts';
import { Gauge, type AskAbout } from './BoxRow.tsx';

interface Props {
  readonly side: string;
  readonly shields: readonly Strength[];
  readonly onAsk: AskAbout;
}

/** Six shields: where each faces, and what is left of it. */
export function Shields({ side, shields, onAsk }: Props): ReactNode {
  return (
    <div className="shields">
      <svg viewBox="-50 -50 100 100" aria-hidden>
        <path className="hull" d={useLiveries()(side).outline} />
        {shields.map(({ left, of }, at) => {
          const [x, y] = toward([0, 0], 60 * at, 42);
          return (
            <g key={at}>
              <path className="spent" d={shieldArc(at + 1, 28, 26)} />
              {left > 0 && <path className="held" d={shieldArc(at + 1, 28, (26 * left) / of)} />}
              <text x={x} y={y + 4}>
                {at + 1}
              </text>
            </g>
          );
        })}
      </svg>
      <ol aria-label="Shields">
        {shields.map((shield, at) => (
          <li key={at}>
            <span className="name">{at + 1}</span>
            <Gauge name={shieldRow(at + 1)} {...shield} onAsk={onAsk} />
          </li>
        ))}
      </ol>
    </div>
  );
}
