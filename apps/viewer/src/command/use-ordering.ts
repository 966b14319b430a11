import { refersTo } from '#internal/engine';
import { Fire, IsPlaceField, isFighting, OrderToward, PlaceAt, Vessels } from 'enfilade/combat';
import type { MapPoint, Vessel } from 'enfilade/combat';
import { byId, type Data } from 'enfilade/engine';
import { useMemo, useRef, useState, useSyncExternalStore } from 'preact/compat';
import { withField } from '../forms/values.ts';
import type { Intent } from '../map/intent.ts';
import type { Session } from '../shell/session.ts';
import { planAttack, targetFor, withAttack, type AttackPlan, type Salvo } from './attack.ts';
import { isAlike, isSame, type DraftKey, type Unsent } from './drafts.ts';
import { draftedIn, forgoneBy, type Possible } from './forgone.ts';
import { objectionIn, poseAfter } from './judge.ts';
import { kindsOf, type OrderKind } from './kinds.ts';
import { startOf } from './offers.ts';
import type { PageSeat } from './seat.ts';

/** An order that is held back, because the player would go without others by giving it. */
export interface Warning {
  readonly order: Possible;
  readonly forgone: readonly Possible[];
  goOn(): Promise<void>;
  goBack(): void;
}

/** The order in the making, which the forms and the map share. */
export interface Ordering {
  readonly seat: PageSeat;
  readonly kinds: readonly OrderKind[];
  readonly kind: OrderKind;
  /** The ships that this seat may order, and the one in hand. */
  readonly fleet: readonly Vessel[];
  readonly vessel: Vessel | undefined;
  readonly data: Data;
  /** For an attack, while there is a ship to fire at. */
  readonly plan: AttackPlan | undefined;
  readonly salvo: Salvo | undefined;
  /** The field of this order that a place on the map fills in. */
  readonly placeField: string | undefined;
  readonly intent: Intent;
  /** Why the order last sent failed, though its form had found nothing wrong. */
  readonly trouble: string | undefined;
  /** What this seat has filled in and not given. */
  readonly drafted: readonly Possible[];
  readonly warning: Warning | undefined;
  open(order: string): void;
  /** Opens an order's form, with its ship in hand. */
  show(order: Possible): void;
  discard(order: Possible): void;
  /** Gives an order, or else warns of what that would cost. If it fails, it stays as a draft. */
  give(order: Possible): Promise<void>;
  change(data: Data): void;
  aimAt(target: string): void;
  /** `give`, for an order of the ship in hand. */
  send(kind: OrderKind, data: Data): Promise<void>;
  /** A ship was chosen on the map: a friend is taken in hand, and an enemy is a target. */
  pick(ship: string): void;
  /** A point was chosen on the map: it fills in a place, or drafts a move there. */
  point(at: MapPoint): void;
}

/** What the player has in hand. What they have filled in is in the seat's drafts. */
interface Held {
  /** The seat that holds it. */
  readonly owner: string;
  readonly ship: string | undefined;
  readonly order: string;
  readonly target?: string | undefined;
  readonly trouble?: string | undefined;
  /** The order that a warning holds back. */
  readonly warned?: Possible | undefined;
}

const ON_ITS_WAY = 'That order is still on its way.';

const NO_SEAT = (): (() => void) => () => undefined;

