import {
  AttackDeclared,
  MayFire,
  MayLaunch,
  vesselOf,
  WeaponLaunched,
  type ProposedShot,
  type Source,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import { byId, veto, when, type Hook, type Script, type View } from 'enfilade/engine';
import { CurrentImpulse, modeOf, modeOfShot, ShotJudged, tableOf } from 'enfilade/rulesets/impulse';
import { takeDefaults } from './allocation.ts';
import { exact, leftOf, shown, total } from './amounts.ts';
import { armingOf } from './arming.ts';
import { energyOf } from './budget.ts';
import type { Stores } from './events.ts';
import { emptied, isArmed, showLoad, STANDARD } from './loads.ts';
import { needsEnergy } from './plant.ts';
import { unpowered } from './refusals.ts';
import { changeStores, storesOf } from './state.ts';

type Use = Pick<ProposedShot, 'firer' | 'weapon' | 'alongside'>;

/** Energy 6: the charge must cover a shot together with its ship's other sealed shots. */
function uncharged(view: View, use: Use, { capacitor }: Stores): string | undefined {
  const { firer, weapon, alongside } = use;
  const { shot } = armingOf(view, weapon);
  if (!shot) return undefined;
  const sealed = view
    .read(CurrentImpulse)
    .orders.flatMap(({ attack }) => (attack.ship === firer.id ? attack.weapons : []))
    .flatMap((id) => byId(firer.weapons, id) ?? []);
  const others = total([...sealed, ...alongside].map((each) => armingOf(view, each).shot ?? 0));
  if (total([others, shot]).lte(capacitor)) return undefined;
  const taken = others.gt(0) ? `, of which its other shots take ${shown(others)}` : '';
  return `${firer.id}'s ${weapon.id} draws ${shown(shot)}, and the capacitor has ${shown(capacitor)}${taken} (energy 6). Fire fewer phasers, or charge it at the next allocation.`;
}

/** Energy 7: a heavy weapon fires from the turn of its last payment. */
function unarmed({ firer, weapon }: Use, { loads }: Stores): string | undefined {
  const load = byId(loads, weapon.id);
  if (!load || isArmed(load)) return undefined;
  if (weapon.destroyed) {
    return `${firer.id}'s ${weapon.id} was not armed when it was destroyed (energy 7). Leave it out.`;
  }
  const owed = load.of - load.paid;
  const wayOut = owed === 1 ? 'the next allocation' : `each of the next ${owed} allocations`;
  return `${firer.id}'s ${weapon.id} is ${showLoad(load)} (energy 7). Pay for it at ${wayOut}.`;
}

/** Energy 2, 6 and 7: why a weapon has no energy to fire or launch with, if it has none. */
export function lacksEnergy(view: View, use: Use, act = 'fire'): string | undefined {
  if (!needsEnergy(view, use.firer)) return undefined;
  const { form, stores } = energyOf(view, use.firer);
  return unpowered(use.firer, form, act) ?? uncharged(view, use, stores) ?? unarmed(use, stores);
}

/** Energy 7: a weapon that is loaded for a mode fires only in that one. */
function wrongMode(shot: ProposedShot, view: View): string | undefined {
  const { firer, weapon } = shot;
  if (!armingOf(view, weapon).loads || !needsEnergy(view, firer)) return undefined;
  const load = byId(energyOf(view, firer).stores.loads, weapon.id);
  if (!load || modeOfShot(view, shot) === modeOf(tableOf(view, weapon.type), load.mode))
    return undefined;
  const wayOut = load.mode === STANDARD ? 'Leave "mode" out.' : `Give "mode: ${load.mode}".`;
  return `${firer.id}'s ${weapon.id} is ${showLoad(load)}, and fires only so (energy 7). ${wayOut}`;
}

function* draw(view: View, firer: Vessel, weapon: Weapon): Script {
  const { shot } = armingOf(view, weapon);
  const { capacitor, loads } = storesOf(view, firer);
  if (shot) {
    const left = leftOf(exact(capacitor), exact(shot));
    const reason = `${weapon.id} draws ${shown(shot)} from the capacitor, leaving ${shown(left)}`;
    yield changeStores(firer, reason, { capacitor: left.toFraction() });
  }
  if (!byId(loads, weapon.id)) return;
  const after = loads.map((load) =>
    load.id === weapon.id ? { ...emptied(load, 'has fired'), fired: true } : load,
  );
  yield changeStores(firer, `${weapon.id} spends its load`, { loads: after });
}

function* spend({ ship, weapon: id }: Source, view: View): Script {
  const firer = vesselOf(view, ship);
  const weapon = byId(firer.weapons, id);
  if (!weapon || !needsEnergy(view, firer)) return;
  yield* takeDefaults(view, firer);
  yield* draw(view, firer, weapon);
}

/** Energy 4, 6 and 7. */
export const weapons: readonly Hook[] = [
  veto(MayFire, (shot, view) => lacksEnergy(view, shot) ?? wrongMode(shot, view)),
  veto(MayLaunch, (launch, view) => lacksEnergy(view, { ...launch, alongside: [] }, 'launch')),

  when(AttackDeclared, ({ ship }, view) => takeDefaults(view, vesselOf(view, ship))),
  // A shot draws when it resolves, and a run of pulses only with its first.
  when(ShotJudged, (shot, view) => ((shot.pulse?.nth ?? 1) === 1 ? spend(shot, view) : undefined)),
  when(WeaponLaunched, spend),
];
