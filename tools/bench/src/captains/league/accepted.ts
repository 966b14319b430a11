import type { PickedOrder, Situation } from 'enfilade/captains';

/** Whether the rules would take an order as it stands. */
export function isAccepted({ simulator, side }: Situation, { order, data }: PickedOrder): boolean {
  const parsed = simulator.prepare(order, data, side);
  return parsed.status === 'parsed' && !simulator.objectionTo(parsed);
}
