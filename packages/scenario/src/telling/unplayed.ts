import { showMistake } from '../reading/mistakes.ts';
import { skipInWords } from './narration.ts';
import type { Awaited, PlayedOrder } from './play.ts';

/** The orders of a scenario that are not in its log. */
export interface Unplayed {
  /** Where play stopped, and why. */
  readonly warnings: readonly string[];
  /** The orders that were skipped. */
  readonly notes: readonly string[];
}

function stopInWords(played: PlayedOrder | Awaited): string | undefined {
  if (played.status === 'refused') return `is refused by ${played.rule}: ${played.message}`;
  if (played.status === 'fault') return `met a fault: ${played.message}`;
  if (played.status !== 'needs-choice') return undefined;
  return `waits for side ${played.side} to choose ${played.choice.label}. Give the answer in its "choices".`;
}

/** Tells the orders of `playOrders` that became no command, calling their file `file`. */
export function tellUnplayed(orders: readonly (PlayedOrder | Awaited)[], file: string): Unplayed {
  return {
    warnings: orders.flatMap((played) => {
      const { number, order, locate } = played.order;
      const why = stopInWords(played);
      const message = `Order ${number} (${order}) ${why}`;
      return why ? showMistake({ ...locate(), file, message }) : [];
    }),
    notes: orders.flatMap((played) =>
      played.status === 'skipped' ? skipInWords(played.order, played.message) : [],
    ),
  };
}
