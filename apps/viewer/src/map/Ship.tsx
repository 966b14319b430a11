import type { ReactNode } from 'react';
import { useLiveries } from '../shell/sides.tsx';
import type { Piece, Strength } from './board.ts';
import { shieldArc, type Point } from './geometry.ts';

interface Props {
  readonly piece: Piece;
  readonly at: Point;
  readonly scale: number;
  readonly shields: readonly Strength[];
  readonly struck: readonly number[];
  readonly chosen: boolean;
  onChoose(): void;
}

/** One vessel, pointing along its heading, within its shields. */
export function Ship({ piece, at, scale, shields, struck, chosen, onChoose }: Props): ReactNode {
  const { ink, outline } = useLiveries()(piece.side);
  const { form, heading, destroyed } = piece;
  const size = { ship: 1.1, station: 0.7, small: 0.65 }[form];
  return (
    <g
      className={`ship ${ink}${destroyed ? ' destroyed' : ''}`}
      style={{ transform: `translate(${at[0]}px, ${at[1]}px) scale(${scale})` }}
      onClick={(click) => {
        click.stopPropagation();
        onChoose();
      }}
    >
      <title>{`${piece.id} (${piece.side})`}</title>
      <circle className={shields.length && !destroyed ? 'reach shielded' : 'reach'} r={22} />
      {chosen && (
        <path className="brackets" d="M-25-15v-10h10M15-25h10v10M25 15v10h-10M-15 25h-10v-10" />
      )}
      <g transform={`rotate(${heading})`}>
        {form === 'station' && <path className="ring" d="M-6-15H6L15-6V6L6 15H-6L-15 6V-6Z" />}
        <path className="hull" d={outline} transform={`scale(${size})`} />
        {!destroyed &&
          shields.map(({ left, of }, at) => (
            <path
              key={at}
              className={left ? 'shield' : 'shield down'}
              d={shieldArc(at + 1, 19)}
              strokeWidth={left ? 1 + (2 * left) / of : 1}
            />
          ))}
        {struck.map((shield) => (
          <path key={shield} className="struck" d={shieldArc(shield, 24)} />
        ))}
      </g>
      {destroyed && <path className="cross" d="M-9-9 9 9M9-9-9 9" />}
    </g>
  );
}
