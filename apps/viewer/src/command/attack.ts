import {
  enemiesOf,
  isPresent,
  Muster,
  Vessels,
  weaponsThatBear,
  type Vessel,
} from 'enfilade/combat';
import { byId, problemsIn, type Data, type Live, type View } from 'enfilade/engine';
import { itemsOf } from '../forms/values.ts';
import type { OrderKind } from './kinds.ts';

/** One ship's weapons, and whatever the rules let it add, such as an aim. */
export type Attack = Data & { readonly ship: string; readonly weapons: readonly string[] };

/** Attacks that are being gathered for one order. */
export interface Salvo {
  readonly order: string;
  readonly target: string;
  readonly attacks: readonly Attack[];
}

export interface WeaponChoice {
  readonly id: string;
  readonly chosen: boolean;
  /** Why it cannot be chosen. */
  readonly barred: string | undefined;
}

/** A draft of fire, with its defaults filled in and its weapons judged by the rules. */
export interface AttackPlan {
  readonly target: string;
  readonly attack: Attack;
  readonly weapons: readonly WeaponChoice[];
  /** Those that can fire together. */
  readonly able: readonly string[];
}

/** The ship that was chosen, while it can be shot at, or else the nearest enemy. Never a friend. */
export function targetFor(
  state: View,
  ship: Vessel,
  chosen: string | undefined,
): string | undefined {
  const target = byId(state.read(Vessels), chosen ?? '');
  const stands = target && target.id !== ship.id && isPresent(target);
  return stands ? chosen : enemiesOf(state, ship)[0]?.id;
}

/** Another ship of the same side that could fire at its nearest enemy just now. */
export function nextToFire(view: Live, kind: OrderKind, { id, side }: Vessel): string | undefined {
  return view.state.read(Vessels).find((ship) => {
    if (ship.side !== side || ship.id === id) return false;
    const target = targetFor(view.state, ship, undefined);
    return (
      view.rehearseRaw(kind.id, { ship: ship.id, target, weapons: 'all' }).status === 'allowed'
    );
  })?.id;
}

/** The nearest other enemy for which a ship has weapons that cannot join this attack. */
export function otherTarget(state: View, firer: Vessel, plan: AttackPlan): Vessel | undefined {
  const spare = plan.weapons.filter(({ barred }) => barred !== undefined);
  if (!spare.length) return undefined;
  return enemiesOf(state, firer).find(
    (target) =>
      target.id !== plan.target &&
      weaponsThatBear(state, { firer, target }).some(({ id }) => byId(spare, id)),
  );
}

/** With no `weapons` in the draft, it is all that can fire. In a salvo, it is none until some are ticked. */
export function planAttack(
  view: Live,
  kind: OrderKind,
  {
    vessel,
    target,
    draft,
    salvo,
  }: { vessel: Vessel; target: string; draft: Data; salvo?: Salvo | undefined },
): AttackPlan {
  const ship = vessel.id;
  const { weapons: ticked, ...options } = draft;
  const parsed = { ...options, ship, target, weapons: 'all' };
  const sound = problemsIn(kind.parser, parsed).length ? {} : options;
  // Only the weapons are judged here, and not initiative, so a ship too late to fire can still join a salvo.
  const muster = (
    weapons: 'all' | string[],
  ): { able: readonly string[]; reason: string | undefined } => {
    const attacks = [{ ...sound, ship, weapons }];
    const tried = view.preview(
      Muster({ order: salvo?.order ?? kind.id, target, attacks, least: 1 }),
    );
    if (tried.status !== 'allowed') return { able: [], reason: tried.message };
    const { objections, leftOut, attacks: mustered } = tried.result;
    return { able: mustered[0]?.weapons ?? [], reason: (leftOut[0] ?? objections[0])?.reason };
  };

  const { able } = muster('all');
  const wanted = ticked === undefined && !salvo ? able : itemsOf(ticked);
  const ids = vessel.weapons.map(({ id }) => id);
  const chosen = ids.filter((id) => wanted.includes(id));
  const others = chosen.filter((id) => able.includes(id));
  const weapons = ids.map((id) => {
    const free = chosen.includes(id) || able.includes(id);
    return {
      id,
      chosen: chosen.includes(id),
      barred: free ? undefined : muster([id, ...others]).reason,
    };
  });
  return { target, attack: { ...options, ship, weapons: chosen }, weapons, able };
}

/** The salvo with one ship's part changed. A ship with no weapons leaves it, and the last to leave ends it. */
export function withAttack(salvo: Salvo, attack: Attack): Salvo | undefined {
  const at = salvo.attacks.findIndex(({ ship }) => ship === attack.ship);
  const all = at < 0 ? [...salvo.attacks, attack] : salvo.attacks.with(at, attack);
  const attacks = all.filter(({ weapons }) => weapons.length);
  return attacks.length ? { ...salvo, attacks } : undefined;
}
