import { listed, type Vessel } from 'enfilade/combat';
import { byId, mention, type View } from 'enfilade/engine';
import { CurrentImpulse } from 'enfilade/rulesets/impulse';
import { exact, given } from './amounts.ts';
import { armingOf } from './arming.ts';
import { energyOf } from './budget.ts';
import { isArmed, OVERLOAD, showLoad, STANDARD, type Load } from './loads.ts';
import { noRoom } from './refusals.ts';
import type { Bill } from './tokens.ts';

/** What to put into a ship's weapons in mid-turn. */
export interface TopUp {
  /** The weapons that get whatever they lack of a full overload. */
  readonly overload?: readonly string[] | undefined;
  /** What goes into the capacitor. */
  readonly phasers?: number | undefined;
}

/** Energy 7 and 11: what a weapon lacks of a full overload, or why it cannot take one, to follow its name. */
function lacking(view: View, vessel: Vessel, id: string, load?: Load): number | string {
  const weapon = byId(vessel.weapons, id);
  const extra = weapon && armingOf(view, weapon).loads?.[OVERLOAD]?.extra;
  if (!extra || !load) return 'takes no overload';
  if (weapon.destroyed) return 'is destroyed';
  if (!isArmed(load) || (load.mode !== STANDARD && !load.partial)) return `is ${showLoad(load)}`;
  const sealed = view
    .read(CurrentImpulse)
    .orders.some(({ attack }) => attack.ship === vessel.id && attack.weapons.includes(id));
  return sealed ? 'has been ordered to fire as it is' : extra - (load.partial ?? 0);
}

/**
 * The bill, to `pay` at once, for overloading weapons and charging the capacitor in mid-turn, or else
 * why that cannot be done. Ask it only of a ship that `energy` binds.
 */
export function topUp(view: View, vessel: Vessel, wanted: TopUp): Bill | string {
  const { overload = [], phasers = 0 } = wanted;
  const { stores } = energyOf(view, vessel);
  let [cost, loads] = [given(phasers, 'a charge for the capacitor'), stores.loads];
  const overfull = noRoom(view, vessel, phasers, stores);
  if (overfull) return overfull;
  for (const id of overload) {
    const lack = lacking(view, vessel, id, byId(loads, id));
    if (typeof lack === 'string') {
      return `${mention(vessel.id)}'s ${id} ${lack}, so it cannot be overloaded now (energy 7). Leave it out.`;
    }
    cost = cost.add(exact(lack));
    loads = loads.map((load) => {
      const { partial, ...whole } = load;
      return load.id === id ? { ...whole, mode: OVERLOAD } : load;
    });
  }
  const uses = [...overload.map((id) => `${id}'s overload`), ...(phasers ? ['the capacitor'] : [])];
  const capacitor = exact(phasers).add(stores.capacitor).toFraction();
  return {
    vessel,
    cost: cost.toFraction(),
    use: `for ${listed(uses)}`,
    buys: { capacitor, loads },
  };
}
