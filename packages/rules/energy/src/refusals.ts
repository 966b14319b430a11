import { byId, mention, type View } from 'enfilade/engine';
import type { Vessel } from 'enfilade/combat';
import { lacksControl } from 'enfilade/mechanics/damage-chart';
import { planIn, SpeedChanges, speedsAreFixed } from 'enfilade/rules/movement';
import { impulseVessel, nowIn, shieldsInForce } from 'enfilade/rulesets/impulse';
import { linesOrdered } from './added-lines.ts';
import { exact, shown } from './amounts.ts';
import { armingOf } from './arming.ts';
import { formOf, type Budget } from './budget.ts';
import { showExpenses, type EnergyForm, type Stores } from './events.ts';
import { NONE } from './loads.ts';
import type { Allocation } from './order.ts';
import { cannotLoad } from './payments.ts';
import { capacitorRoom, needsEnergy } from './plant.ts';
import { Accounts, storesOf } from './state.ts';

/** Energy 2: why a ship does nothing in this turn, if its boxes could not pay its upkeep. */
export function unpowered({ id }: Vessel, form: EnergyForm, act: string): string | undefined {
  const { power, unpaidUpkeep } = form;
  if (!unpaidUpkeep) return undefined;
  return `${mention(id)} cannot ${act} in this turn: its boxes give ${power}, and its upkeep is ${shown(unpaidUpkeep)} (energy 2). It needs warp, impulse or apr boxes repaired before a later turn.`;
}

/** Energy 2: `unpowered`, for any unit as it stands. */
export const lacksUpkeep = (view: View, vessel: Vessel, act: string): string | undefined =>
  needsEnergy(view, vessel) ? unpowered(vessel, formOf(view, vessel), act) : undefined;

/** Energy 10: why a ship can have no EW, if it cannot. */
export function withoutControl(view: View, vessel: Vessel): string | undefined {
  if (!lacksControl(view, vessel)) return undefined;
  return `${mention(vessel.id)} is uncontrolled, and has no ECM or ECCM (energy 10). It needs a control box repaired.`;
}

/** Energy 3 and 4: why it is too late for a ship to allocate, if it is. */
export function tooLate(view: View, { id }: Vessel): string | undefined {
  const { turn, impulse } = nowIn(view);
  const wayOut = `Its next allocation is on impulse 1 of turn ${turn + 1}.`;
  if (speedsAreFixed(view)) {
    return `Energy is allocated on impulse 1, and this is impulse ${impulse} (energy 3). ${mention(id)}'s next allocation is in turn ${turn + 1}.`;
  }
  const { form } = Accounts.of(view, id);
  if (!form) return undefined;
  return form.ordered
    ? `${mention(id)} has allocated already, by "allocate" or "speed", and does so once a turn (energy 3). ${wayOut}`
    : `${mention(id)} took the defaults with its first fire, launch, ew or other use of energy (energy 4). ${wayOut}`;
}

function badLoad(view: View, vessel: Vessel, { arm = {} }: Allocation): string | undefined {
  for (const [id, mode] of Object.entries(arm)) {
    const mounted = byId(vessel.weapons, id);
    if (!mounted || mounted.destroyed) continue;
    const [arming, load] = [armingOf(view, mounted), byId(storesOf(view, vessel).loads, id)];
    if (!load) {
      const why = arming.shot ? 'draws on the capacitor' : 'needs no arming';
      return `${mention(vessel.id)}'s ${id} ${why} (energy 7). Leave it out of "arm".`;
    }
    const reason = mode === NONE ? undefined : cannotLoad({ arming, load }, mode);
    if (reason) return `${mention(vessel.id)}'s ${id} ${reason}`;
  }
  return undefined;
}

function shieldDown(
  view: View,
  vessel: Vessel,
  { reinforce = {} }: Allocation,
): string | undefined {
  const shields = shieldsInForce(view, impulseVessel(view, vessel.id));
  const [down] =
    Object.entries(reinforce).find(([n, energy]) => energy && shields[Number(n) - 1] === 0) ?? [];
  return (
    down &&
    `${mention(vessel.id)}'s shield ${down} is down, and cannot be reinforced (energy 9). Use "general", which covers it.`
  );
}

/** Energy 6: why so much more will not fit in the capacitor, if it will not. */
export function noRoom(
  view: View,
  vessel: Vessel,
  phasers: number,
  { capacitor: has }: Stores,
): string | undefined {
  const holds = capacitorRoom(view, vessel);
  if (exact(phasers).lte(holds.sub(has))) return undefined;
  return `${mention(vessel.id)}'s capacitor holds ${shown(holds)} and has ${shown(has)}, so ${phasers} more will not fit (energy 6). Give "phasers" at most ${shown(holds.sub(has))}, or leave it out.`;
}

/** Energy 3. A default takes only what is left, so an excess is all the order's. */
function overspent(view: View, vessel: Vessel, { purse }: Budget): string | undefined {
  const { power, warp } = purse.plant;
  const { batteries } = storesOf(view, vessel);
  const means = exact(batteries).add(power);
  if (purse.spent.gt(means)) {
    return `${mention(vessel.id)}'s allocation comes to ${shown(purse.spent)}: ${showExpenses(purse.expenses)}. It has ${shown(means)}: ${power} from its boxes and ${shown(batteries)} in its batteries (energy 3). Spend ${shown(purse.spent.sub(means))} less.`;
  }
  if (warp === undefined || purse.warpSpent.lte(warp)) return undefined;
  return `${mention(vessel.id)}'s allocation needs ${shown(purse.warpSpent)} in warp: ${showExpenses(purse.inWarp)}. Its warp boxes give ${warp} (energy 3). Spend ${shown(purse.warpSpent.sub(warp))} less on those.`;
}

/** Whether an order puts anything into the ship's flight, EW, shields, weapons or added lines. */
function spendsAnything(view: View, vessel: Vessel, ordered: Allocation): boolean {
  const { speed, ecm, eccm, phasers, reinforce = {}, arm = {} } = ordered;
  const changes = view.get(SpeedChanges, { vessel, plan: planIn(view, ordered) });
  const figures = [
    speed,
    ecm,
    eccm,
    phasers,
    ...Object.values(changes),
    ...Object.values(reinforce),
  ];
  const arms = Object.values(arm).some((mode) => mode !== NONE);
  return figures.some(Boolean) || arms || linesOrdered(view, vessel, ordered).length > 0;
}

/** Why a ship cannot allocate so, if it cannot. */
export function flawIn(
  view: View,
  vessel: Vessel,
  ordered: Allocation,
  budget: Budget,
): string | undefined {
  const spends = spendsAnything(view, vessel, ordered);
  return (
    (spends ? unpowered(vessel, budget.form, 'spend energy') : undefined) ??
    (ordered.ecm || ordered.eccm ? withoutControl(view, vessel) : undefined) ??
    badLoad(view, vessel, ordered) ??
    shieldDown(view, vessel, ordered) ??
    (ordered.phasers ? noRoom(view, vessel, ordered.phasers, storesOf(view, vessel)) : undefined) ??
    overspent(view, vessel, budget)
  );
}
