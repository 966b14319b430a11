import { isFighting, Vessels } from 'enfilade/combat';
import { byId, isData } from 'enfilade/engine';
import type { Data, Live, Simulator } from 'enfilade/engine';
import { itemsOf } from '../forms/values.ts';
import { planAttack, targetFor } from './attack.ts';
import { mayOrder } from './own-seat.ts';
import { isSameForm, type DraftKey, type Unsent } from './drafts.ts';
import { lookAhead } from './judge.ts';
import type { OrderKind } from './kinds.ts';
import { startOf } from './offers.ts';
import type { Order } from './seat.ts';

/** An order that could be given, with the form that it is found on. */
export interface FormOrder extends Order, DraftKey {
  readonly kind: OrderKind;
  /** Whether the player has filled it in. */
  readonly drafted: boolean;
  /** As in `Draft`. */
  readonly passed?: boolean | undefined;
}

/** Each draft as the order that it would be now. */
export function draftedIn(view: Live, kinds: readonly OrderKind[], unsent: Unsent): FormOrder[] {
  const { forms, salvo } = unsent;
  const drafted = forms.flatMap(({ target: chosen, ...draft }): FormOrder[] => {
    const kind = byId(kinds, draft.order);
    const vessel = byId(view.state.read(Vessels), draft.ship ?? '');
    // A side cannot order a ship that is out of the fight, nor a player one whose loan has ended.
    const isGone =
      !vessel ||
      (view.sender !== undefined &&
        !(isFighting(vessel) && mayOrder(view, vessel.id, draft.order)));
    if (!kind || (draft.ship !== undefined && isGone)) return [];
    if (!kind.isAttack) return [{ ...draft, kind, drafted: true }];
    const target = vessel && targetFor(view.state, vessel, chosen);
    if (!vessel || target === undefined) return [];
    const { attack } = planAttack(view, kind, { vessel, target, draft: draft.data });
    if (!attack.weapons.length) return [];
    return [{ ...draft, kind, drafted: true, data: { ...attack, target } }];
  });
  const kind = salvo && byId(kinds, salvo.order);
  if (!salvo || !kind?.joins) return drafted;
  const data = { target: salvo.target, [kind.joins]: salvo.attacks };
  return [...drafted, { order: kind.id, kind, data, drafted: true }];
}

const shipsIn = ({ joins }: OrderKind, data: Data): string[] =>
  (joins === undefined ? [data] : itemsOf(data[joins])).flatMap((part) =>
    isData(part) && typeof part.ship === 'string' ? part.ship : [],
  );

/**
 * The orders that it will be too late for once this one is given. They are found by trying them in
 * a simulation of the seat's own view, so this holds for any rule and tells no secret.
 */
export function tooLateAfter(
  view: Live,
  kinds: readonly OrderKind[],
  drafts: readonly FormOrder[],
  given: FormOrder,
): FormOrder[] {
  const { sender, playedBy } = view;
  const now = view.simulator();
  const after = (order: Order): Simulator | undefined =>
    lookAhead(now, order, view)?.trial.simulator();
  const allows = (battle: Simulator | undefined, { order, data }: Order): boolean => {
    const parsed = battle?.prepare(order, data, sender, playedBy);
    return parsed?.status === 'parsed' && !battle?.objectionTo(parsed);
  };
  const others = drafts.filter((each) => !isSameForm(each, given));
  if (given.kind.ends) return others.filter((each) => !each.passed || allows(now, each));

  const then = after(given);
  if (!then) return [];
  const isClosed = (order: Order): boolean => allows(now, order) && !allows(then, order);
  const blank = (kind: OrderKind, ship: string | undefined): FormOrder => {
    return { kind, ship, order: kind.id, data: startOf(view, kind, ship), drafted: false };
  };
  // A draft with a mistake counts as lost once no order of its kind can be given.
  const lost = others.filter((each) => isClosed(each) || isClosed(blank(each.kind, each.ship)));

  // Next, the orders that are allowed only before this one. Fire that is held is not counted as lost.
  const staying = then.view().read(Vessels).filter(isFighting);
  const ownKinds = kinds.filter(({ common, isAttack, hasShip }) => common && !isAttack && hasShip);
  const first = shipsIn(given.kind, given.data)
    .filter((ship) => !given.kind.refereeOnly && byId(staying, ship))
    .flatMap((ship) => ownKinds.map((kind) => blank(kind, ship)))
    .filter((each) => each.order !== given.order && !lost.some((one) => isSameForm(one, each)))
    .filter((each) => isClosed(each) && allows(after(each), given));
  return [...lost, ...first];
}
