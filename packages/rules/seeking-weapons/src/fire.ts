import {
  BoxOf,
  MayFire,
  named,
  Repaired,
  SIZE_CLASS,
  SizeClass,
  Surrender,
  TakeHit,
  vesselOf,
  WeaponChanged,
  Withdraw,
} from 'enfilade/combat';
import {
  answer,
  mention,
  modify,
  replace,
  veto,
  when,
  type Hook,
  type View,
} from 'enfilade/engine';
import { Ew, IgnoresEw } from 'enfilade/mechanics/electronic-warfare';
import { Speed, Steer } from 'enfilade/rules/movement';
import { IsSmallTarget, ShotDamage, ShotJudged, TablesInForce } from 'enfilade/rulesets/impulse';
import { PlasmaHit } from './events.ts';
import { isAdd, isRack, roundsOf } from './fields.ts';
import { flightOf, isTorpedo } from './state.ts';
import { ADD_TABLE } from './tables.ts';
import { figuresOf } from './types.ts';

/** Seeking-weapons 7: fire at plasma. */
export const fireAtPlasma: readonly Hook[] = [
  veto(MayFire, ({ firer, weapon, target }, view) => {
    if (!isTorpedo(view, target) || view.get(BoxOf, weapon)?.kind === 'phaser') return undefined;
    return `${mention(target.id)} is a plasma torpedo, which ${mention(firer.id)}'s ${weapon.id} cannot harm (seeking-weapons 7). Fire phasers at it.`;
  }),
  answer(IsSmallTarget, (vessel, view) => (isTorpedo(view, vessel) ? false : undefined)),
  replace(TakeHit, (hit, view, original) => {
    const { ship, amount } = hit;
    const flight = flightOf(view, { id: ship });
    if (!flight || !figuresOf(flight).plasma) return original(hit);
    return (function* () {
      if (amount && !flight.over) yield PlasmaHit({ ship, amount, total: flight.damage + amount });
    })();
  }),
];

const TABLES = { add: ADD_TABLE };

/** Seeking-weapons 8: anti-drone racks. */
export const antiDrones: readonly Hook[] = [
  answer(TablesInForce, () => TABLES),
  veto(MayFire, ({ firer, weapon, target }, view) => {
    if (!isAdd(weapon)) return undefined;
    const which = `${mention(firer.id)}'s ${weapon.id}`;
    if (view.get(SizeClass, target) !== SIZE_CLASS.seekingWeapon) {
      return `${which} fires only at size class 7 (seeking-weapons 8). Name a drone as its target.`;
    }
    if (roundsOf(weapon)) return undefined;
    return `${which} has no rounds left (seeking-weapons 8). The referee can "set" its "rounds".`;
  }),
  answer(IgnoresEw, ({ weapon }) => isAdd(weapon) || undefined),
  modify(ShotDamage, ({ weapon, target: { hull = 0 } }) =>
    isAdd(weapon) ? { amount: hull, reason: 'to destroy it', clause: '8' } : undefined,
  ),
  when(ShotJudged, ({ ship, weapon }, view) => {
    const rack = named(vesselOf(view, ship).weapons, weapon);
    if (!isAdd(rack)) return undefined;
    return WeaponChanged({ ship, weapon, fields: { rounds: Math.max(0, roundsOf(rack) - 1) } });
  }),
];

function takesNoOrders(view: View, id: string, what: string): string | undefined {
  return flightOf(view, { id }) && `${mention(id)} is a seeking weapon, and ${what}.`;
}

const FLIES_ITSELF = 'flies by itself (seeking-weapons 3). The referee can "move" it';

/** Seeking-weapons 3 and 9: a swordfish's one shot is the only order that a seeker takes. */
export const ordersToSeekers: readonly Hook[] = [
  veto(MayFire, ({ firer, target }, view) => {
    const flight = flightOf(view, firer);
    if (!flight || flight.target === target.id) return undefined;
    return `${mention(firer.id)} fires only at its own target (seeking-weapons 9). Name ${mention(flight.target)}.`;
  }),
  veto(Speed, ({ ship }, view) => takesNoOrders(view, ship, FLIES_ITSELF)),
  veto(Steer, ({ ship }, view) => takesNoOrders(view, ship, FLIES_ITSELF)),
  veto(Ew, ({ ship }, view) => takesNoOrders(view, ship, 'has no ECM or ECCM (seeking-weapons 9)')),
  veto(Surrender, ({ ship }, view) => takesNoOrders(view, ship, 'cannot surrender')),
  veto(Withdraw, ({ ship }, view) =>
    takesNoOrders(view, ship, 'cannot withdraw (seeking-weapons 3). The referee can "remove" it'),
  ),
];

/** Combat 7: a weapon that is repaired comes back unloaded. */
export const repairs: Hook = when(Repaired, ({ ship, kind, name = '' }, view) => {
  if (kind !== 'weapon') return undefined;
  const weapon = named(vesselOf(view, ship).weapons, name);
  const fields = isRack(weapon) ? { drones: [] } : isAdd(weapon) && { rounds: 0 };
  return fields ? WeaponChanged({ ship, weapon: name, fields }) : undefined;
});
