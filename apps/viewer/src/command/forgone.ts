import { refersTo } from '#internal/engine';
import { isFighting, Vessels } from 'enfilade/combat';
import { byId, isData, seededDice } from 'enfilade/engine';
import type { Data, Live, Simulator } from 'enfilade/engine';
import { itemsOf } from '../forms/values.ts';
import { planAttack, targetFor } from './attack.ts';
import { isSame, type DraftKey, type Unsent } from './drafts.ts';
import type { OrderKind } from './kinds.ts';
import { startOf } from './offers.ts';
import type { Order } from './seat.ts';

/** An order that could be given, with the form that it is found on. */
export interface Possible extends Order, DraftKey {
  readonly kind: OrderKind;
  /** Whether the player has filled it in. */
  readonly drafted: boolean;
  readonly passed?: boolean | undefined;
}

/** Each draft as the order that it would be now. */
export function draftedIn(view: Live, kinds: readonly OrderKind[], unsent: Unsent): Possible[] {
  const { forms, salvo } = unsent;
  const drafted = forms.flatMap(({ target: chosen, ...draft }): Possible[] => {
    const kind = byId(kinds, draft.order);
    const vessel = byId(view.state.read(Vessels), draft.ship ?? '');
    // A side cannot order a ship that is out of the fight.
    const isGone = !vessel || (view.sender !== undefined && !isFighting(vessel));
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

/** The battle after an order, on dice that are not its own, if the rules allow the order. */
function after(before: Simulator, { order, data }: Order, side?: string): Simulator | undefined {
  const parsed = before.prepare(order, data, side);
  const trial = before.trial(seededDice('a look ahead'));
  return parsed.status !== 'parsed' || trial.send(parsed) ? undefined : trial.simulator();
}

function allows(battle: Simulator | undefined, { order, data }: Order, side?: string): boolean {
  const parsed = battle?.prepare(order, data, side);
  return parsed?.status === 'parsed' && !battle?.objectionTo(parsed);
}

const shipsIn = ({ joins }: OrderKind, data: Data): string[] =>
  (joins === undefined ? [data] : itemsOf(data[joins])).flatMap((part) =>
    isData(part) && typeof part.ship === 'string' ? part.ship : [],
  );

/**
 * What the player would go without by giving an order now. It is found by trying the orders in a
 * simulation of the seat's own view, so it holds for any rule and tells no secret.
 */
export function forgoneBy(
  view: Live,
  kinds: readonly OrderKind[],
  drafts: readonly Possible[],
  given: Possible,
): Possible[] {
  const { sender } = view;
  const now = view.simulator();
  const others = drafts.filter((each) => !isSame(each, given));
  if (given.kind.ends) return others.filter((each) => !each.passed || allows(now, each, sender));

  const then = after(now, given, sender);
  if (!then) return [];
  const isClosed = (order: Order): boolean =>
    allows(now, order, sender) && !allows(then, order, sender);
  const blank = (kind: OrderKind, ship: string | undefined): Possible => {
    return { kind, ship, order: kind.id, data: startOf(view, kind, ship), drafted: false };
  };
  // A draft with a mistake counts as lost once no order of its kind can be given.
  const lost = others.filter((each) => isClosed(each) || isClosed(blank(each.kind, each.ship)));

  // Next, the orders that are allowed only before this one. Fire that is held is not counted as lost.
  const staying = then.view().read(Vessels).filter(isFighting);
  const ownKinds = kinds.filter(
    ({ common, isAttack, fields }) => common && !isAttack && refersTo(fields.ship) === 'ship',
  );
  const first = shipsIn(given.kind, given.data)
    .filter((ship) => !given.kind.referees && byId(staying, ship))
    .flatMap((ship) => ownKinds.map((kind) => blank(kind, ship)))
    .filter((each) => each.order !== given.order && !lost.some((one) => isSame(one, each)))
    .filter((each) => isClosed(each) && allows(after(now, each, sender), given, sender));
  return [...lost, ...first];
}
