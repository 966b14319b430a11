import { Ew, ewOf } from 'enfilade/mechanics/electronic-warfare';
import type { ReactNode } from 'react';
import { Entry, OrderButton } from './controls.tsx';
import { typedOr } from './move-plan.ts';
import type { Ordering } from './use-ordering.ts';

export function EcmForm({ ordering }: { readonly ordering: Ordering }): ReactNode {
  const { ship, draft, choose } = ordering;
  const now = ewOf(ordering.branch.battle.state, ship);
  const { ecm = String(now.ecm), eccm = String(now.eccm) } = draft.choices;
  const order = { order: Ew.id, data: { ship, ecm: typedOr(ecm, 0), eccm: typedOr(eccm, 0) } };
  return (
    <>
      <div className="fields">
        <Entry label="ECM" value={ecm} onChange={(ecm) => choose({ ecm })} />
        <Entry label="ECCM" value={eccm} onChange={(eccm) => choose({ eccm })} />
      </div>
      <div className="actions">
        <OrderButton ordering={ordering} order={order} primary>
          Set both
        </OrderButton>
      </div>
    </>
  );
}
