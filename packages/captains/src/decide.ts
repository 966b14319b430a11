import { ActsAfter, Ready, seatOf, seatsAwaited, Vessels, type SideSeat } from 'enfilade/combat';
import { derivedSeed, LIMITS, mayAnswer, openView } from 'enfilade/engine';
import type { AnyRule, Live, LogSource } from 'enfilade/engine';
import type { Captain, Decision, PickedOrder, Situation, Wait } from './captain.ts';
import { ownOrders, plays } from './seats.ts';
import { commandsBack, commandsThisTick, isIdleFor } from './this-tick.ts';

/** In one tick a side may give this many orders, and a few more for each ship and weapon. */
const SPARE_ORDERS = 20;
const ORDERS_EACH = 4;

/** A captain has thrown, or has given what cannot be used. */
export class CaptainError extends Error {
  override readonly name = 'CaptainError';
  /** The player whose seat it has, if it does not play the whole side. */
  readonly player: string | undefined;

  constructor(
    /** The captain's id. */
    readonly captain: string,
    readonly side: string,
    mistake: string,
    options?: ErrorOptions & Pick<SideSeat, 'player'>,
  ) {
    super(`The captain "${captain}" of ${options?.player ?? `side ${side}`} ${mistake}`, options);
    this.player = options?.player;
  }
}

/** What `decide` takes. */
export interface DecideOptions {
  /** The modules at hand. */
  readonly rules: readonly AnyRule[];
  readonly captain: Captain;
  /** The player of that side whose seat the captain has. Left out, it plays the whole side. */
  readonly player?: string | undefined;
  /** From `captainSeed`, and the same for each of the seat's decisions. */
  readonly seed: string;
  /** Give `false` once every seat that is waited for has chosen to wait. */
  readonly mayWait?: boolean | undefined;
}

/** A view that is open has its rules and its player already. */
type OpenOptions = Omit<DecideOptions, 'rules' | 'player'>;

/** Only data and closures go in, so that no path leads from here to the view, or the battle behind it. */
function situationIn(view: Live, seat: SideSeat, { seed, mayWait = true }: OpenOptions): Situation {
  const simulator = view.simulator();
  const position = view.log.length;
  let drawn = 0;
  return {
    ...seat,
    view: simulator.view(),
    simulator,
    given: commandsThisTick(view)
      .filter((command) => plays(seat, command))
      .map(({ order, data, events }) => ({ order, data, events })),
    mayWait: mayWait && seatsAwaited(view).some((other) => !plays(seat, other)),
    isIdleFor: (ticks) => isIdleFor(view, position, seat, ticks),
    orders: (options) => ownOrders(simulator, seat, options),
    allows: () => true,
    past: () => commandsBack(view, position),
    log: () => view.log.upTo(position).text(),
    random: () => parseInt(derivedSeed(seed, `${position}/${drawn++}`).slice(0, 12), 16) / 2 ** 48,
  };
}

function isCutOff({ view, given, ...seat }: Situation): boolean {
  const own = view.read(Vessels).filter((ship) => plays(seat, seatOf(ship)));
  const parts = own.reduce((sum, { weapons }) => sum + 1 + weapons.length, 0);
  return given.length >= SPARE_ORDERS + ORDERS_EACH * parts;
}

const ready = (reason: string): PickedOrder => ({ order: Ready.id, data: {}, reason });

/** One decision in a view that is already open. */
export function decideIn(view: Live, options: OpenOptions): Decision {
  const { captain } = options;
  const { sender: side = '', playedBy: player } = view;
  const seat = { side, ...(player !== undefined && { player }) };
  const situation = situationIn(view, seat, options);
  const blame = (mistake: string, cause?: unknown): never => {
    throw new CaptainError(captain.id, side, mistake, { cause, player });
  };
  const consult = <Result>(ask: () => Result): Result => {
    try {
      return ask();
    } catch (error) {
      return blame(`threw: ${error instanceof Error ? error.message : String(error)}`, error);
    }
  };

  const waiting = view.waiting();
  const choice = waiting && mayAnswer(waiting.asks, seat) ? waiting.asks.choice : undefined;
  if (waiting && choice) {
    const answer = consult(() => captain.choose(structuredClone(choice), situation, waiting));
    if (choice.options.includes(answer)) return { answer };
    return blame(`answered "${String(answer)}". It must give one of ${choice.options.join(', ')}.`);
  }
  if (waiting || !seatsAwaited(view).some((each) => plays(seat, each))) return { wait: true };
  // Crews 5: whatever the captain, a friend with a higher count goes first.
  const ahead = player === undefined ? undefined : view.state.get(ActsAfter, seat);
  if (ahead?.side === side && situation.mayWait) return { wait: true };
  if (isCutOff(situation)) return ready(`cut off after ${situation.given.length} orders`);

  const picked: Partial<PickedOrder & Wait> = consult(() => captain.order(situation)) ?? {};
  const { order, data = {}, reason, wait } = picked;
  if (wait) return situation.mayWait ? { wait } : ready('nobody is left to wait for');
  if (typeof order !== 'string') {
    return blame(
      'gave no order. It must return { order, data, reason } or { wait: true }, at once.',
    );
  }
  return { order, data, ...(reason && { reason: String(reason).slice(0, LIMITS.note) }) };
}

/**
 * One decision, from a side's saved view alone: the same view, rules and seed give the same one. It
 * is to wait if the battle wants nothing of that seat. Throws a `CaptainError`.
 */
export function decide(view: LogSource, { rules, player, ...options }: DecideOptions): Decision {
  return decideIn(openView(view, { rules, player }), options);
}
