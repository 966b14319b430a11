import type { Vessel } from 'enfilade/combat';
import {
  byId,
  defineFields,
  optional,
  type AnyFields,
  type Causes,
  type Data,
  type Fields,
  type Output,
  type Schema,
  type View,
} from 'enfilade/engine';
import { AllocationForm } from './order.ts';
import { EnergyInHand, RestartArming, type Amount, type InHand } from './tokens.ts';

/** What a line costs, and the part of that which must be warp. */
export interface LinePrice {
  readonly cost: Amount;
  readonly warp?: Amount;
}

/** What `defineLine` takes. */
export interface LineDefinition<Value> {
  /** What an order may give. The line is always optional. */
  readonly schema: Schema<Value, Value>;
  readonly about?: string;
  /** Left out, a line costs its number, from any box. It is asked only if the order gives neither 0 nor `false`. */
  price?(value: Value, vessel: Vessel, view: View): LinePrice;
  /** For what is armed over consecutive turns: how many payments that takes. */
  readonly armsIn?: number;
  /** The values that the list of orders offers. Left out, that is 1, or `true` for a flag. */
  offers?(vessel: Vessel, view: View): readonly Value[];
  /** What a captain should pay now, if anything. It pays any other line only from spare power. */
  advised?(vessel: Vessel, view: View): Value | undefined;
}

/** A line of `allocate`, whatever it takes. */
export interface AnyLine extends AnyFields {
  readonly name: string;
  readonly definition: LineDefinition<unknown>;
  of(order: object): Data;
  /** What a ship has left of it in this turn. It is 0 where energy does not bind the ship. */
  left(view: View, vessel: Vessel): number;
  /** Its first `armsIn` payments in consecutive turns, with this turn's once the ship has allocated. */
  payments(view: View, vessel: Vessel): readonly number[];
  /** Forgets those payments, as when what they armed is used or lost. */
  restart(view: View, vessel: Vessel, causes?: Causes): Output;
}

/** A line of `allocate`. `of(order)` reads it from an order. */
export type Line<Name extends string, Value> = Omit<AnyLine, 'of'> &
  Fields<'allocation', { [Key in Name]?: Value }, { [Key in Name]?: Value }>;

/** Adds a line to `allocate`. List it in `defines`: that loads nothing, and without `energy` it is idle. */
export function defineLine<const Name extends string, Value>(
  name: Name,
  definition: LineDefinition<Value>,
): Line<Name, Value> {
  const { schema, about } = definition;
  const held = (view: View, vessel: Vessel): InHand['lines'][number] | undefined =>
    byId(view.get(EnergyInHand, vessel)?.lines ?? [], name);
  const fields = defineFields(AllocationForm, { [name]: optional(schema, about) });
  const line: Omit<AnyLine, keyof typeof fields> = {
    name,
    definition,
    left: (view, vessel) => held(view, vessel)?.left ?? 0,
    payments: (view, vessel) => held(view, vessel)?.payments ?? [],
    restart: (view, vessel, causes) =>
      held(view, vessel) && RestartArming({ vessel, line: name }, causes),
  };
  return Object.assign(fields, line) as Line<Name, Value>;
}
