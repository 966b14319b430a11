import type { Vessel } from 'enfilade/combat';
import {
  answer,
  byId,
  type Hook,
  combine,
  defineQuery,
  type Data,
  type Script,
  type Token,
  type View,
} from 'enfilade/engine';
import { given } from './amounts.ts';
import type { LineHeld } from './events.ts';
import type { AnyLine } from './lines.ts';
import type { Expense } from './plant.ts';
import { changeStores, storesOf } from './state.ts';

const isLine = (token: Token): token is AnyLine => token.kind === 'fields' && 'definition' in token;

export const AddedLines = defineQuery<void, readonly AnyLine[]>(
  'added-lines',
  'The lines that modules have added to "allocate" with defineLine.',
).combinedBy(combine.list);

export function linesAmong(tokens: readonly Token[]): Hook {
  const lines = tokens.filter(isLine);
  return answer(AddedLines, () => lines);
}

/** A line that an order names: its price, and what the ship then holds of it. */
interface LineOrdered extends Expense {
  readonly held: LineHeld;
}

/** The added lines that an order spends on. Any other has missed its payment. */
export function linesOrdered(view: View, vessel: Vessel, order: Data): LineOrdered[] {
  return view.get(AddedLines, undefined).flatMap(({ name: id, definition, of }) => {
    const value = of(order)[id];
    if (!value) return [];
    const price = definition.price?.(value, vessel, view) ?? { cost: Number(value) };
    const cost = given(price.cost, `the cost of the line "${id}"`);
    const warp = given(price.warp ?? 0, `the warp of the line "${id}"`);
    const earlier = byId(storesOf(view, vessel).lines ?? [], id)?.payments ?? [];
    const left = cost.toFraction();
    const payments = [...earlier, left].slice(0, definition.armsIn ?? 0);
    return { use: id, cost, warp, held: { id, left, payments } };
  });
}

export function* restartArming(
  { vessel, line }: { readonly vessel: Vessel; readonly line: string },
  view: View,
): Script {
  const { lines = [] } = storesOf(view, vessel);
  yield changeStores(vessel, `${line} must be armed anew`, {
    lines: lines.map((each) => (each.id === line ? { ...each, payments: [] } : each)),
  });
}
