import { byId, type Data } from 'enfilade/engine';
import { useId, useMemo, type ReactNode } from 'preact/compat';
import { LinkButton } from '../shell/buttons.tsx';
import { objectionTo, type Objection } from './judge.ts';
import type { OrderKind } from './kinds.ts';
import { Figures, Odds, useAttackOdds } from './Odds.tsx';
import type { Ordering } from './use-ordering.ts';

export function useObjection(
  { seat }: Ordering,
  kind: OrderKind,
  data: Data,
): Objection | undefined {
  return useMemo(() => objectionTo(seat.view, kind, data), [seat, kind.id, JSON.stringify(data)]);
}

/** A reason, with each order that it quotes called by its label. */
const withOrdersNamed = (reason: string | undefined, kinds: readonly OrderKind[]): ReactNode =>
  reason?.replace(/"([\w-]+)"/g, (quoted, id) => {
    const kind = byId(kinds, id);
    return kind ? `“${kind.label}”` : quoted;
  });

interface Props {
  readonly ordering: Ordering;
  /** The order that the form would give. */
  readonly kind: OrderKind;
  readonly data: Data;
  readonly label: string;
  /** Why the order cannot be given. The button keeps the focus meanwhile. */
  readonly reason: string | undefined;
  /** Whether the reason is only that nothing is filled in yet. It is then said once the button is pressed. */
  readonly isUnfilled?: boolean;
  /** What the order is certain to do. */
  readonly effects?: readonly string[];
  /** Links to follow the reason, and buttons to stand beside the main one. */
  readonly links?: ReactNode;
  readonly buttons?: ReactNode;
  /** The form's fields. */
  readonly children: ReactNode;
}

/** An order's form. Its foot stays in sight, covers nothing, and links the orders that a refusal advises. */
export function OrderFrame(props: Props): ReactNode {
  const { ordering, kind, data, label, reason, effects, links, buttons, children } = props;
  const id = useId();
  const said = props.isUnfilled ? undefined : reason;
  const { seat, kinds, panel } = ordering;
  const odds = useAttackOdds(seat, { order: kind.id, data });
  const wayOut =
    said
      ?.split(/(?<=\.) /)
      .slice(1)
      .join(' ')
      .toLowerCase() ?? '';
  const verbs = wayOut.split(/[.:,] (?:or )?/).map((clause) => clause.split(/[ .]/)[0]);
  const isAdvised = (order: string): boolean =>
    verbs.includes(order) || wayOut.includes(`"${order}"`);
  const advised = kinds.filter(
    (each) => each !== ordering.kind && !each.ends && !each.basic && isAdvised(each.id),
  );
  return (
    <form
      className="order-form"
      noValidate
      onSubmit={(submit) => {
        submit.preventDefault();
        if (reason === undefined) void ordering.send(kind, data);
        else if (props.isUnfilled) ordering.update({ trouble: reason });
      }}
    >
      {/* Enter presses a form's first button, which must not be one of a sheet's. */}
      <button hidden />
      <div className="scroller orders">
        {children}
        {odds && <Odds {...odds} />}
      </div>
      <div className="commit">
        {odds && <Figures {...odds} />}
        {!!effects?.length && (
          <p className="foretold" tabIndex={0}>
            <b>If you give it:</b> {effects.join(' ')}
          </p>
        )}
        <p className="reason" id={id} role="status">
          {withOrdersNamed(panel.trouble ?? said, kinds)}
          {advised.map((each) => (
            <LinkButton key={each.id} onClick={() => ordering.update({ order: each.id })}>
              {each.label}…
            </LinkButton>
          ))}
          {links}
        </p>
        <div className="actions">
          <button
            className="button primary"
            aria-disabled={reason !== undefined}
            aria-describedby={id}
          >
            {label}
          </button>
          {buttons}
        </div>
      </div>
    </form>
  );
}
