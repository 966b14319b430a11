import { HitForm, HitOrdered, MayOrderHit, vesselOf } from 'enfilade/combat';
import { defineFields, defineState, optional, veto, type Hook, type View } from 'enfilade/engine';
import { hasChart, type InternalHit } from 'enfilade/mechanics/damage-chart';
import * as z from 'zod/mini';
import { OrderedLockLost } from './events.ts';
import { noChart, noSuchRow } from './limits.ts';

/** The field `aim`, on a hit of a `damage` order. */
export const HitAimField = defineFields(HitForm, {
  aim: optional(z.int(), 'A row of the chart from 2 to 12.'),
});

/** The latest `damage` order: the row of its latest hit, and the rows whose locks it has lost. */
export const OrderedAim = defineState<{ volley?: string; row?: number; lost: number[] }>(
  'ordered-aim',
  {
    initial: () => ({ lost: [] }),
    reducers: (on) => [
      on(HitOrdered, (state, hit) => {
        const { aim } = HitAimField.of(hit);
        if (hit.nth === 1) state.lost = [];
        state.volley = hit.volley;
        if (aim === undefined) delete state.row;
        else state.row = aim;
      }),
      on(OrderedLockLost, ({ lost }, { row }) => lost.push(row)),
    ],
  },
);

/** D202.12 and D202.13: the row that a hit of a `damage` order is aimed at, while its lock holds. */
export function orderedRow({ read }: View, hit: InternalHit): number | undefined {
  const { volley, row, lost } = read(OrderedAim);
  return hit.volley === volley && row !== undefined && !lost.includes(row) ? row : undefined;
}

/** D202.1 holds for an ordered hit. There is no firer, so no range is tested and no ECM charged. */
export const orderedAimLimits: Hook = veto(MayOrderHit, (hit, view) => {
  const { aim } = HitAimField.of(hit);
  if (aim === undefined) return undefined;
  const charted = hasChart(view, vesselOf(view, hit.ship));
  return noSuchRow(aim) ?? (charted ? undefined : `${noChart(hit.ship)} Leave "aim" out.`);
});
