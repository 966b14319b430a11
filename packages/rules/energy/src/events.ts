import { shipName } from 'enfilade/combat';
import { defineEvent, optional, prose, say, type Frozen } from 'enfilade/engine';
import * as z from 'zod/mini';
import { amount, exact, shown, total } from './amounts.ts';
import { isArmed, load, showLoad } from './loads.ts';

const ship = shipName;

const expense = z.object({
  /** What it is for: `upkeep`, `speed 12`, `torp (overload)`. */
  use: z.string(),
  cost: amount,
});

const form = z.object({
  /** Whether an order gave it. If not, it is all defaults. */
  ordered: z.boolean(),
  /** The power from warp, impulse and `apr` boxes. */
  power: z.int(),
  expenses: z.array(expense),
  speed: z.int(),
  /** Why the speed is less than last turn's, where that was not ordered. */
  slowedBy: optional(prose),
  /** Present if the boxes cannot pay this upkeep. */
  unpaidUpkeep: optional(amount),
});

/** How a ship has spent its power in one turn. */
export type EnergyForm = Frozen<z.output<typeof form>>;

const line = z.object({
  id: z.string(),
  /** What is left of this turn's payment. */
  left: amount,
  /** Those that count toward arming, oldest first. */
  payments: z.array(amount),
});

/** What a ship holds of a line that another module has added. */
export type LineHeld = Frozen<z.output<typeof line>>;

const stores = z.object({
  batteries: amount,
  capacitor: amount,
  loads: z.array(load),
  /** The points left, by shield and under `general`. */
  reinforcement: z.record(z.string(), z.int()),
  /** The figures that are paid for. */
  ew: z.object({ ecm: z.int(), eccm: z.int() }),
  /** Absent if it holds none. */
  lines: optional(z.array(line)),
});

/** What a ship has in hand. */
export type Stores = Frozen<z.output<typeof stores>>;

/** `upkeep 4 + speed 20 for 20`, without what is free. */
export function showExpenses(expenses: EnergyForm['expenses']): string {
  const paid = expenses.filter(({ cost }) => cost !== '0');
  return paid.map(({ use, cost }) => `${shown(cost)} for ${use}`).join(', ');
}

/** What a form takes from the batteries, or leaves unspent, in words. */
export function showBalance({ power, expenses }: EnergyForm): string {
  const spare = exact(power).sub(total(expenses.map(({ cost }) => cost)));
  if (spare.lt(0)) return `${shown(spare.neg())} comes from the batteries`;
  return `${spare.equals(0) ? 'nothing' : shown(spare)} is left over`;
}

/** Logged once a turn for each ship, for its own side only. */
export const EnergyAllocated = defineEvent('energy-allocated', {
  about: "A ship's power for the turn is spent, by order or by default, and this is what it has.",
  schema: z.object({ ship, form, stores }),
  tell: ({ ship, form, stores }) => {
    const { ordered, power, expenses, slowedBy, unpaidUpkeep } = form;
    if (unpaidUpkeep) {
      const lack = `${ship}'s power of ${power} cannot pay its upkeep of ${shown(unpaidUpkeep)}`;
      return say.loss(`${lack}: it stops, and loses its loads.`);
    }
    const how = `${ship} spends its power of ${power}${ordered ? '' : ' by default'}`;
    return [
      `${how}: ${showExpenses(expenses)}; ${showBalance(form)}.`,
      ...(slowedBy ? [say.note(`${ship} slows to ${form.speed}: ${slowedBy}.`)] : []),
      ...stores.loads
        .filter((each) => !isArmed(each))
        .map((each) => say.note(`${ship}'s ${each.id} is ${showLoad(each)}.`)),
    ];
  },
});

/** Logged, for its own side only, as a shot, a hit, a loss or a repair changes what a ship has. */
export const EnergyChanged = defineEvent('energy-changed', {
  about: 'Some of what a ship has in hand is replaced: charge, loads, reinforcement or paid EW.',
  schema: z.object({ ship, reason: prose, stores: z.partial(stores), form: optional(form) }),
  tell: ({ ship, reason }) => say.quiet(`${ship}'s ${reason}.`),
});
