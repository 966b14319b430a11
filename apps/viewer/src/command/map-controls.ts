import { Fire, OrderToward, PlaceAt, Vessels, type MapPoint } from 'enfilade/combat';
import { byId } from 'enfilade/engine';
import { withField } from '../forms/values.ts';
import type { Planned } from '../map/action.ts';
import type { FillingIn } from './filling-in.ts';
import { poseAfter } from './judge.ts';
import { formKey, type Selection } from './selection.ts';

/** What the map shows of the open form, and what a click on the map does to it. */
export interface MapControls {
  readonly planned: Planned;
  /** A friend is selected, and an enemy becomes the target. */
  pick(ship: string): void;
  /** A point fills in a place, or drafts a move there. */
  point(at: MapPoint): void;
}

function plannedIn({ seat, kind, vessel, data, plan, salvo }: Selection & FillingIn): Planned {
  if (!vessel) return {};
  const line = (ship: string, target: string) => ({ ship, target, result: 'planned' }) as const;
  if (plan) {
    const attacks = (salvo?.attacks ?? [plan.attack]).filter(({ weapons }) => weapons.length);
    // The reach is drawn only for weapons that were ticked by hand, since that of all would fill the map.
    const reach = 'weapons' in data ? plan.attack : undefined;
    return { lines: attacks.map((each) => line(each.ship, plan.target)), reach };
  }
  if (data.ship !== vessel.id) return {};
  const pose = poseAfter(seat.view, kind.id, data, vessel.id);
  return {
    lines: typeof data.target === 'string' ? [line(vessel.id, data.target)] : [],
    ghost: pose && { ...pose, id: vessel.id },
  };
}

export function mapControls(form: Selection & FillingIn): MapControls {
  const { seat, kinds, kind, fleet, vessel, data, plan, placeField, change, update } = form;
  const { state } = seat.view;
  return {
    planned: plannedIn(form),
    pick(id) {
      const isFriend = byId(state.read(Vessels), id)?.side === vessel?.side;
      if (!isFriend && plan) form.aimAt(id);
      else if (!isFriend && kind.hasTarget) change(withField(data, 'target', id));
      else if (byId(fleet, id)) form.selectShip(id);
      else if (!isFriend) update({ order: Fire.id, target: id });
    },
    point(to) {
      const place = state.get(PlaceAt, to);
      if (placeField !== undefined)
        return place && change(withField(data, placeField, place.value));
      const move = vessel && state.get(OrderToward, { vessel, to });
      const moving = move && byId(kinds, move.order);
      if (!moving) return;
      seat.drafts.put({ ...formKey(moving, vessel), data: move.data });
      update({ order: move.order });
    },
  };
}
