// Restricted play (Jaffe and others, 2012): a move is worth what a side loses by going without it.
import { Ready } from 'enfilade/combat';
import { isData, type Data, type Path } from 'enfilade/engine';
import type { ListedOrder } from 'enfilade/orders';
import type { Captain, PickedOrder, Situation, Wait } from './captain.ts';
import { kindsOfOrder } from './seats.ts';
import { fieldsFilled } from './uses.ts';

/** How often in one decision a captain may pick what is forbidden, before it is taken to be ready. */
const MOST_PICKS = 24;

function without(value: unknown, [step, ...further]: Path): unknown {
  if (Array.isArray(value))
    return value.map((item, at) => (at === step ? without(item, further) : item));
  if (!isData(value) || step === undefined || !(step in value)) return value;
  const { [step]: held, ...rest } = value;
  return further.length ? { ...value, [step]: without(held, further) } : rest;
}

const isOrder = (picked: unknown): picked is PickedOrder =>
  isData(picked) && typeof picked.order === 'string' && !picked.wait;

/** One decision of a captain's, with some orders and fields taken from it. */
class Restriction {
  readonly situation: Situation;

  constructor(
    private readonly free: Situation,
    private readonly forbidden: readonly string[],
  ) {
    const allows = (order: string, data: Data = {}): boolean =>
      free.allows(order, data) && !forbidden.includes(order) && !this.#breaches(order, data).length;
    const orders: Situation['orders'] = ({ only = kindsOfOrder(free.simulator), ...rest } = {}) =>
      this.#allowedAmong(free.orders({ ...rest, only: only.filter((kind) => allows(kind)) }));
    this.situation = { ...free, allows, orders };
  }

  #breaches(order: string, data: Data): Path[] {
    if (!this.forbidden.some((name) => name.startsWith(`${order}.`))) return [];
    const filled = fieldsFilled(this.free.simulator.rulebook, order, data);
    return filled.filter(({ name }) => this.forbidden.includes(name)).map(({ path }) => path);
  }

  /** An order without its forbidden fields, if it is allowed and still stands. */
  mended<Order extends PickedOrder>(picked: Order): Order | undefined {
    const { order, data: given = {} } = picked;
    if (this.forbidden.includes(order)) return undefined;
    const breaches = this.#breaches(order, given);
    if (!breaches.length) return picked;
    const data = breaches.reduce<unknown>(without, given);
    const { simulator, side, player } = this.free;
    const parsed = simulator.prepare(order, data, side, player);
    const failure = parsed.status === 'parsed' ? simulator.objectionTo(parsed) : parsed;
    // A plugin's fault is no refusal, and must come to light.
    return failure && failure.status !== 'fault' ? undefined : { ...picked, data };
  }

  /** A short list may hold only orders with the field, so they are mended and not dropped. */
  #allowedAmong(listed: readonly ListedOrder[]): ListedOrder[] {
    const allowed = listed.flatMap((each) => this.mended(each) ?? []);
    return [
      ...new Map(allowed.map((each) => [JSON.stringify([each.order, each.data]), each])).values(),
    ];
  }
}

/**
 * The same captain, which never uses these orders, such as `salvo`, or optional fields, such as
 * `fire.aim`. If it picks one all the same, the field is taken out. If that leaves no order, it is
 * asked again as though it had given it, and is ready once it repeats itself.
 */
export function forbidding(captain: Captain, forbidden: readonly string[]): Captain {
  function order(free: Situation): PickedOrder | Wait {
    const restriction = new Restriction(free, forbidden);
    const given = [...free.given];
    for (const picks = new Set<string>(); picks.size < MOST_PICKS;) {
      const picked = captain.order({ ...restriction.situation, given: [...given] });
      // Whatever is no order is for `decide` to judge.
      if (!isOrder(picked)) return picked;
      const mended = restriction.mended(picked);
      if (mended) return mended;
      const { order, data = {} } = picked;
      const key = JSON.stringify([order, data]);
      if (picks.has(key)) break;
      picks.add(key);
      given.push({ order, data, events: [] });
    }
    return { order: Ready.id, reason: 'what it would do is forbidden' };
  }
  return {
    ...captain,
    order,
    choose: (choice, free, waiting) =>
      captain.choose(choice, new Restriction(free, forbidden).situation, waiting),
  };
}
