import type { ReactNode } from 'preact/compat';
import type { Shield } from '../sheets/sheet.ts';
import { useSideStyles } from '../shell/sides.tsx';
import type { Piece } from './board.ts';
import { arcPath, type Point } from './geometry.ts';

const SIZES = { ship: 1.1, station: 0.7, small: 0.65, seeker: 1 };
const SEEKER = 'M0-8 2.5-3V3L5 7H-5L-2.5 3V-3Z';

interface Props {
  readonly piece: Piece;
  readonly name: string;
  readonly at: Point;
  readonly scale: number;
  /** The radius within which a click chooses it. */
  readonly room: number;
  readonly shields: readonly Shield[];
  /** The labels of the shields that were struck. */
  readonly struck: readonly string[];
  readonly chosen: boolean;
  onChoose(): void;
}

/** One vessel, pointing along its heading, within its shields. */
export function Ship(props: Props): ReactNode {
  const { piece, name, at, scale, room, shields, struck, chosen, onChoose } = props;
  const { ink, outline } = useSideStyles()(piece.side);
  const { shape = 'ship', heading = 0, destroyed, vessel } = piece;
  const standing = destroyed ? 'destroyed' : vessel.surrendered && 'surrendered';
  const states = [standing, vessel.hidden && 'hidden'].filter(Boolean);
  return (
    <g
      className={['ship', shape, ink, ...states].join(' ')}
      style={{ transform: `translate(${at[0]}px, ${at[1]}px) scale(${scale})` }}
      onClick={(click) => {
        click.stopPropagation();
        onChoose();
      }}
    >
      <title>{`${name} (${[piece.side, ...states].join(', ')})`}</title>
      <circle className={shields.length && !destroyed ? 'reach shielded' : 'reach'} r={room} />
      {chosen && (
        <path className="brackets" d="M-25-15v-10h10M15-25h10v10M25 15v10h-10M-15 25h-10v-10" />
      )}
      <g transform={`rotate(${heading})`}>
        {shape === 'station' && <path className="ring" d="M-6-15H6L15-6V6L6 15H-6L-15 6V-6Z" />}
        <path
          className="hull"
          d={shape === 'seeker' ? SEEKER : outline}
          transform={`scale(${SIZES[shape]})`}
        />
        {!destroyed &&
          shields.map(({ label, left, of, arc }) => (
            <path
              key={label}
              className={left ? 'shield' : 'shield down'}
              d={arcPath(arc, 19)}
              strokeWidth={left ? 1 + (2 * left) / of : 1}
            />
          ))}
        {shields
          .filter(({ label }) => struck.includes(label))
          .map(({ label, arc }) => (
            <path key={label} className="struck" d={arcPath(arc, 24)} />
          ))}
      </g>
      {destroyed && <path className="cross" d="M-9-9 9 9M9-9-9 9" />}
      {standing === 'surrendered' && <path className="white-flag" d="M0 0V-20L11-16 0-12" />}
    </g>
  );
}
