import { isReady, readyInWords, Unready, UsualReady } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import { useId, useMemo, type ReactNode } from 'preact/compat';
import { SchemaForm } from '../forms/SchemaForm.tsx';
import { Button, LinkButton } from '../shell/buttons.tsx';
import type { OrderKind } from './kinds.ts';
import { useObjection } from './OrderFrame.tsx';
import type { Ordering } from './use-ordering.ts';

interface Props {
  readonly ordering: Ordering;
  /** The order `ready`. */
  readonly kind: OrderKind;
  readonly side: string;
}

/** Makes a seat ready, until the next thing that matters unless it says otherwise, or takes that back. */
export function ReadyButtons({ ordering, kind: ready, side }: Props): ReactNode {
  const { seat, kinds } = ordering;
  const { state, playedBy: player } = seat.view;
  const id = useId();
  const usual = useMemo(() => state.get(UsualReady, { side, player }), [seat]);
  const { limits } = seat.drafts.view;
  const unready = isReady(state, player ?? side) ? byId(kinds, Unready.id) : undefined;
  const [kind, data] = unready ? [unready, {}] : [ready, limits ?? usual];
  const objection = useObjection(ordering, kind, data);
  const mayStand = !unready && usual.impulses !== undefined;
  const lasts = (): string => readyInWords(state, data) ?? 'for one impulse';
  const words = objection?.reason ?? (mayStand && `Ready stands ${lasts()}.`);

  return (
    <>
      <div className="actions">
        <button
          className="button end"
          aria-disabled={objection !== undefined}
          aria-describedby={words ? id : undefined}
          title={words || undefined}
          onClick={() => !objection && void ordering.send(kind, data)}
        >
          {unready ? 'Not ready' : kind.label}
        </button>
        {mayStand && <Button onClick={() => void ordering.send(kind, {})}>One impulse</Button>}
      </div>
      {words && (
        <p className={objection ? 'reason' : 'reason lasts'} id={id}>
          {words}
        </p>
      )}
      {mayStand && (
        <details className="group limits">
          <summary>{limits ? 'Your own limits' : 'Other limits'}</summary>
          <SchemaForm
            schema={kind.schema}
            omit={['side']}
            value={data}
            problems={objection?.problems}
            onChange={(next) => seat.drafts.limit(next)}
          />
          {limits && (
            <LinkButton onClick={() => seat.drafts.limit(undefined)}>
              Go back to the usual limits
            </LinkButton>
          )}
        </details>
      )}
    </>
  );
}
