import { messageOf, type Data, type SentOrder } from 'enfilade/event-log';
import { plain } from '../load/plain.ts';
import { problemsIn } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { suggest } from '../load/suggest.ts';
import { invalid, type Fault, type Invalid } from './failure.ts';
import type { Sender } from './permission.ts';

/** An order that fits its schema, with its defaults filled in. */
export interface ParsedOrder extends SentOrder {
  readonly status: 'parsed';
}

export function parseOrder(
  { orders }: Rulebook,
  order: string,
  input: unknown = {},
  { side, player }: Sender = {},
): ParsedOrder | Invalid | Fault {
  const loaded = orders.get(order);
  if (!loaded) {
    const message = `There is no order "${order}". ${suggest(order, [...orders.keys()])}`;
    return invalid([{ path: [order], message }]);
  }
  try {
    const parsed = loaded.schema.safeParse(input);
    if (parsed.success)
      return {
        status: 'parsed',
        order,
        data: plain(parsed.data as Data),
        side,
        ...(player && { player }),
      };
    return invalid(problemsIn(loaded.schema, input, [order]));
  } catch (cause) {
    const rule = loaded.module.id;
    const message = `${rule} could not read the order "${order}": ${messageOf(cause)}`;
    return { status: 'fault', rule, message, cause };
  }
}
