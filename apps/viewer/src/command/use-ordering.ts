import { Fire, isFighting, Vessels } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import { useMemo, useRef, useState, useSyncExternalStore } from 'preact/compat';
import type { Session } from '../shell/session.ts';
import { fillingIn, type FillingIn } from './filling-in.ts';
import { giving, type Giving, type Latest } from './giving.ts';
import { kindsOf } from './kinds.ts';
import { mapControls, type MapControls } from './map-controls.ts';
import type { PanelState, Selection } from './selection.ts';

/** The order in the making, which the forms and the map share. */
export type Ordering = Selection & FillingIn & Giving & MapControls;

const NO_SEAT = (): (() => void) => () => undefined;

/** Orders are given only at the end of a battle's log, where the next would go. */
export function useOrdering(session: Session, shown: boolean): Ordering | undefined {
  const { seat, branch, story, position, ship, opensOn } = session.view;
  const owner = JSON.stringify([branch?.id, seat?.view.sender, opensOn]);
  const [last, setPanel] = useState<PanelState>();
  const unsent = useSyncExternalStore(seat?.drafts.subscribe ?? NO_SEAT, () => seat?.drafts.view);
  const latest = useRef<Latest>({}).current;
  const live = shown && position === story.index.length && !seat?.view.waiting();

  return useMemo(() => {
    if (!seat || !unsent || seat.watches || !live) return undefined;
    const { state, sender } = seat.view;
    const fleet = state
      .read(Vessels)
      .filter((each) => sender === undefined || (each.side === sender && isFighting(each)));
    const vessel = byId(fleet, ship ?? '') ?? fleet[0];

    // A new seat opens on its latest draft, and a new ship on the kind of order that was open.
    const draft = unsent.forms.findLast((each) => each.ship === vessel?.id && !each.passed);
    const order = last?.owner === owner ? last.order : (opensOn ?? draft?.order ?? Fire.id);
    const isAsBefore = last?.owner === owner && last.ship === vessel?.id;
    const panel = isAsBefore ? last : { owner, ship: vessel?.id, order, target: undefined };
    latest.panel = panel;

    const kinds = kindsOf(seat.view);
    const kind = byId(kinds, order) ?? kinds[0];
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
