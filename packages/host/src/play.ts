import { isOver } from 'enfilade/combat';
import type { Battle, Data, Live, Outcome } from 'enfilade/engine';
import type { AnswerBody, OrderBody } from './bodies.ts';
import { HOST_LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';
import { seenBy, type LoadedBattle } from './hosted-battle.ts';
import { randomHex } from './seats.ts';

/** An outcome as plain data. */
export type Reply = Data & { readonly status: Outcome['status'] };

const CLOSED = 'This battle is closed. To play on, serve its log as a new battle.';

const refused = (message: string): Reply => ({ status: 'refused', rule: 'host', message });

/** The reply to the request that caused a log's last lines. It follows from those lines alone. */
function lastReply(seen: Live): Reply {
  const waiting = seen.waiting();
  if (waiting) {
    const { asks, events, message } = waiting;
    const status = asks.roll ? 'needs-roll' : asks.choice ? 'needs-choice' : 'waiting';
    return { status, ...asks, message, events };
  }
  const { length } = seen.log;
  // A view follows a command with an amendment, if that shows it a ship that the options name.
  const n = length && seen.entry(length).kind === 'amendment' ? length - 1 : length;
  const last = n ? seen.entry(n) : undefined;
  const command =
    last?.kind === 'command'
      ? last
      : { kind: 'command', n, order: 'secret', data: {}, events: [], rolls: [] };
  return { status: 'done', command, events: command.events };
}

/** Carries out a request, unless this seat has had one with its key carried out before. */
function once(
  { battle, keys, closed }: LoadedBattle,
  side: string | undefined,
  key: string = randomHex(8),
  act: (key: string) => Outcome,
): Reply {
  const end = keys.endOf(side, key);
  if (end !== undefined) {
    return lastReply(seenBy(end < battle.log.length ? battle.fork({ at: end }) : battle, side));
  }
  if (closed) return refused(CLOSED);
  if (keys.count(side) >= HOST_LIMITS.orders) {
    const limit = `A seat may give ${HOST_LIMITS.orders} orders and answers in one battle`;
    return refused(`${limit}. Go on in a new one.`);
  }
  const outcome = act(key);
  if ('events' in outcome) return lastReply(seenBy(battle, side));
  return outcome.status === 'fault' ? { ...outcome, cause: undefined } : { ...outcome };
}

export function sendOrder(loaded: LoadedBattle, side: string | undefined, body: OrderBody): Reply {
  const { order, data, ...options } = body;
  if (side !== undefined && (options.rolls ?? options.table)) {
    return refused('The server rolls the dice. Leave out "rolls" and "table".');
  }
  const sender = side === undefined ? loaded.battle : loaded.battle.side(side);
  return once(loaded, side, body.key, (key) => sender.sendRaw(order, data, { ...options, key }));
}

export function sendAnswer(
  loaded: LoadedBattle,
  side: string | undefined,
  body: AnswerBody,
): Reply {
  const sender = side === undefined ? loaded.battle : loaded.battle.side(side);
  return once(loaded, side, body.key, (key) => sender.answer(body.value, { key }));
}

/** Whether the lines after `after` begin with this recall. An undo may first cancel a command. */
function isRepeat({ log }: Battle, kind: 'undo' | 'cancel', after: number): boolean {
  const kindAt = (n: number): string => (n <= log.length ? log.entry(n).kind : '');
  return kindAt(after) === kind || (kindAt(after) === 'cancel' && kindAt(after + 1) === kind);
}

/** The referee undoes the last command, or cancels the one that waits. */
export function recall(
  { battle, closed }: LoadedBattle,
  kind: 'undo' | 'cancel',
  after?: number,
): Reply {
  if (closed) throw new Refusal(409, CLOSED);
  if (after !== undefined && after !== battle.log.length + 1) {
    if (isRepeat(battle, kind, after)) return { status: 'done' };
    throw new Refusal(409, 'The battle has moved on. Look at it again first.');
  }
  if (battle[kind]()) return { status: 'done' };
  throw new Refusal(409, `There is no command to ${kind}.`);
}

/** Closing shows every secret, so the battle must be over. */
export function insistOnOutcome({ battle }: LoadedBattle): void {
  if (isOver(battle.state) && !battle.waiting()) return;
  throw new Refusal(409, 'Only a battle with an outcome can be closed. Play it to its end.');
}
