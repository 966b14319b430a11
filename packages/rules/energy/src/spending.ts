import type { Vessel } from 'enfilade/combat';
import type { Causes, Context, Script, View } from 'enfilade/engine';
import {
  AddReinforcement,
  EnergyInHand,
  MayPay,
  PayEnergy,
  TakeDefaults,
  type Bill,
  type Reinforcing,
} from './tokens.ts';

// What other modules call. Each does nothing where `energy` is not loaded, or does not bind the ship.

/** Energy 4: a ship that has not allocated takes all the defaults. `causes` are as for `pay`. */
export function* takeDefaults(view: View, vessel: Vessel, causes?: Causes): Script {
  if (view.get(EnergyInHand, vessel)?.allocated === false) yield* TakeDefaults({ vessel }, causes);
}

/**
 * Pays a bill in secret, or refuses the command with the sum. In an order that all may see, give its
 * public event in `causes`: a secret that follows straight from an order hides that order too.
 */
export function* pay(context: Context, bill: Bill, causes?: Causes): Script {
  if (!context.get(EnergyInHand, bill.vessel)) return;
  context.uphold([context.objection(MayPay, bill)]);
  if (!bill.carriedOver) yield* takeDefaults(context, bill.vessel, causes);
  if (Number(bill.cost) !== 0) yield* PayEnergy(bill, causes);
}

/** Energy 9: gives reinforcement in mid-turn, even to a ship that has yet to allocate. It takes no payment. */
export function* reinforce(view: View, reinforcing: Reinforcing, causes?: Causes): Script {
  if (view.get(EnergyInHand, reinforcing.vessel)) yield* AddReinforcement(reinforcing, causes);
}
