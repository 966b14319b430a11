import { Fire, Muster, Vessels, type Vessel } from 'enfilade/combat';
import { byId, type Battle, type Failure } from 'enfilade/engine';
import { Salvo } from 'enfilade/rules/time-on-target';
import { impulseVessel, shieldsOpenTo, tableOf } from 'enfilade/rulesets/impulse';
import { piecesOf, surfaceOf } from '../map/board.ts';
import { apart } from '../map/geometry.ts';
import type { Order } from './branch.ts';
import type { Attack, Draft } from './draft.ts';

/** A draft of fire, with its defaults filled in and its weapons judged by the rules. */
export interface FirePlan {
  readonly target: string;
  readonly attack: Attack;
  readonly weapons: readonly { id: string; chosen: boolean; barred: string | undefined }[];
  readonly modes: readonly string[];
  /** The shields that the order may name, if there is a choice. */
  readonly shields: readonly number[];
  readonly fire: Order;
  readonly salvo: Order | undefined;
}

function inWords(failure: Failure): string {
  if (failure.status !== 'invalid') return failure.message;
  return failure.problems.map(({ message }) => message).join(' ');
}

/** The rules' reason against an order, if they have one. */
export function reasonAgainst(battle: Battle, { order, data }: Order): string | undefined {
  const tried = battle.rehearseRaw(order, data);
  return tried.status === 'allowed' ? undefined : inWords(tried);
}

/** The target of a draft. By default it is the nearest enemy that is left. */
function targetFor({ state }: Battle, ship: string, { target, salvo }: Draft): string | undefined {
  const pieces = piecesOf(state);
  const [own, chosen] = [byId(pieces, ship), byId(pieces, target ?? '')];
  if (chosen && (salvo.length || (chosen !== own && !chosen.destroyed))) return target;
  if (!own) return undefined;
  const others = pieces.filter((each) => each !== own);
  const unlikely = ({ destroyed, side }: typeof own): number =>
    2 * Number(destroyed) + Number(side === own.side);
  others.sort(
    (one, other) =>
      unlikely(one) - unlikely(other) || apart(own.at, one.at) - apart(own.at, other.at),
  );
  return others[0]?.id;
}

function modesOf({ state }: Battle, weapons: Vessel['weapons']): string[] {
  if (surfaceOf(state) !== 'hexes') return [];
  const names = weapons.flatMap(({ type }) => {
    const table = tableOf(state, type);
    return table.kind === 'hit-or-miss'
      ? table.modes.slice(1).flatMap(({ name }) => name ?? [])
      : [];
  });
  return [...new Set(names)];
}

function shieldsToName({ state }: Battle, ship: string, target: string): readonly number[] {
  if (surfaceOf(state) !== 'hexes') return [];
  const facing = shieldsOpenTo(state, impulseVessel(state, ship), impulseVessel(state, target));
  return facing.length > 1 ? facing : [];
}

/** Nothing, if there is no other ship to fire at. */
export function planFire(battle: Battle, ship: string, draft: Draft): FirePlan | undefined {
  const vessel = byId(battle.state.read(Vessels), ship);
  const target = targetFor(battle, ship, draft);
  if (!vessel || target === undefined) return undefined;
  const { choices, salvo } = draft;
  const shields = shieldsToName(battle, ship, target);

  const attackWith = (weapons: readonly string[]): Attack => {
    const { aim, burst, mode, shield } = choices;
    const modes = modesOf(
      battle,
      vessel.weapons.filter(({ id }) => weapons.includes(id)),
    );
    return {
      ship,
      weapons,
      ...(aim !== undefined && { aim }),
      ...(burst && { burst }),
      ...(mode !== undefined && modes.includes(mode) && { mode }),
      ...(shield !== undefined && shields.includes(shield) && { shield }),
    };
  };
  // A muster judges weapons and not initiative, so a ship too late to fire can still join a salvo.
  const against = (weapons: readonly string[]): string | undefined => {
    const attacks = [...salvo, attackWith(weapons)];
    const order = salvo.length ? Salvo.id : Fire.id;
    const mustered = battle.preview(Muster({ order, target, attacks, least: 1 }));
    if (mustered.status !== 'allowed') return inWords(mustered);
    const { objections, leftOut } = mustered.result;
    return (objections[0] ?? leftOut[0])?.reason;
  };

  const ids = vessel.weapons.map(({ id }) => id);
  const chosen: string[] = [];
  for (const id of choices.weapons ?? ids) if (!against([...chosen, id])) chosen.push(id);
  const attack = attackWith(chosen);
  const isAside = (id: string): boolean =>
    salvo.some((each) => each.ship === ship && each.weapons.includes(id));
  return {
    target,
    attack,
    weapons: ids.map((id) => {
      if (chosen.includes(id)) return { id, chosen: true, barred: undefined };
      return {
        id,
        chosen: false,
        barred: isAside(id) ? 'It is in the salvo.' : against([...chosen, id]),
      };
    }),
    modes: modesOf(battle, vessel.weapons),
    shields,
    fire: { order: Fire.id, data: { ...attack, target } },
    salvo: salvo.length ? { order: Salvo.id, data: { target, attacks: salvo } } : undefined,
  };
}
