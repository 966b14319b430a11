import type { Boxes } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';

interface MeterProps extends Pick<Boxes, 'left' | 'of'> {
  /** How much was lost just now. */
  readonly fresh?: number;
}

/** What is left of something, as a bar. */
export function Meter({ left, of, fresh = 0 }: MeterProps): ReactNode {
  const share = (amount: number): string => `${(100 * amount) / (of || 1)}%`;
  return (
    <span className="bar">
      <span style={{ width: share(left) }} />
      {fresh > 0 && <span className="fresh" style={{ width: share(fresh) }} />}
    </span>
  );
}
