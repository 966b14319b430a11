import type { SentOrder } from 'enfilade/event-log';
import { abridged } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import { suggest } from '../load/suggest.ts';
import type { View } from '../plugin/context.ts';
import { SideOf } from '../plugin/built-in.ts';
import type { Refused } from './failure.ts';

/** Why a side may not send an order at all: it is the referee's, or for another side's unit. */
export function forbidden(
  { orders }: Rulebook,
  view: View,
  { order, data, side }: SentOrder,
): Refused | undefined {
  const loaded = orders.get(order);
  if (side === undefined || !loaded) return undefined;
  const refuse = (message: string): Refused => ({
    status: 'refused',
    rule: loaded.module.id,
    message: abridged(message),
  });

  const units = loaded.type.units?.(data as never);
  if (!units) {
    const own = [...orders].flatMap(([id, { type }]) => (type.units ? id : []));
    return refuse(`Only the referee may send "${order}". ${suggest('', own)}`);
  }
  const foreign = units.find((unit) => view.get(SideOf, unit) !== side);
  if (foreign === undefined) return undefined;
  return refuse(`${foreign} is not a unit of side ${side}, which may order only its own.`);
}

/** The side that an order speaks for: its sender, or the side of the unit that the referee orders. */
export function speakerOf(
  { orders }: Rulebook,
  view: View,
  { order = '', data, side }: Partial<SentOrder>,
): string | undefined {
  if (side !== undefined) return side;
  const [unit] = orders.get(order)?.type.units?.(data as never) ?? [];
  return unit === undefined ? undefined : view.get(SideOf, unit);
}
