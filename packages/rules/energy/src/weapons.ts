import {
  vesselOf,
  type Launching,
  type ProposedShot,
  type Source,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { byId, mention, type Script, type View } from 'enfilade/engine';
import { CurrentImpulse, modeOf, modeOfShot, tableOf } from 'enfilade/rulesets/impulse';
import type { Fraction } from 'fraction.js';
import { exact, leftOf, NOTHING, plus, shown, total } from './amounts.ts';
import { armingOf, drawOf } from './arming.ts';
import { energyOf, energyUsing, formOf, hasAllocated } from './budget.ts';
import type { Stores } from './events.ts';
import { emptied, isArmed, showLoad, type Load } from './loads.ts';
import { restOwed } from './payments.ts';
import { needsEnergy } from './plant.ts';
import { lacksUpkeep, unpowered } from './refusals.ts';
import { batteriesOf, capacitorOf, changeStores, loadIn, loadsOf } from './state.ts';
import { PayEnergy, TakeDefaults } from './tokens.ts';

type Use = Pick<ProposedShot, 'firer' | 'weapon' | 'alongside'> & { readonly attack?: object };

/** What a ship's sealed shots will draw from its capacitor. */
function sealedDraw(view: View, { id: ship, weapons }: Vessel): Fraction {
  let sum = NOTHING;
  for (const { attack } of view.read(CurrentImpulse).orders) {
    if (attack.ship !== ship) continue;
    const firing = attack.weapons.map((id) => byId(weapons, id));
    sum = plus(sum, total(firing.map((each) => (each ? drawOf(view, attack, each) : 0))));
  }
  return sum;
}

/** Energy 6: the charge must cover a shot together with its ship's other sealed shots. */
function uncharged(view: View, use: Use, byDefault?: Stores): string | undefined {
  const { firer, weapon, alongside, attack = {} } = use;
  const shot = drawOf(view, attack, weapon);
  if (!shot) return undefined;
  const capacitor = byDefault?.capacitor ?? view.derive(capacitorOf, firer);
  const beside = total(alongside.map((each) => drawOf(view, attack, each)));
  const others = plus(view.derive(sealedDraw, firer), beside);
  if (plus(others, shot).lte(exact(capacitor))) return undefined;
  const taken = others.gt(0) ? `, of which its other shots take ${shown(others)}` : '';
  return `${mention(firer.id)}'s ${weapon.id} draws ${shown(shot)}, and the capacitor has ${shown(capacitor)}${taken} (energy 6). Fire fewer phasers or at lower power, or charge it at the next allocation.`;
}

/** Energy 7: a heavy weapon fires from the turn of its last payment. */
function unarmed(view: View, { firer, weapon }: Use, byDefault?: Stores): string | undefined {
  const load = byDefault ? byId(byDefault.loads, weapon.id) : loadIn(view, firer, weapon);
  if (!load || isArmed(load)) return undefined;
  if (weapon.destroyed) {
    return `${mention(firer.id)}'s ${weapon.id} was not armed when it was destroyed (energy 7). Leave it out.`;
  }
  if (load.delayed) {
    const rest = restOwed(armingOf(view, weapon));
    const batteries = byDefault?.batteries ?? batteriesOf(view, firer);
    if (rest.lte(batteries)) return undefined;
    return `${mention(firer.id)}'s ${weapon.id} is delayed, and needs ${shown(rest)} from the batteries, which hold ${shown(batteries)} (energy 12). Give it "standard" at the next allocation.`;
  }
  const owed = load.of - load.paid;
  const wayOut = owed === 1 ? 'the next allocation' : `each of the next ${owed} allocations`;
  return `${mention(firer.id)}'s ${weapon.id} is ${showLoad(load)} (energy 7). Pay for it at ${wayOut}.`;
}

/** Energy 2, 6 and 7: why a weapon has no energy to fire or launch with, if it has none. */
export function lacksEnergy(view: View, use: Use, act = 'fire'): string | undefined {
  const { firer, weapon } = use;
  if (!needsEnergy(view, firer)) return undefined;
  // A ship that has yet to allocate is judged by what the defaults would give it.
  const byDefault = hasAllocated(view, firer)
    ? undefined
    : energyUsing(view, firer, weapon.id).stores;
  const barred = unpowered(firer, formOf(view, firer), act);
  return barred ?? uncharged(view, use, byDefault) ?? unarmed(view, use, byDefault);
}

/** The load of a weapon that is loaded for one of its modes. */
export function loadOf(view: View, firer: Vessel, weapon: Weapon | undefined): Load | undefined {
  if (!weapon || !armingOf(view, weapon).loads || !needsEnergy(view, firer)) return undefined;
  if (hasAllocated(view, firer)) return loadIn(view, firer, weapon);
  return byId(energyOf(view, firer).stores.loads, weapon.id);
}

/** Energy 7: a weapon that is loaded for a mode fires only in that one. */
export function wrongMode(shot: ProposedShot, view: View): string | undefined {
  const { firer, weapon } = shot;
  const load = loadOf(view, firer, weapon);
  if (!load || modeOfShot(view, shot) === modeOf(tableOf(view, weapon.type), load.mode))
    return undefined;
  return `${mention(firer.id)}'s ${weapon.id} is ${showLoad(load)}, and fires only so (energy 7). Leave "mode" out.`;
}

/** Energy 6, 7 and 12: a shot or a launch draws its charge, or spends its load. */
export function* spend(use: Source & { readonly mode?: string | undefined }, view: View): Script {
  const firer = vesselOf(view, use.ship);
  const weapon = byId(firer.weapons, use.weapon);
  if (!weapon || !needsEnergy(view, firer)) return;
  if (!hasAllocated(view, firer)) yield TakeDefaults({ vessel: firer, using: weapon.id });

  const shot = drawOf(view, { mode: use.mode }, weapon);
  const loads = armingOf(view, weapon).payments ? loadsOf(view, firer) : [];
  if (shot) {
    const left = leftOf(capacitorOf(view, firer), exact(shot));
    const reason = `${weapon.id} draws ${shown(shot)} from the capacitor, leaving ${shown(left)}`;
    yield changeStores(firer, reason, { capacitor: left.toFraction() });
  }
  const spent = byId(loads, weapon.id);
  if (!spent) return;
  if (spent.delayed) {
    const cost = restOwed(armingOf(view, weapon)).toFraction();
    yield* PayEnergy({ vessel: firer, cost, use: `to finish ${weapon.id}` });
  }
  const after = loads.map((load) =>
    load === spent ? { ...emptied(load, 'has fired'), fired: true } : load,
  );
  yield changeStores(firer, `${weapon.id} spends its load`, { loads: after });
}

/** Why a weapon has no energy to launch. A lost tube needs no more payment (seeking-weapons 11). */
export function cannotLaunch({ firer, weapon }: Launching, view: View): string | undefined {
  return weapon.destroyed
    ? lacksUpkeep(view, firer, 'launch')
    : lacksEnergy(view, { firer, weapon, alongside: [] }, 'launch');
}

/** Energy 7: whether a heavy weapon has had its last payment. Any other weapon gives no answer. */
export function hasLastPayment(
  { firer, weapon }: Omit<Launching, 'target'>,
  view: View,
): boolean | undefined {
  const load = needsEnergy(view, firer) && loadIn(view, firer, weapon);
  return load ? isArmed(load) : undefined;
}

/** Energy 7: the mode that a weapon is loaded for. */
export function loadedMode({ ship, weapon }: Source, view: View): string | undefined {
  const firer = vesselOf(view, ship);
  return loadOf(view, firer, byId(firer.weapons, weapon))?.mode;
}
