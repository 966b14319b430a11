import type { Forms } from './forms.ts';
import type { Frozen } from './frozen.ts';
import type { Schema } from './schemas.ts';

/** An order type, whatever its fields. */
export interface AnyOrderType {
  readonly kind: 'order';
  readonly id: string;
  readonly about: string;
  readonly schema: Schema | ((form: Forms) => Schema);
  readonly units: ((order: never) => readonly string[]) | undefined;
  readonly tell: ((order: never, sender?: string, player?: string) => string) | undefined;
  readonly clock: boolean;
}

/** A type of order. `Typed` is what a sender writes, and `Parsed` what its handler gets. */
export interface OrderType<Id extends string, Parsed, Typed> extends AnyOrderType {
  readonly id: Id;
  readonly '~types'?: { readonly parsed: Parsed; readonly typed: Typed };
}

/** What `defineOrder` takes. */
export interface OrderDefinition<Parsed, Typed> {
  readonly about?: string;
  /** It must accept its own output, since logs keep the output. */
  readonly schema: Schema<Parsed, Typed> | ((form: Forms) => Schema<Parsed, Typed>);
  /** The units that it gives orders to. Without this, only the referee may send it. */
  readonly units?: (order: Frozen<Parsed>) => readonly string[];
  /** Whether it is the order that moves the clock on, and so no correction. */
  readonly clock?: boolean;
  /** The headline under which narration tells its events. `sender` is absent for the referee. */
  readonly tell?: (order: Frozen<Parsed>, sender?: string, player?: string) => string;
}

/** An order as its handler gets it. */
export type OrderOf<Type> =
  Type extends OrderType<string, infer Parsed, unknown> ? Frozen<Parsed> : never;

/** Defines a type of order. */
export function defineOrder<const Id extends string, Parsed extends object, Typed>(
  id: Id,
  { about = '', schema, units, tell, clock = false }: OrderDefinition<Parsed, Typed>,
): OrderType<Id, Parsed, Typed> {
  return { kind: 'order', id, about, schema, units, tell, clock };
}
