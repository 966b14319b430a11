import { listed } from 'enfilade/combat';
import type { Replay } from 'enfilade/engine';
import type { Entry, LoggedChoice, LoggedRoll, SentOrder } from 'enfilade/event-log';
import { askedInWords, isUpdate, tellEntry } from 'enfilade/scenario';
import { entriesInWords, kindsAfter } from './entries.ts';

/** Something added to a log that the rules allow, but that cannot be checked, so its reader is told. */
export type Notice = { readonly command: number; readonly text: string } & (
  | { readonly kind: 'undo' | 'redo' | 'cancel' | 'take-back' }
  | { readonly kind: 'amendment'; readonly update: boolean }
  | ({ readonly kind: 'choice' } & Pick<LoggedChoice, 'side' | 'purpose' | 'answer'>)
  | { readonly kind: 'correction' | 'referee'; readonly order: string }
  | ({ readonly kind: 'table' } & Pick<LoggedRoll, 'purpose' | 'dice' | 'total'>)
);

/** An order that a log has gained. Its `side` is `null` for the referee. */
interface Added {
  readonly command: number;
  readonly order: string;
  readonly side: string | null;
  readonly player?: string;
}

/** What a log has gained, for `--json` and in sentences. */
export interface Additions {
  readonly fields: { readonly added: readonly Added[]; readonly notices: readonly Notice[] };
  readonly sentences: readonly string[];
}

export const KINDS = {
  referee: "an order of the referee's",
  correction: 'a correction',
  table: 'a roll from the table',
  undo: 'an undo',
  redo: 'a redo',
  amendment: 'a change of rules or dice',
  choice: 'a choice',
  cancel: 'a cancel',
  'take-back': 'an answer taken back',
} satisfies Record<Notice['kind'], string>;

/** An amendment that is an `update` only raises the log's format or its modules' versions. */
const nameOf = (notice: Pick<Notice, 'kind'> & { readonly update?: boolean }): string =>
  notice.update ? 'an update to newer versions' : KINDS[notice.kind];

export const entriesAfter = (replay: Replay, position: number): Entry[] =>
  Array.from({ length: replay.log.length - position }, (_, at) => replay.entry(position + 1 + at));

/** The orders among these entries, by number. One that still waits has the number of its first question. */
function ordersIn(entries: readonly Entry[]): Map<number, SentOrder> {
  const orders = new Map<number, SentOrder>();
  let opened = 0;
  for (const entry of entries) {
    if (entry.kind === 'question' && entry.opens) orders.set((opened = entry.n), entry.opens);
    if (entry.kind === 'command') orders.set(entry.n, entry).delete(opened);
    if (['command', 'cancel', 'resume'].includes(entry.kind)) opened = 0;
  }
  return orders;
}

/** An order whose plugin is absent may be a correction, whoever its line says sent it. */
function asCorrection(replay: Replay, order: string): string | undefined {
  const type = replay.rulebook.orders.get(order)?.type;
  if (!type) return `may be a correction (${order}), since its plugin is absent`;
  return type.units || type.clock ? undefined : `is a correction (${order})`;
}

function* orderNotices(replay: Replay, command: number, sent: SentOrder): Generator<Notice, void> {
  const { order, side } = sent;
  const correction = asCorrection(replay, order);
  if (!correction && side !== undefined) return;
  const what = correction ?? `is ${KINDS.referee} (${order})`;
  const text = `Command ${command} ${what}: ${replay.tellOrder(sent)}`;
  yield { command, kind: correction ? 'correction' : 'referee', order, text };
}

function* noticesOf(replay: Replay, entry: Entry, sent?: SentOrder): Generator<Notice, void> {
  const { n: command, kind } = entry;
  if (sent) yield* orderNotices(replay, command, sent);
  const recounted = (what: string, from: number): string => {
    const told = tellEntry(replay, entry).slice(from);
    return [`Command ${command} is ${what}.`, ...told.map(({ text }) => text)].join(' ');
  };
  if (entry.kind === 'amendment') {
    const what = { kind: entry.kind, update: isUpdate(replay, entry) };
    yield { command, ...what, text: recounted(nameOf(what), 1) };
  }
  if (kind === 'cancel' || kind === 'take-back') {
    yield { command, kind, text: recounted(KINDS[kind], 0) };
  }
  if (entry.kind === 'undo' || entry.kind === 'redo') {
    const text = `Command ${command} is ${KINDS[entry.kind]} of command ${entry.command}.`;
    yield { command, kind: entry.kind, text };
  }
  // An answer is reported once, with the finished command that used it.
  if (entry.kind !== 'command') return;
  for (const { from, purpose, dice, total } of entry.rolls) {
    if (from !== 'table') continue;
    const text = `Command ${command} has ${KINDS.table}: ${total} on ${dice}, for ${purpose}.`;
    yield { command, kind: 'table', purpose, dice, total, text };
  }
  for (const { side, purpose, answer } of entry.choices ?? []) {
    const text = `Command ${command} has ${KINDS.choice} of side ${side}'s: ${answer}, for ${purpose}.`;
    yield { command, kind: 'choice', side, purpose, answer, text };
  }
}

/** What a log adds to the first `length` commands, which are those of the file `earlier`. */
export function additionsTo(earlier: string, length: number, replay: Replay): Additions {
  const entries = entriesAfter(replay, length);
  const orders = ordersIn(entries);
  const added = [...orders].map(([command, { order, side = null, player }]) => ({
    command,
    order,
    side,
    ...(player !== undefined && { player }),
  }));
  const notices = entries.flatMap((entry) => [...noticesOf(replay, entry, orders.get(entry.n))]);
  const kinds = [...new Set(notices.map(nameOf))];
  const among = kinds.length ? `, including ${listed(kinds)}` : '';
  const summary = `It only adds to ${earlier}: ${entriesInWords(kindsAfter(replay.log, length))}${among}.`;
  const waiting = replay.waiting();
  const waits = waiting ? [`It ends waiting for ${askedInWords(waiting.asks)}.`] : [];
  const sentences = [summary, ...notices.map(({ text }) => text), ...waits];
  return { fields: { added, notices }, sentences };
}
