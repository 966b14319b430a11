import { Clock, DamageOrder, Exposure, Fire, InternalDamage, MayAttack } from 'enfilade/combat';
import { vesselOf } from 'enfilade/combat';
import type { DeclaredAttack, PickedField, SheetPick, SheetPicker } from 'enfilade/combat';
import { byId, type Data, type Live, type Objection } from 'enfilade/engine';
import { lossesAlong, ROWS } from 'enfilade/mechanics/damage-chart';
import { priceOf } from './price.ts';
import { selectiveTargetting } from './selective-targetting.ts';

/** A row is followed for this many points, which is more than a volley brings to one. */
const FARTHEST = 200;

const ABOUT =
  'Only what gets inside counts. The defender picks among like weapons. Excess damage breaks the lock.';

/** A hit of the referee's has no firer, and so no price. */
function rowsOfDamage(battle: Live, order: string, data: Data): PickedField | undefined {
  const ship = `${data.ship}`;
  // A large hit is tried, since the ruleset says whether one may be aimed and what it shelters.
  const { hits, ...rest } = data;
  const tried = battle.rehearseRaw(order, { ...rest, amount: FARTHEST, aim: ROWS[0] });
  if (tried.status !== 'allowed') return undefined;
  const { sheltered } = tried.result.find(InternalDamage.is)?.data ?? {};
  const hit = { ship, amount: FARTHEST, sheltered };
  const picks = ROWS.map((row) => ({
    value: row,
    label: `Row ${row}`,
    losses: lossesAlong(battle, hit, row),
  }));
  return { field: 'aim', ship, about: ABOUT, picks };
}

/**
 * Lists what each row would take from the ship that an attack or the referee's damage strikes, and
 * cost. It stands apart from the module, so that a bundle which never asks holds none of it.
 */
export const aimPicker: SheetPicker = (battle, { order, data }) => {
  const { state, rulebook } = battle;
  const loaded = byId(rulebook.modules, selectiveTargetting.id);
  if (loaded && order === state.get(DamageOrder, undefined))
    return rowsOfDamage(battle, order, data);
  if (!loaded || order !== Fire.id) return undefined;
  const attack = { ...data, order } as DeclaredAttack;
  const { ship, target, weapons } = attack;
  const pair = { firer: vesselOf(state, ship), target: vesselOf(state, target) };
  const field = { field: 'aim', ship: target, about: ABOUT };

  const objectionTo = (weapon: string): Objection | undefined => {
    const alone = { ...attack, weapons: [weapon], aim: ROWS[0] };
    return state.objection(MayAttack, { ...pair, attack: alone });
  };
  const objections = weapons.map(objectionTo);
  const able = weapons.filter((_, at) => !objections[at]);
  if (!able.length) return { ...field, picks: [], barred: objections[0]?.reason };

  const hit = { ship: target, amount: FARTHEST, sheltered: state.get(Exposure, pair)?.sheltered };
  const turn = state.get(Clock, undefined)?.called ?? 'turn';
  const { rebuyCosts } = loaded.options as { rebuyCosts: boolean };
  const picks = ROWS.flatMap((row): SheetPick | [] => {
    const ecm = priceOf(state, ship, { target, row }, rebuyCosts);
    // D202.13: a lock that has only just been lost reaches nothing.
    if (ecm === undefined) return [];
    return {
      value: able.length < weapons.length ? Object.fromEntries(able.map((id) => [id, row])) : row,
      label: `Row ${row}`,
      cost: ecm ? `${ecm} ECM against its own fire in this ${turn}` : 'Already paid for',
      losses: lossesAlong(battle, hit, row),
    };
  });
  return { ...field, picks };
};
