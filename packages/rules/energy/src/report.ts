import {
  capitalised,
  isFighting,
  knowsSecretsOf,
  named,
  OrderDue,
  Readiness,
  SheetPanels,
  VesselReport,
  WeaponNotes,
  type PanelLine,
  type Vessel,
} from 'enfilade/combat';
import { answer, type Hook, type View } from 'enfilade/engine';
import { modesOf } from 'enfilade/rulesets/impulse';
import { exact, shown } from './amounts.ts';
import { energyOf, GENERAL, hasAllocated, heavyWeapons } from './budget.ts';
import { showBalance, type EnergyForm, type Stores } from './events.ts';
import { showLoad } from './loads.ts';
import { batteryRoom, capacitorRoom, needsEnergy, paysUpkeep, plantOf } from './plant.ts';
import { tooLate } from './refusals.ts';
import { liesIdle } from './reinforcement.ts';
import { Accounts, batteriesOf, storesOf } from './state.ts';
import { EnergyInHand, type InHand } from './tokens.ts';
import { lacksEnergy } from './weapons.ts';

/** The order `allocate`, for as long as a ship may be given it. */
const allocation = (vessel: Vessel, view: View): string | undefined =>
  isKnown(view, vessel) && isFighting(vessel) && !tooLate(view, vessel) ? 'allocate' : undefined;

/** Whether a ship has energy that this view knows: the referee's, or its own side's. */
const isKnown = (view: View, vessel: Vessel): boolean =>
  knowsSecretsOf(view, vessel) && needsEnergy(view, vessel);

function formLines(form: EnergyForm): PanelLine[] {
  const { power, expenses, slowedBy, unpaidUpkeep } = form;
  const head = { label: 'Power', value: power };
  if (unpaidUpkeep) return [head, { label: 'Upkeep', value: `${shown(unpaidUpkeep)}, unpaid` }];
  return [
    head,
    ...expenses.map(({ use, cost }) => ({ label: `for ${use}`, value: shown(cost) })),
    { label: 'Balance', value: showBalance(form) },
    ...(slowedBy ? [{ label: 'Slowed', value: slowedBy }] : []),
  ];
}

function storeLines(view: View, vessel: Vessel, stores: Stores): PanelLine[] {
  const charges = [
    ['batteries', batteryRoom(view, vessel)],
    ['capacitor', capacitorRoom(view, vessel)],
  ] as const;
  return [
    ...charges
      .filter(([, room]) => room.gt(0))
      .map(([store, room]) => {
        const value = numberOf(stores[store]);
        return { label: capitalised(store), value, max: room.valueOf() };
      }),
    ...Object.entries(stores.reinforcement).map(([where, value]) => ({
      label: `${where === GENERAL ? 'General' : `Shield ${where}`} reinforcement`,
      value: liesIdle(view, vessel, where) ? `${value}, idle` : value,
    })),
    ...(stores.lines ?? []).map(({ id, left, payments }) => ({
      label: capitalised(id.replace(/[A-Z]/g, ' $&').toLowerCase()),
      value: `${shown(left)} left${payments.length ? `; armed with ${payments.map(shown).join(', ')}` : ''}`,
    })),
  ];
}

/** Until a ship allocates, what the defaults would make of a load is what it can fire with. */
function loadLines(view: View, vessel: Vessel, stores: Stores): PanelLine[] {
  const { loads } = energyOf(view, vessel).stores;
  return heavyWeapons(view, vessel, stores).map(({ load }) => {
    const [now, next] = [showLoad(load), showLoad(named(loads, load.id))];
    return { label: load.id, value: now === next ? now : `${now}; by default it will be ${next}` };
  });
}

const numberOf = (amount: string): number => exact(amount).valueOf();

function inHand(view: View, vessel: Vessel): InHand {
  const { form, reinforcement, lines = [] } = Accounts.of(view, vessel.id);
  const working: Record<string, number> = {};
  for (const kind in reinforcement)
    if (!liesIdle(view, vessel, kind)) working[kind] = reinforcement[kind] ?? 0;
  return {
    allocated: form !== undefined,
    upkeepPaid: form ? !form.unpaidUpkeep : paysUpkeep(plantOf(view, vessel)),
    batteries: batteriesOf(view, vessel).valueOf(),
    reinforcement: working,
    lines: lines.map(({ id, left, payments }) => ({
      id,
      left: numberOf(left),
      payments: payments.map(numberOf),
    })),
  };
}

/** A ship's energy, for other rules, reports and sheets. Another side is shown none of it. */
export const report: readonly Hook[] = [
  answer(EnergyInHand, (vessel, view) =>
    needsEnergy(view, vessel) ? view.derive(inHand, vessel) : undefined,
  ),

  answer(VesselReport, (vessel, view) => {
    if (!isKnown(view, vessel)) return undefined;
    const { batteries, capacitor } = storesOf(view, vessel);
    return { batteries: numberOf(batteries), capacitor: numberOf(capacitor) };
  }),

  answer(SheetPanels, (vessel, view) => {
    if (!isKnown(view, vessel) || !isFighting(vessel)) return undefined;
    const title = hasAllocated(view, vessel) ? 'Energy form' : 'Energy form, unless it allocates';
    const stores = storesOf(view, vessel);
    const lines = [...storeLines(view, vessel, stores), ...loadLines(view, vessel, stores)];
    return [
      { title, lines: formLines(energyOf(view, vessel).form) },
      { title: 'Charge and loads', lines },
    ];
  }),

  answer(WeaponNotes, ({ vessel: firer, weapon }, view) => {
    const lacks = (mode?: string): unknown =>
      lacksEnergy(view, { firer, weapon, alongside: [], attack: { mode } });
    const unarmed = isKnown(view, firer) && lacks() && modesOf(view, weapon.type).every(lacks);
    return unarmed ? { spent: 'unarmed' } : undefined;
  }),
  answer(Readiness, allocation),
  answer(OrderDue, allocation),
];
