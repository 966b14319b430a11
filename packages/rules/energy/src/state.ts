import { defineShipState, named, TurnEnded, type Vessel, type Weapon } from 'enfilade/combat';
import {
  byId,
  combine,
  defineQuery,
  secret,
  type Causes,
  type Output,
  type View,
} from 'enfilade/engine';
import { EwChanged } from 'enfilade/mechanics/electronic-warfare';
import type { Fraction } from 'fraction.js';
import { exact, lesser, NOTHING } from './amounts.ts';
import { armingOf } from './arming.ts';
import { EnergyAllocated, EnergyChanged, type EnergyForm, type Stores } from './events.ts';
import { carriedOver, emptied, STANDARD, type Load } from './loads.ts';
import { batteryRoom, capacitorRoom } from './plant.ts';

/** What the log has said of a ship's energy. Whatever it has not is as at the start. */
type Account = { -readonly [Key in keyof Stores]?: Stores[Key] | undefined } & {
  /** This turn's, once the ship has allocated. */
  form?: EnergyForm;
};

/** Each ship's energy. Only secret events fill it in, so another side's view has it blank. */
export const Accounts = defineShipState<Account>('energy-accounts', {
  initial: () => ({}),
  secret: true,
  reducers: (on) => [
    on(EnergyAllocated, (accounts, { ship, form, stores }) => {
      const account = named(accounts, ship);
      delete account.lines;
      Object.assign(account, stores, { form });
    }),
    on(EnergyChanged, (accounts, { ship, form, stores }) =>
      Object.assign(named(accounts, ship), stores, form && { form }),
    ),
    // Energy 10: dropping a point refunds nothing.
    on.peek(EwChanged, (accounts, { ship, ecm, eccm }) => {
      const account = byId(accounts, ship);
      if (!account?.ew) return;
      account.ew = { ecm: Math.min(ecm, account.ew.ecm), eccm: Math.min(eccm, account.ew.eccm) };
    }),
    on.peek(TurnEnded, (accounts) => {
      for (const account of accounts) {
        // Energy 7: a ship that was out of the battle has missed its payments.
        if (account.loads && !account.form) account.loads = [];
        if (account.lines) {
          const arming = account.lines.filter(({ payments }) => account.form && payments.length);
          account.lines = arming.map(({ id, payments }) => ({
            id,
            left: '0',
            payments: [...payments],
          }));
        }
        delete account.form;
        delete account.reinforcement;
        delete account.ew;
      }
    }),
  ],
});

/** Asks whether a ship enters the battle with its capacitor and its weapons empty. */
export const StartsCold = defineQuery<Vessel, true>(
  'starts-cold',
  'Whether a ship enters with an empty capacitor, and with no payment made on any weapon.',
).combinedBy(combine.any);

/** What a weapon holds, if it is a heavy one. */
export function loadIn(view: View, vessel: Vessel, weapon: Weapon): Load | undefined {
  const { id, type } = weapon;
  const arming = armingOf(view, weapon);
  const of = arming.payments?.length;
  if (!of) return undefined;
  const { loads, form } = Accounts.of(view, vessel.id);
  // Energy 8: at the start each weapon owes only its last payment.
  if (!loads)
    return { id, type, paid: view.get(StartsCold, vessel) ? 0 : of - 1, of, mode: STANDARD };
  const load = byId(loads, id);
  if (load?.type !== type || load.of !== of) return emptied({ id, type, of }, 'has had no payment');
  return form ? load : carriedOver({ arming, load });
}

/** What a ship's heavy weapons hold, as listed. */
export const loadsOf = (view: View, vessel: Vessel): Load[] =>
  vessel.weapons.map((weapon) => loadIn(view, vessel, weapon)).filter((load) => load !== undefined);

/** Energy 1 and 8: what a ship's batteries hold. They start full. */
export function batteriesOf(view: View, vessel: Vessel): Fraction {
  const [{ batteries }, room] = [Accounts.of(view, vessel.id), batteryRoom(view, vessel)];
  return batteries === undefined ? room : lesser(exact(batteries), room);
}

/** Energy 6 and 8: what a ship's capacitor holds. */
export function capacitorOf(view: View, vessel: Vessel): Fraction {
  const [{ capacitor }, room] = [Accounts.of(view, vessel.id), capacitorRoom(view, vessel)];
  if (capacitor !== undefined) return lesser(exact(capacitor), room);
  return view.get(StartsCold, vessel) ? NOTHING : room;
}

/** What a ship has in hand. In another side's view it is what the ship would start with. */
export const storesOf = (view: View, vessel: Vessel): Stores => view.derive(storesNow, vessel);

function storesNow(view: View, vessel: Vessel): Stores {
  const account = Accounts.of(view, vessel.id);
  const stores = {
    batteries: batteriesOf(view, vessel).toFraction(),
    capacitor: capacitorOf(view, vessel).toFraction(),
    loads: loadsOf(view, vessel),
    reinforcement: account.reinforcement ?? {},
    ew: account.ew ?? { ecm: 0, eccm: 0 },
  };
  return account.lines ? { ...stores, lines: account.lines } : stores;
}

/** A change to a ship's stores, which only its side sees. `reason` follows the ship's name and 's. */
export function changeStores(
  { id: ship, side }: Vessel,
  reason: string,
  stores: Partial<Stores>,
  causes?: Causes,
): Output {
  return secret(side, EnergyChanged({ ship, reason, stores }, causes));
}