function intentOf({ seat, kind, vessel, data, plan, salvo }: Omit<Ordering, 'intent'>): Intent {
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

/** Orders are given only at the end of a battle's log, where the next would go. */
export function useOrdering(session: Session, shown: boolean): Ordering | undefined {
  const { seat, branch, story, position, ship, opensOn } = session.view;
  const owner = JSON.stringify([branch?.id, seat?.view.sender, opensOn]);
  const [kept, hold] = useState<Held>();
  const unsent = useSyncExternalStore(seat?.drafts.subscribe ?? NO_SEAT, () => seat?.drafts.unsent);
  const onItsWay = useRef<Possible>(undefined);
  // A reply may come long after its order, when the player has something else in hand.
  const inHand = useRef<Held>(undefined);
  const live = shown && position === story.chronicle.length && !seat?.view.waiting();

  return useMemo(() => {
    if (!seat || !unsent || seat.watches || !live) return undefined;
    const { view, drafts } = seat;
    const { state, sender } = view;
    const ships = state.read(Vessels);
    const fleet = ships.filter(
      (each) => sender === undefined || (each.side === sender && isFighting(each)),
    );
    const vessel = byId(fleet, ship ?? '') ?? fleet[0];
    const latest = unsent.forms.findLast((each) => each.ship === vessel?.id && !each.passed);
    const fresh = { owner, ship: vessel?.id };
    const held: Held =
      kept?.owner !== owner
        ? { ...fresh, order: opensOn ?? latest?.order ?? Fire.id }
        : kept.ship === vessel?.id
          ? kept
          : { ...fresh, order: kept.order };
    inHand.current = held;
    const kinds = kindsOf(view);
    const kind = byId(kinds, held.order) ?? kinds[0];
    if (!kind) return undefined;

    const keyOf = ({ id, fields }: OrderKind): DraftKey => ({
      order: id,
      ship: refersTo(fields.ship) === 'ship' ? vessel?.id : undefined,
    });
    const key = keyOf(kind);
    const draft = unsent.forms.find((each) => isSame(each, key));
    const joined = kind.isAttack ? unsent.salvo : undefined;
    const part = joined?.attacks.find((each) => each.ship === vessel?.id);
    const blank = kind.isAttack ? {} : startOf(view, kind, vessel?.id);
    const data = part ?? draft?.data ?? blank;
    const target =
      vessel && kind.isAttack
        ? (joined?.target ?? targetFor(state, vessel, held.target ?? draft?.target))
        : undefined;
    const plan =
      vessel && target !== undefined
        ? planAttack(view, kind, { vessel, target, draft: data, salvo: joined })
        : undefined;
    const placeField = Object.keys(kind.fields).find((field) =>
      state.get(IsPlaceField, { order: kind.id, field }),
    );

    const update = (changes: Partial<Held> = {}): void =>
      hold({ ...held, trouble: undefined, warned: undefined, ...changes });
    const fillIn = (next: Data, at = target): void => {
      if (isAlike(next, blank)) drafts.drop(key);
      else drafts.put({ ...key, data: next, target: at });
    };
    const change = (next: Data): void => {
      const weapons = weaponsIn(next);
      if (joined && plan)
        drafts.gather(withAttack(joined, { ...next, ship: plan.attack.ship, weapons }));
      fillIn(joined && weapons.length ? blank : next);
      update();
    };
    const aimAt = (id: string): void => {
      if (joined) drafts.gather({ ...joined, target: id });
      if (!part) fillIn(withField(data, 'weapons', undefined), id);
      update({ target: id });
    };

    const isSalvo = ({ order, data }: Possible): boolean =>
      order === unsent.salvo?.order && Object.values(data).includes(unsent.salvo.attacks);
    const discard = (order: Possible): void =>
      isSalvo(order) ? drafts.gather(undefined) : drafts.drop(order);
    const show = (order: Possible, trouble?: string): void => {
      const { ship = vessel?.id } = order;
      session.choose(ship);
      update({ ship, order: isSalvo(order) ? Fire.id : order.order, target: undefined, trouble });
    };
    const draftOf = (order: Possible, { salvo, forms }: Unsent): unknown =>
      isSalvo(order) ? salvo : forms.find((each) => isSame(each, order));
    const keep = (order: Possible): void => {
      if (order.kind.ends || isSalvo(order)) return;
      const { target, ...attack } = order.data;
      const form = order.kind.isAttack
        ? { data: attack, target: `${target}` }
        : { data: order.data };
      drafts.put({ order: order.order, ship: order.ship, ...form });
    };
    const holdBack = (order: Possible, first: Possible): void => {
      if (order.order === first.order && isAlike(order.data, first.data)) {
        return update({ trouble: ON_ITS_WAY });
      }
      keep(order);
      const cause = 'your last order was still on its way';
      update({ trouble: `${order.kind.label} was not sent, since ${cause}. Give it again.` });
    };
    const dispatch = async (order: Possible, warned?: Possible): Promise<void> => {
      if (onItsWay.current) return holdBack(order, onItsWay.current);
      onItsWay.current = order;
      update({ warned: held.warned });
      const failure = await seat.send(order).finally(() => (onItsWay.current = undefined));
      const now = inHand.current?.owner === owner ? inHand.current : held;
      const isRedrafted = !isAlike(draftOf(order, unsent), draftOf(order, drafts.unsent));
      if (!failure) {
        if (order.kind.ends) drafts.pass(unsent);
        else if (!isRedrafted) discard(order);
        const stands = now.trouble !== ON_ITS_WAY && now.trouble !== held.trouble;
        return hold({ ...now, warned, trouble: stands ? now.trouble : undefined });
      }
      if (!isRedrafted) keep(order);
      const trouble = objectionIn(order.kind, failure).reason;
      if (now.ship !== held.ship || now.order !== held.order) {
        hold({ ...now, warned: undefined, trouble: `${order.kind.label}: ${trouble}` });
      } else if (order.kind.ends) hold({ ...now, warned: undefined, trouble });
      else show(order, trouble);
    };
    const drafted = draftedIn(view, kinds, unsent);
    const forgone = held.warned ? forgoneBy(view, kinds, drafted, held.warned) : [];
    const warned = forgone.length ? held.warned : undefined;
    // The warning stays for as long as there is more to say.
    const stillWarned = forgone.length > 1 ? warned : undefined;
    const give = async (order: Possible): Promise<void> => {
      if (forgoneBy(view, kinds, drafted, order).length) return update({ warned: order });
      await dispatch(order, stillWarned);
    };

    const ordering: Omit<Ordering, 'intent'> = {
      seat,
      kinds,
      kind,
      fleet,
      vessel,
      data,
      plan,
      placeField,
      change,
      aimAt,
      drafted,
      show,
      give,
      discard(order) {
        discard(order);
        update({ warned: stillWarned });
      },
      salvo: joined,
      trouble: held.trouble,
      warning: warned && {
        order: warned,
        forgone,
        goOn: () => dispatch(warned),
        goBack: () => update(),
      },
      open: (order) => update({ order }),
      send: (sent, given) => give({ ...keyOf(sent), kind: sent, data: given, drafted: true }),
      pick(id) {
        const isOwn = byId(fleet, id) !== undefined;
        const isFriend = byId(ships, id)?.side === vessel?.side;
        if (plan && !isFriend) aimAt(id);
        else if (!isFriend && refersTo(kind.fields.target) === 'ship')
          change(withField(data, 'target', id));
        else if (isOwn) session.choose(id);
        else update({ order: Fire.id, target: id });
      },
      point(to) {
        const place = state.get(PlaceAt, to);
        if (placeField !== undefined)
          return place && change(withField(data, placeField, place.value));
        const move = vessel && state.get(OrderToward, { vessel, to });
        const moving = move && byId(kinds, move.order);
        if (!moving) return;
        drafts.put({ ...keyOf(moving), data: move.data });
        update({ order: move.order });
      },
    };
    return { ...ordering, intent: intentOf(ordering) };
  }, [seat, live, ship, unsent, kept, owner]);
}

const weaponsIn = ({ weapons }: Data): string[] =>
  Array.isArray(weapons) ? weapons.map(String) : [];
