import { Fire } from 'enfilade/combat';
import type { Data } from 'enfilade/engine';
import { isAlike } from '../forms/values.ts';
import { isSameForm, type Unsent } from './drafts.ts';
import { objectionIn } from './judge.ts';
import type { OrderKind } from './kinds.ts';
import { formKey, type PanelState, type Selection } from './selection.ts';
import { draftedIn, tooLateAfter, type FormOrder } from './too-late.ts';

/** An order that is held back, because it would then be too late for others. */
export interface Warning {
  readonly order: FormOrder;
  readonly tooLate: readonly FormOrder[];
  goOn(): Promise<void>;
  goBack(): void;
}

/** A seat's drafts as orders, and what can be done with each. */
export interface Giving {
  readonly drafted: readonly FormOrder[];
  readonly warning: Warning | undefined;
  /** Opens an order's form, and selects its ship. */
  show(order: FormOrder): void;
  discard(order: FormOrder): void;
  /** Gives an order, or else warns of what that would cost. If it fails, it stays as a draft. */
  give(order: FormOrder): Promise<void>;
  /** `give`, for an order of the selected ship. */
  send(kind: OrderKind, data: Data): Promise<void>;
}

/** What must be up to date when a reply comes, which may be long after its order. */
export interface Latest {
  panel?: PanelState;
  /** The order that has had no reply yet. */
  sending?: FormOrder | undefined;
}

const ON_ITS_WAY = 'That order is still on its way.';

export function giving(selection: Selection, latest: Latest): Giving {
  const { seat, kinds, vessel, panel, update, selectShip } = selection;
  const { view, drafts } = seat;
  const unsent = drafts.view;
  const drafted = draftedIn(view, kinds, unsent);
  const tooLate = panel.warned ? tooLateAfter(view, kinds, drafted, panel.warned) : [];
  const warned = tooLate.length ? panel.warned : undefined;
  // Once one of the orders that it lists is dealt with, the warning stays if it lists another.
  const stillWarned = tooLate.length > 1 ? warned : undefined;

  const isSalvo = ({ order, data }: FormOrder): boolean =>
    order === unsent.salvo?.order && Object.values(data).includes(unsent.salvo.attacks);
  const draftOf = (order: FormOrder, { salvo, forms }: Unsent): unknown =>
    isSalvo(order) ? salvo : forms.find((each) => isSameForm(each, order));
  const dropDraft = (order: FormOrder): void =>
    isSalvo(order) ? drafts.gather(undefined) : drafts.drop(order);

  function keepDraft(order: FormOrder): void {
    if (order.kind.formless || isSalvo(order)) return;
    const { target, ...attack } = order.data;
    const form = order.kind.isAttack ? { data: attack, target: `${target}` } : { data: order.data };
    drafts.put({ order: order.order, ship: order.ship, ...form });
  }

  function show(order: FormOrder, trouble?: string): void {
    const { ship = vessel?.id } = order;
    selectShip(ship);
    update({ ship, order: isSalvo(order) ? Fire.id : order.order, target: undefined, trouble });
  }

  /** One order is sent at a time. */
  function putOff(order: FormOrder, sending: FormOrder): void {
    if (order.order === sending.order && isAlike(order.data, sending.data))
      return update({ trouble: ON_ITS_WAY });
    keepDraft(order);
    const cause = 'your last order was still on its way';
    update({ trouble: `${order.kind.label} was not sent, since ${cause}. Give it again.` });
  }

  async function dispatch(order: FormOrder, warnedAfter?: FormOrder): Promise<void> {
    if (latest.sending) return putOff(order, latest.sending);
    latest.sending = order;
    update({ warned: panel.warned });
    const failure = await seat.send(order).finally(() => (latest.sending = undefined));

    // Meanwhile the player may have opened another form, or filled this one in anew.
    const now = latest.panel?.owner === panel.owner ? latest.panel : panel;
    const isRedrafted = !isAlike(draftOf(order, unsent), draftOf(order, drafts.view));
    if (!failure) {
      if (order.kind.ends) drafts.pass(unsent);
      else if (!isRedrafted) dropDraft(order);
      const isNews = now.trouble !== ON_ITS_WAY && now.trouble !== panel.trouble;
      return update({ ...now, warned: warnedAfter, trouble: isNews ? now.trouble : undefined });
    }
    if (!isRedrafted) keepDraft(order);
    const { reason } = objectionIn(order.kind, failure);
    const hasMovedOn = now.ship !== panel.ship || now.order !== panel.order;
    if (!hasMovedOn && !order.kind.formless) return show(order, reason);
    const trouble = hasMovedOn ? `${order.kind.label}: ${reason}` : reason;
    update({ ...now, warned: undefined, trouble });
  }

  async function give(order: FormOrder): Promise<void> {
    if (tooLateAfter(view, kinds, drafted, order).length) return update({ warned: order });
    await dispatch(order, stillWarned);
  }

  return {
    drafted,
    warning: warned && {
      order: warned,
      tooLate,
      goOn: () => dispatch(warned),
      goBack: () => update(),
    },
    show,
    give,
    send: (kind, data) => give({ ...formKey(kind, vessel), kind, data, drafted: true }),
    discard(order) {
      dropDraft(order);
      update({ warned: stillWarned });
    },
  };
}
