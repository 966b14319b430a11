import { Repaired, vesselOf } from 'enfilade/combat';
import { secret, type Output, type PayloadOf, type Script, type View } from 'enfilade/engine';
import { exact, lesser, shown } from './amounts.ts';
import { EnergyChanged } from './events.ts';
import { emptied } from './loads.ts';
import { batteryRoom, capacitorRoom, needsEnergy } from './plant.ts';
import { Accounts, batteriesOf, capacitorOf, changeStores, storesOf } from './state.ts';

/** Energy 1 and 6: charge that no longer has room is lost, so empty batteries go first. */
export function* spill({ ship }: { readonly ship: string }, view: View): Script {
  const vessel = vesselOf(view, ship);
  if (!needsEnergy(view, vessel)) return;
  const had = Accounts.of(view, ship);
  const has = {
    batteries: batteriesOf(view, vessel).toFraction(),
    capacitor: capacitorOf(view, vessel).toFraction(),
  };
  for (const store of ['batteries', 'capacitor'] as const) {
    if ((had[store] ?? has[store]) === has[store]) continue;
    const reason = `${store} can now hold only ${shown(has[store])}, and the rest is lost`;
    yield changeStores(vessel, reason, { [store]: has[store] });
  }
}

/** Tells a ship's new side what energy it has. A captor learns only the charge that it holds. */
export function* handOver(view: View, ship: string): Script {
  const vessel = vesselOf(view, ship);
  if (!needsEnergy(view, vessel)) return;
  const [all, { form }] = [storesOf(view, vessel), Accounts.of(view, ship)];
  const { batteries, capacitor } = all;
  const shared = vessel.surrendered ? { stores: { batteries, capacitor } } : { stores: all, form };
  const reason = `energy is now in the hands of side ${vessel.side}`;
  yield secret(vessel.side, EnergyChanged({ ship, reason, ...shared }));
}

/** Combat 7: repaired batteries come back empty, and repaired weapons unloaded. */
export function comeBackEmpty(
  { ship, kind, name, amount }: PayloadOf<typeof Repaired>,
  view: View,
): Output {
  const vessel = vesselOf(view, ship);
  if (!needsEnergy(view, vessel)) return undefined;
  const { batteries, capacitor, loads } = storesOf(view, vessel);
  if (kind === 'box' && name === 'battery') {
    const held = lesser(exact(batteries), batteryRoom(view, vessel).sub(amount));
    return changeStores(vessel, 'batteries come back empty', { batteries: held.toFraction() });
  }
  if (kind !== 'weapon') return undefined;
  const weapons = vessel.weapons.filter(({ id }) => id !== name);
  return changeStores(vessel, `${name} comes back unloaded`, {
    capacitor: lesser(exact(capacitor), capacitorRoom(view, { weapons })).toFraction(),
    loads: loads.map((load) => (load.id === name ? emptied(load, 'was repaired') : load)),
  });
}
