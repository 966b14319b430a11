import { outcomeAt, playedAs } from '#internal/engine';
import type { RemoteOutcome } from 'enfilade/client';
import { AbandonBattle, isOver, nameOfSeat } from 'enfilade/combat';
import { reseed, type Battle, type Sender } from 'enfilade/engine';
import type { AnswerBody, OrderBody } from './bodies.ts';
import { HOST_LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';
import type { LoadedBattle } from './hosted-battle.ts';
import { randomHex } from './seats.ts';
import { assertNotStale } from './stale.ts';

const CLOSED = 'This battle is closed. To play on, serve its log as a new battle.';

const refused = (message: string): RemoteOutcome => ({ status: 'refused', rule: 'host', message });

/** Carries out an order or an answer, unless this seat has had one with its key carried out. */
export function carryOutRequest(
  { battle, keys, closed }: LoadedBattle,
  seat: Sender,
  { key = randomHex(8), after, ...sent }: OrderBody | AnswerBody,
): RemoteOutcome {
  const { side, player } = seat;
  if (side !== undefined && 'order' in sent && (sent.rolls ?? sent.table)) {
    return refused('The server rolls the dice. Leave out "rolls" and "table".');
  }
  const view = playedAs(battle, { side });
  const outcomeOf = (end: number): RemoteOutcome =>
    outcomeAt(view, 'positionOf' in view ? view.positionOf(end) : end, player);
  const end = keys.endOf(nameOfSeat(seat), key);
  if (end !== undefined) return outcomeOf(end);
  if (closed) return refused(CLOSED);
  if (keys.count(nameOfSeat(seat)) >= HOST_LIMITS.orders) {
    const limit = `A seat may give ${HOST_LIMITS.orders} orders and answers in one battle`;
    return refused(`${limit}. Go on in a new one.`);
  }
  if (after !== undefined) assertNotStale(view, 'order' in sent ? 'order' : 'answer', after);
  // A crash may have come between the last undo and its fresh seed.
  reseed(battle);
  const outcome =
    'order' in sent
      ? view.sendRaw(sent.order, sent.data, { ...sent, key, player })
      : view.answer(sent.value, { key, player });
  if ('events' in outcome) return outcomeOf(battle.log.length);
  return outcome.status === 'fault' ? { ...outcome, cause: undefined } : outcome;
}

/** The kind of entry n, if there is one. Fresh dice are told apart from other amendments. */
export function kindAt({ log }: Battle, n: number): string {
  const entry = n > 0 && n <= log.length ? log.entry(n, false) : undefined;
  return entry?.kind === 'amendment' && entry.reseeds ? 'reseed' : (entry?.kind ?? '');
}

/** Whether the entries from n on begin with an undo or a cancel, as asked. An undo may first cancel a command. */
function isRepeat(battle: Battle, kind: 'undo' | 'cancel', n: number): boolean {
  const first = kindAt(battle, n);
  return first === kind || (first === 'cancel' && kindAt(battle, n + 1) === kind);
}

/**
 * The referee undoes the last command, or cancels the one that waits. Only an undo brings fresh
 * dice: a cancelled order, sent again, must get the same rolls.
 */
export function undoOrCancel(
  { battle, closed }: LoadedBattle,
  kind: 'undo' | 'cancel',
  after?: number,
): void {
  if (closed) throw new Refusal(409, CLOSED);
  const end = battle.log.length + 1;
  const seen = after ?? end;
  // A sender who has seen an undo is up to date, with or without the fresh seed after it.
  const next = kindAt(battle, seen) === 'reseed' ? seen + 1 : seen;
  if (next === end) {
    if (!battle[kind]()) throw new Refusal(409, `There is no command to ${kind}.`);
  } else if (!isRepeat(battle, kind, next)) {
    throw new Refusal(409, 'The battle has moved on. Look at it again first.');
  }
  reseed(battle);
}

/** Crews 12: the referee ends a battle that has no outcome, unless play has left that decision behind. */
export function abandonUnlessOver({ battle, closed }: LoadedBattle, after?: number): void {
  if (closed || isOver(battle.state)) return;
  if (after !== undefined) assertNotStale(battle, 'order', after);
  reseed(battle);
  const outcome = battle.sendRaw(AbandonBattle.id, {});
  if (outcome.status === 'done') return;
  throw new Refusal(409, `The battle has no outcome, and cannot be abandoned. ${outcome.message}`);
}

/** Closing shows every secret, so the battle must be over. */
export function assertOver({ battle }: LoadedBattle): void {
  if (isOver(battle.state) && !battle.waiting()) return;
  throw new Refusal(
    409,
    'The battle is still in play. Settle or cancel what waits, and close it again.',
  );
}
