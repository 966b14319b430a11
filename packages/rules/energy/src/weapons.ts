import {
  AttackDeclared,
  MayFire,
  MayLaunch,
  vesselOf,
  WeaponLaunched,
  type ProposedShot,
  type Shot,
  type Source,
  type Vessel,
  type Weapon,
} from 'enfilade/combat';
import {
  answer,
  byId,
  modify,
  veto,
  when,
  type Adjustment,
  type Hook,
  type Script,
  type View,
} from 'enfilade/engine';
import {
  CurrentImpulse,
  FeedbackDamage,
  IsArmed,
  LoadedMode,
  modeOf,
  modeOfShot,
  ShotDamage,
  ShotJudged,
  tableOf,
} from 'enfilade/rulesets/impulse';
import { takeDefaults } from './allocation.ts';
import { exact, leftOf, shown, total } from './amounts.ts';
import { armingOf, drawOf } from './arming.ts';
import { energyOf, energyUsing } from './budget.ts';
import type { Stores } from './events.ts';
import { emptied, isArmed, showLoad, showMode, type Load } from './loads.ts';
import { restOwed } from './payments.ts';
import { needsEnergy } from './plant.ts';
import { unpowered } from './refusals.ts';
import { changeStores, storesOf } from './state.ts';

type Use = Pick<ProposedShot, 'firer' | 'weapon' | 'alongside'> & { readonly attack?: object };

/** Energy 6: the charge must cover a shot together with its ship's other sealed shots. */
function uncharged(view: View, use: Use, { capacitor }: Stores): string | undefined {
  const { firer, weapon, alongside, attack = {} } = use;
  const shot = drawOf(view, attack, weapon);
  if (!shot) return undefined;
  const sealed = view
    .read(CurrentImpulse)
    .orders.filter((order) => order.attack.ship === firer.id)
    .flatMap(({ attack }) =>
      attack.weapons
        .flatMap((id) => byId(firer.weapons, id) ?? [])
        .map((each) => drawOf(view, attack, each)),
    );
  const others = total([...sealed, ...alongside.map((each) => drawOf(view, attack, each))]);
  if (total([others, shot]).lte(capacitor)) return undefined;
  const taken = others.gt(0) ? `, of which its other shots take ${shown(others)}` : '';
  return `${firer.id}'s ${weapon.id} draws ${shown(shot)}, and the capacitor has ${shown(capacitor)}${taken} (energy 6). Fire fewer phasers or at lower power, or charge it at the next allocation.`;
}

/** Energy 7: a heavy weapon fires from the turn of its last payment. */
function unarmed(
  view: View,
  { firer, weapon }: Use,
  { loads, batteries }: Stores,
): string | undefined {
  const load = byId(loads, weapon.id);
  if (!load || isArmed(load)) return undefined;
  if (weapon.destroyed) {
    return `${firer.id}'s ${weapon.id} was not armed when it was destroyed (energy 7). Leave it out.`;
  }
  if (load.delayed) {
    const rest = restOwed(armingOf(view, weapon));
    if (rest.lte(batteries)) return undefined;
    return `${firer.id}'s ${weapon.id} is delayed, and needs ${shown(rest)} from the batteries, which hold ${shown(batteries)} (energy 12). Give it "standard" at the next allocation.`;
  }
  const owed = load.of - load.paid;
  const wayOut = owed === 1 ? 'the next allocation' : `each of the next ${owed} allocations`;
  return `${firer.id}'s ${weapon.id} is ${showLoad(load)} (energy 7). Pay for it at ${wayOut}.`;
}

/** Energy 2, 6 and 7: why a weapon has no energy to fire or launch with, if it has none. */
export function lacksEnergy(view: View, use: Use, act = 'fire'): string | undefined {
  if (!needsEnergy(view, use.firer)) return undefined;
  const { form, stores } = energyUsing(view, use.firer, use.weapon.id);
  return (
    unpowered(use.firer, form, act) ?? uncharged(view, use, stores) ?? unarmed(view, use, stores)
  );
}

/** The load of a weapon that is loaded for one of its modes. */
function loadOf(view: View, firer: Vessel, weapon: Weapon | undefined): Load | undefined {
  if (!weapon || !armingOf(view, weapon).loads || !needsEnergy(view, firer)) return undefined;
  return byId(energyOf(view, firer).stores.loads, weapon.id);
}

