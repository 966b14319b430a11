import { Clock, Fire, isFighting, OrderDue, Vessels, type Vessel } from 'enfilade/combat';
import { byId, type Live } from 'enfilade/engine';
import { useMemo, useRef, useState, useSyncExternalStore } from 'preact/compat';
import { isAlike } from '../forms/values.ts';
import type { Session } from '../shell/session.ts';
import { mayOrder, seatName } from './own-seat.ts';
import { fillingIn, type FillingIn } from './filling-in.ts';
import { giving, type Giving, type Latest } from './giving.ts';
import { kindsOf } from './kinds.ts';
import { mapControls, type MapControls } from './map-controls.ts';
import type { PanelState, Selection } from './selection.ts';

/** The order in the making, which the forms and the map share. */
export type Ordering = Selection & FillingIn & Giving & MapControls;

const NO_SEAT = (): (() => void) => () => undefined;

function dueOf(view: Live, vessel: Vessel | undefined): PanelState['due'] {
  const order = vessel && view.sender !== undefined && view.state.get(OrderDue, vessel);
  if (!order || !mayOrder(view, vessel.id, order)) return undefined;
  return { order, turn: view.state.get(Clock, undefined)?.turn };
}

/** Orders are given only at the end of a battle's log, where the next would go. */
export function useOrdering(session: Session, shown: boolean): Ordering | undefined {
  const { seat, branch, story, position, ship, opensOn } = session.view;
  const owner = JSON.stringify([branch?.id, seat && seatName(seat.view), opensOn]);
  const [last, setPanel] = useState<PanelState>();
  const unsent = useSyncExternalStore(seat?.drafts.subscribe ?? NO_SEAT, () => seat?.drafts.view);
  const latest = useRef<Latest>({}).current;
  const live = shown && position === story.index.length && !seat?.view.waiting();

  return useMemo(() => {
    if (!seat || !unsent || seat.watches || !live) return undefined;
    const { state, sender } = seat.view;
    const fleet = state
      .read(Vessels)
      .filter((each) => sender === undefined || (each.side === sender && isFighting(each)))
      .filter((each) => mayOrder(seat.view, each.id));
    const vessel = byId(fleet, ship ?? '') ?? fleet[0];

    // A new seat opens on its latest draft, and a new ship on the kind of order that was open.
    const draft = unsent.forms.findLast((each) => each.ship === vessel?.id && !each.passed);
    const before = last?.owner === owner ? last : undefined;
    const due = dueOf(seat.view, vessel);
    // An order that falls due comes up first, and its form closes once it is given.
    const open = before?.order === before?.due?.order ? Fire.id : before?.order;
    const kept = isAlike(before?.due, due) ? before?.order : (due?.order ?? open);
    const order = before ? kept : (opensOn ?? draft?.order ?? due?.order);
    const isAsBefore = before && before.ship === vessel?.id && isAlike(before.due, due);
    const panel = isAsBefore
      ? before
      : { owner, ship: vessel?.id, order: order ?? Fire.id, target: undefined, due };
    latest.panel = panel;

    const kinds = kindsOf(seat.view);
    const mayGive = !vessel || mayOrder(seat.view, vessel.id, panel.order);
    const kind = byId(kinds, mayGive ? panel.order : Fire.id) ?? kinds[0];
    if (!kind) return undefined;
    const selection: Selection = {
      seat,
      kinds,
      kind,
      fleet,
      vessel,
      panel,
      update: (changes) =>
        setPanel({ ...panel, trouble: undefined, warned: undefined, ...changes }),
      selectShip: (id) => session.choose(id),
    };
    const form = { ...selection, ...fillingIn(selection) };
    return { ...form, ...giving(selection, latest), ...mapControls(form) };
  }, [seat, live, ship, unsent, last, owner]);
}
