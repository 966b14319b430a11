import { nameOf } from 'enfilade/combat';
import type { ReactNode } from 'preact/compat';
import { takeFocus } from '../browser/focus.ts';
import { Button, LinkButton } from '../shell/buttons.tsx';
import type { Warning } from './giving.ts';
import { objectionTo } from './judge.ts';
import type { FormOrder } from './too-late.ts';
import type { Ordering } from './use-ordering.ts';

interface Props {
  readonly ordering: Ordering;
}

const titleOf = ({ seat }: Ordering, { kind, ship }: FormOrder): string =>
  ship === undefined ? kind.label : `${kind.label} for ${nameOf(seat.view.state, ship)}`;

function Row({
  ordering,
  order,
  offered,
}: Props & { order: FormOrder; offered?: true }): ReactNode {
  const title = titleOf(ordering, order);
  const mayGive =
    offered && order.drafted && !objectionTo(ordering.seat.view, order.kind, order.data);
  return (
    <li>
      <LinkButton onClick={() => ordering.show(order)}>{title}…</LinkButton>
      {mayGive && (
        <Button aria-label={`Give ${title}`} onClick={() => void ordering.give(order)}>
          Give
        </Button>
      )}
      {order.drafted && (
        <LinkButton aria-label={`Discard ${title}`} onClick={() => ordering.discard(order)}>
          Discard
        </LinkButton>
      )}
    </li>
  );
}

/** The orders that are filled in and not given, on whichever ship's form they are. */
export function UnsentList({ ordering }: Props): ReactNode {
  const { drafted } = ordering;
  if (!drafted.length) return null;
  return (
    <details className="group unsent">
      <summary>Not given yet: {drafted.length}</summary>
      <ul>
        {drafted.map((order, at) => (
          <Row key={at} {...{ ordering, order }} />
        ))}
      </ul>
    </details>
  );
}

/** Shown in place of the form, to warn that an order would make others too late. */
export function TooLateWarning({ ordering, warning }: Props & { warning: Warning }): ReactNode {
  const { order: held, tooLate } = warning;
  return (
    <div className="scroller orders unsent" role="alert">
      <strong>
        {held.kind.ends
          ? 'You have filled in orders, and not given them.'
          : `After ${titleOf(ordering, held)}, it will be too late for:`}
      </strong>
      <ul>
        {tooLate.map((order, at) => (
          <Row key={at} offered {...{ ordering, order }} />
        ))}
      </ul>
      <div className="actions">
        <Button primary ref={takeFocus} onClick={warning.goBack}>
          Go back
        </Button>
        <Button onClick={() => void warning.goOn()}>{held.kind.label} anyway</Button>
      </div>
      {tooLate.some(({ drafted }) => drafted) && (
        <p className="hint">What you have filled in stays on its form.</p>
      )}
    </div>
  );
}
