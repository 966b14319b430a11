import { Ew, ewOf } from 'enfilade/mechanics/electronic-warfare';
import type { ReactNode } from 'react';
import { Entry, OrderButton } from './controls.tsx';
import { typedOr } from './move-plan.ts';
import type { Desk } from './use-desk.ts';

export function EcmForm({ desk }: { readonly desk: Desk }): ReactNode {
  const { ship, draft, choose } = desk;
  const now = ewOf(desk.branch.battle.state, ship);
  const { ecm = String(now.ecm), eccm = String(now.eccm) } = draft.choices;
  const order = { order: Ew.id, data: { ship, ecm: typedOr(ecm, 0), eccm: typedOr(eccm, 0) } };
  return (
    <>
      <div className="fields">
        <Entry label="ECM" value={ecm} onChange={(ecm) => choose({ ecm })} />
        <Entry label="ECCM" value={eccm} onChange={(eccm) => choose({ eccm })} />
      </div>
      <div className="actions">
        <OrderButton desk={desk} order={order} primary>
          Set both
        </OrderButton>
      </div>
    </>
  );
}
