import { Fire, IsPlaceField, isFighting, OrderToward, PlaceAt, Vessels } from 'enfilade/combat';
import type { MapPoint, Vessel } from 'enfilade/combat';
import { byId, type Data } from 'enfilade/engine';
import { useMemo, useRef, useState } from 'react';
import { withField } from '../forms/values.ts';
import type { Intent } from '../map/intent.ts';
import type { Session } from '../shell/session.ts';
import { planAttack, targetFor, withAttack, type AttackPlan, type Salvo } from './attack.ts';
import { objectionIn, poseAfter } from './judge.ts';
import { kindsOf, refersTo, type OrderKind } from './kinds.ts';
import { startOf } from './offers.ts';
import type { Seat } from './seat.ts';

/** The order in the making, which the forms and the map share. */
export interface Ordering {
  readonly seat: Seat;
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
  open(order: string): void;
  change(data: Data): void;
  aimAt(target: string): void;
  send(kind: OrderKind, data: Data): Promise<void>;
  /** A ship was chosen on the map: a friend is taken in hand, and an enemy is a target. */
  pick(ship: string): void;
  /** A point was chosen on the map: it fills in a place, or drafts a move there. */
  point(at: MapPoint): void;
}

/** What the player has chosen. Each kind of order keeps its draft until it is sent. */
interface Held {
  /** Whose drafts these are. */
  readonly owner: string;
  readonly ship: string | undefined;
  readonly order: string;
  readonly target?: string | undefined;
  readonly drafts: ReadonlyMap<string, Data>;
  readonly trouble?: string | undefined;
}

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
  const { seat, branch, story, position, ship, salvo, opensOn = Fire.id } = session.view;
  const owner = JSON.stringify([branch?.id, seat?.view.sender, opensOn]);
  const [kept, hold] = useState<Held>({ owner: '', ship, order: opensOn, drafts: new Map() });
  const sending = useRef(false);
  const live = shown && position === story.chronicle.length && !seat?.view.waiting();

  return useMemo(() => {
    if (!seat || seat.watches || !live) return undefined;
    const { view } = seat;
    const { state, sender } = view;
    const ships = state.read(Vessels);
    const fleet = ships.filter(
      (each) => sender === undefined || (each.side === sender && isFighting(each)),
    );
    const vessel = byId(fleet, ship ?? '') ?? fleet[0];
    const fresh = { owner, ship: vessel?.id, drafts: new Map<string, Data>() };
    const held: Held =
      kept.owner !== owner
        ? { ...fresh, order: opensOn }
        : kept.ship === vessel?.id
          ? kept
          : { ...fresh, order: kept.order };
    const kinds = kindsOf(view);
    const kind = byId(kinds, held.order) ?? kinds[0];
    if (!kind) return undefined;

    const joined = kind.isAttack ? salvo : undefined;
    const part = joined?.attacks.find((each) => each.ship === vessel?.id);
    const data =
      part ?? held.drafts.get(kind.id) ?? (kind.isAttack ? {} : startOf(view, kind, vessel?.id));
    const target =
      vessel && kind.isAttack
        ? (joined?.target ?? targetFor(state, vessel, held.target))
        : undefined;
    const plan =
      vessel && target !== undefined
        ? planAttack(view, kind, { vessel, target, draft: data, salvo: joined })
        : undefined;
    const placeField = Object.keys(kind.fields).find((field) =>
      state.get(IsPlaceField, { order: kind.id, field }),
    );

    const update = (changes: Partial<Held>): void =>
      hold({ ...held, trouble: undefined, ...changes });
    const drafting = (order: string, draft: Data | undefined): Partial<Held> => {
      const drafts = new Map(held.drafts);
      if (draft) drafts.set(order, draft);
      else drafts.delete(order);
      return { drafts };
    };
    const change = (next: Data): void => {
      if (joined && plan)
        session.gather(
          withAttack(joined, { ...next, ship: plan.attack.ship, weapons: weaponsIn(next) }),
        );
      update(drafting(kind.id, next));
    };
    const aimAt = (id: string): void => {
      if (joined) session.gather({ ...joined, target: id });
      update({ target: id, ...drafting(kind.id, withField(data, 'weapons', undefined)) });
    };

    const ordering: Omit<Ordering, 'intent'> = {
      ...{ seat, kinds, kind, fleet, vessel, data, plan, placeField, change, aimAt },
      salvo: joined,
      trouble: held.trouble,
      open: (order) => update({ order }),
      async send(sent, given) {
        if (sending.current) return;
        sending.current = true;
        const failure = await seat
          .send({ order: sent.id, data: given })
          .finally(() => (sending.current = false));
        if (failure) return update({ trouble: objectionIn(sent, failure).reason });
        if (joined && sent.id === joined.order) session.gather(undefined, sender);
        update(sent.ends ? { drafts: new Map() } : drafting(kind.id, undefined));
      },
      pick(id) {
        const isOwn = byId(fleet, id) !== undefined;
        const isFriend = byId(ships, id)?.side === vessel?.side;
        if (plan && !isFriend) aimAt(id);
        else if (!isFriend && refersTo(kind.fields.target) === 'ship')
          change(withField(data, 'target', id));
        else if (isOwn) session.choose(id);
        else update({ order: Fire.id, target: id, ...drafting(Fire.id, undefined) });
      },
      point(to) {
        const place = state.get(PlaceAt, to);
        if (placeField !== undefined)
          return place && change(withField(data, placeField, place.value));
        const move = vessel && state.get(OrderToward, { vessel, to });
        if (move && byId(kinds, move.order))
          update({ order: move.order, ...drafting(move.order, move.data) });
      },
    };
    return { ...ordering, intent: intentOf(ordering) };
  }, [seat, live, ship, salvo, kept, owner]);
}

const weaponsIn = ({ weapons }: Data): string[] =>
  Array.isArray(weapons) ? weapons.map(String) : [];
