import {
  handle,
  type Context,
  type Frozen,
  type Hook,
  type OrderType,
  type Output,
} from 'enfilade/engine';
import { survivingVessel } from './fleet.ts';
import { MayMove } from './unit-queries.ts';

/** `handle`, for an order that moves or turns its `ship`: it must be fighting, and pass `MayMove`. */
export function handleMove<Parsed extends { readonly ship: string }>(
  order: OrderType<string, Parsed, unknown>,
  run: (order: Frozen<Parsed>, context: Context) => Output,
): Hook {
  return handle(order, (given, context) => {
    context.uphold([context.objection(MayMove, survivingVessel(context, given.ship))]);
    return run(given, context);
  });
}
