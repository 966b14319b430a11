import type { Data } from 'enfilade/engine';
import { useId, useMemo, type ReactNode } from 'react';
import { objectionTo, type Objection } from './judge.ts';
import type { OrderKind } from './kinds.ts';
import type { Ordering } from './use-ordering.ts';

export function useObjection(
  { seat }: Ordering,
  kind: OrderKind,
  data: Data,
): Objection | undefined {
  return useMemo(() => objectionTo(seat.view, kind, data), [seat, kind.id, JSON.stringify(data)]);
}

interface Props {
  readonly ordering: Ordering;
  readonly label: string;
  /** Why the order cannot be given. The button keeps the focus meanwhile. */
  readonly reason: string | undefined;
  /** Shown above the button. */
  readonly figures?: ReactNode;
  /** Other buttons. */
  readonly children?: ReactNode;
}

/** The foot of a form, which stays in sight and covers nothing. It links the orders that a refusal advises. */
export function Commit({ ordering, label, reason, figures, children }: Props): ReactNode {
  const id = useId();
  const { kinds, kind, trouble } = ordering;
  const wayOut =
    reason
      ?.split(/(?<=\.) /)
      .slice(1)
      .join(' ')
      .toLowerCase() ?? '';
  const verbs = wayOut.split(/[.:,] (?:or )?/).map((clause) => clause.split(/[ .]/)[0]);
  const advised = kinds.filter(
    (each) => each !== kind && !each.ends && !each.basic && verbs.includes(each.id),
  );
  return (
    <div className="commit">
      {figures}
      <p className="reason" id={id} role="status">
        {trouble ?? reason}
        {advised.map((each) => (
          <button
            key={each.id}
            type="button"
            className="link"
            onClick={() => ordering.open(each.id)}
          >
            {each.label}…
          </button>
        ))}
      </p>
      <div className="actions">
        <button
          className="button primary"
          aria-disabled={reason !== undefined}
          aria-describedby={id}
        >
          {label}
        </button>
        {children}
      </div>
    </div>
  );
}
