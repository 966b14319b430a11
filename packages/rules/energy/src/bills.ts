import { listed } from 'enfilade/combat';
import { byId, mention, type Script, type View } from 'enfilade/engine';
import type { Fraction } from 'fraction.js';
import { exact, given, lesser, shown, total } from './amounts.ts';
import { energyOf } from './budget.ts';
import type { Stores } from './events.ts';
import { needsEnergy } from './plant.ts';
import { unpowered } from './refusals.ts';
import { changeStores, storesOf } from './state.ts';
import type { Bill } from './tokens.ts';

/** What each of a bill's sources holds. The batteries have no `line`. */
function sourcesOf(
  { from = ['batteries'] }: Bill,
  { batteries, lines = [] }: Stores,
): { line?: string; has: Fraction }[] {
  return [...new Set(from)].map((source) =>
    source === 'batteries'
      ? { has: exact(batteries) }
      : { line: source.name, has: exact(byId(lines, source.name)?.left ?? 0) },
  );
}

/** Why a ship cannot pay a bill, if it cannot. */
export function cannotPay(bill: Bill, view: View): string | undefined {
  const { vessel, use, carriedOver } = bill;
  if (!needsEnergy(view, vessel)) return undefined;
  const [cost, { form, stores }] = [given(bill.cost, `the cost ${use}`), energyOf(view, vessel)];
  const sources = sourcesOf(bill, carriedOver ? storesOf(view, vessel) : stores);
  const barred = unpowered(vessel, form, 'spend energy');
  if (barred || cost.lte(total(sources.map(({ has }) => has)))) return barred;
  const held = sources.map(
    ({ line, has }) => `${shown(has)} in its ${line ? `"${line}" line` : 'batteries'}`,
  );
  return `${mention(vessel.id)} needs ${shown(cost)} ${use}, and has ${listed(held)}. Spend less, or provide for it at the next allocation.`;
}

/** Each source pays as much as it can of what is still owed. */
export function* payBill(bill: Bill, view: View): Script {
  const { vessel, use, buys } = bill;
  let owed = exact(bill.cost);
  const sources = sourcesOf(bill, storesOf(view, vessel));
  for (const { line, has } of sources) {
    const share = lesser(has, owed);
    if (share.equals(0) && sources.length > 1) continue;
    owed = owed.sub(share);
    const left = has.sub(share).toFraction();
    const { lines = [] } = storesOf(view, vessel);
    const after = line
      ? { lines: lines.map((each) => (each.id === line ? { ...each, left } : each)) }
      : { batteries: left };
    const reason = `${line ? `${line} line gives` : 'batteries give'} ${shown(share)} ${use}, leaving ${shown(left)}`;
    yield changeStores(vessel, reason, { ...after, ...(owed.equals(0) && buys) });
  }
}