/** Energy 7: a weapon that is loaded for a mode fires only in that one. */
function wrongMode(shot: ProposedShot, view: View): string | undefined {
  const { firer, weapon } = shot;
  const load = loadOf(view, firer, weapon);
  if (!load || modeOfShot(view, shot) === modeOf(tableOf(view, weapon.type), load.mode))
    return undefined;
  return `${firer.id}'s ${weapon.id} is ${showLoad(load)}, and fires only so (energy 7). Leave "mode" out.`;
}

/** Part of a load: a weapon `has` so much of its `extra`. */
interface Part {
  readonly has: number;
  readonly extra: number;
  readonly perPoint: number;
  readonly why: Pick<Adjustment, 'reason' | 'clause'>;
}

/** Energy 11: a photon that has only part of its overload. */
function partOf(view: View, { firer, weapon }: Shot): Part | undefined {
  const load = loadOf(view, firer, weapon);
  if (!load?.partial) return undefined;
  const { extra = 0, perPoint = 0 } = armingOf(view, weapon).loads?.[load.mode] ?? {};
  const why = { reason: `partial ${showMode(load)}`, clause: '11' };
  return { has: load.partial, extra, perPoint, why };
}

function* draw(view: View, firer: Vessel, weapon: Weapon, mode?: string): Script {
  const shot = drawOf(view, { mode }, weapon);
  const { batteries, capacitor, loads } = storesOf(view, firer);
  if (shot) {
    const left = leftOf(exact(capacitor), exact(shot));
    const reason = `${weapon.id} draws ${shown(shot)} from the capacitor, leaving ${shown(left)}`;
    yield changeStores(firer, reason, { capacitor: left.toFraction() });
  }
  const spent = byId(loads, weapon.id);
  if (!spent) return;
  if (spent.delayed) {
    const rest = restOwed(armingOf(view, weapon));
    const left = leftOf(exact(batteries), rest);
    const reason = `batteries give ${shown(rest)} to finish ${weapon.id}, leaving ${shown(left)}`;
    yield changeStores(firer, reason, { batteries: left.toFraction() });
  }
  const after = loads.map((load) =>
    load === spent ? { ...emptied(load, 'has fired'), fired: true } : load,
  );
  yield changeStores(firer, `${weapon.id} spends its load`, { loads: after });
}

function* spend(use: Source & { readonly mode?: string | undefined }, view: View): Script {
  const firer = vesselOf(view, use.ship);
  const weapon = byId(firer.weapons, use.weapon);
  if (!weapon || !needsEnergy(view, firer)) return;
  yield* takeDefaults(view, firer, undefined, energyUsing(view, firer, weapon.id));
  yield* draw(view, firer, weapon, use.mode);
}

/** Energy 4, 6, 7, 11 and 12. */
export const weapons: readonly Hook[] = [
  veto(MayFire, (shot, view) => lacksEnergy(view, shot) ?? wrongMode(shot, view)),
  // Seeking-weapons 11: what a lost tube has kept needs no further payment.
  veto(MayLaunch, ({ firer, weapon }, view) =>
    weapon.destroyed && needsEnergy(view, firer)
      ? unpowered(firer, energyOf(view, firer).form, 'launch')
      : lacksEnergy(view, { firer, weapon, alongside: [] }, 'launch'),
  ),
  answer(IsArmed, ({ firer, weapon }, view) => {
    const load = needsEnergy(view, firer) && byId(storesOf(view, firer).loads, weapon.id);
    return load ? isArmed(load) : undefined;
  }),

  answer(LoadedMode, ({ ship, weapon }, view) => {
    const firer = vesselOf(view, ship);
    return loadOf(view, firer, byId(firer.weapons, weapon))?.mode;
  }),
  modify(ShotDamage, (shot, view) => {
    const part = partOf(view, shot);
    return part && { amount: -Math.floor(part.perPoint * (part.extra - part.has)), ...part.why };
  }),
  modify(FeedbackDamage, (shot, view) => {
    const [part, full] = [partOf(view, shot), modeOfShot(view, shot)?.feedback?.damage ?? 0];
    return part && { amount: Math.ceil((full * part.has) / part.extra) - full, ...part.why };
  }),

  when(AttackDeclared, ({ ship }, view) => takeDefaults(view, vesselOf(view, ship))),
  // A shot draws when it resolves, and a run of pulses only with its first.
  when(ShotJudged, (shot, view) => ((shot.pulse?.nth ?? 1) === 1 ? spend(shot, view) : undefined)),
  when(WeaponLaunched, spend),
];
