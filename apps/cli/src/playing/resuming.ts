import { isDeepStrictEqual } from 'node:util';
import { Clock } from 'enfilade/combat';
import type { Battle } from 'enfilade/engine';
import type { ScenarioOrder } from 'enfilade/scenario';
import { complaintAt } from '../complaint.ts';
import { markerAt, type Bookmark, type Bookmarks } from './bookmarks.ts';

/** Where a file of orders is taken up. */
export interface Resumption {
  /** The bookmark that this call uses up. */
  readonly bookmark?: Bookmark;
  /** The commands that its first orders have already become. */
  readonly commands: readonly number[];
}

function marksOf({ log }: Battle, length: number, orders: readonly ScenarioOrder[]): string[] {
  const mark = markerAt(log, length);
  return orders.map((order) => mark({ ...order, number: undefined }));
}

/** The bookmark for a file whose first orders became these commands. */
export function bookmarkFor(
  battle: Battle,
  { call }: Bookmarks,
  orders: readonly ScenarioOrder[],
  commands: number[],
): Bookmark {
  const { length } = battle.log;
  const line = markerAt(battle.log, length)();
  return { ...call, length, line, orders: marksOf(battle, length, orders), commands };
}

/** The command that an order became after it waited at entry `n`: `n` if it still waits. */
function commandFrom({ log }: Battle, n: number): number | 'cancelled' {
  for (let at = n; at <= log.length; at++) {
    if (log.isCommand(at)) return at;
    if (log.entry(at).kind === 'cancel') return 'cancelled';
  }
  return n;
}

/**
 * A bookmark's commands as far as they still stand. One that was undone or cancelled is to be played
 * again. So is one that waits, which resumes it, unless this call is `answering` it.
 */
function commandsInForce(battle: Battle, { commands }: Bookmark, answering = false): number[] {
  const inForce = new Set(battle.inForce());
  const left: number[] = [];
  for (const entry of commands) {
    const n = entry && commandFrom(battle, entry);
    if (n === 'cancelled') break;
    if (n && !(battle.log.isCommand(n) ? inForce.has(n) : answering)) break;
    left.push(n);
  }
  return left.some(Boolean) ? left : [];
}

/** Whether a bookmark can be dropped: its file was played whole, or all that was played is cancelled. */
export function isSpent(battle: Battle, { commands, orders }: Bookmark): boolean {
  const became = commands.filter(Boolean).map((n) => commandFrom(battle, n));
  if (became.every((n) => n === 'cancelled')) return true;
  const finished = became.every((n) => n !== 'cancelled' && battle.log.isCommand(n));
  return finished && commands.length === orders.length;
}

const stoppedAtQuestion = ({ log }: Battle, { commands }: Bookmark): boolean =>
  commands.some((n) => n && !log.isCommand(n));

/** Whether this very call was made before and stopped, so that its undos are in the log already. */
export function hasReversed(battle: Battle, { ofFile: own, call }: Bookmarks): boolean {
  if (!own?.reversals || own.reversals !== call.reversals) return false;
  return commandsInForce(battle, own, true).length > 0;
}

/** The sender's bookmark if it has sent nothing since: the mended file may have another name. */
function latestBookmark(battle: Battle, { call, ofSender }: Bookmarks): Bookmark | undefined {
  const { side, player } = call;
  const last = ofSender.at(-1);
  const its = last && commandsInForce(battle, last).at(-1);
  for (let n = battle.log.length; last && n > last.length; n--) {
    const entry = battle.log.entry(n, false);
    if (entry.kind !== 'command' || n === its) continue;
    if (entry.side === side && (player === undefined || entry.player === player)) return undefined;
  }
  return last;
}

function hasClockMoved(battle: Battle, commands: readonly number[]): boolean {
  const states = [battle.at(commands.filter(Boolean).at(-1) ?? 0), battle.state];
  const [then, now] = states.map((state) => state.get(Clock, undefined)?.heading);
  return then !== now;
}

/** That orders 1 to `count` were played. */
export const playedInWords = (count: number): string =>
  count === 1 ? 'order 1 is in the log already' : `orders 1 to ${count} are in the log already`;

/**
 * Where to take up a file, so that no order of one that stopped part-way is played twice.
 * Throws if it cannot be told whether they are those orders, or new ones like them.
 */
export function resumptionOf(
  battle: Battle,
  bookmarks: Bookmarks,
  orders: readonly ScenarioOrder[],
  { reversedBefore, answering }: { readonly reversedBefore: boolean; readonly answering: boolean },
): Resumption {
  const { ofFile: own, call } = bookmarks;
  const bookmark = own ?? latestBookmark(battle, bookmarks);
  if (!bookmark || !orders.length) return { commands: [] };
  const afresh = { ...(own && { bookmark }), commands: [] };
  const commands = commandsInForce(battle, bookmark, answering);
  const count = commands.length;
  if (!count) return afresh;

  const [played, rest] = [bookmark.orders.slice(0, count), bookmark.orders.slice(count)];
  const marks = marksOf(battle, bookmark.length, orders);
  const begins = isDeepStrictEqual(marks.slice(0, count), played);
  // A file that stopped at a question needed no mending, so one with just its unplayed orders goes on from it.
  if (stoppedAtQuestion(battle, bookmark) && isDeepStrictEqual(marks, rest)) {
    return { bookmark, commands: [] };
  }
  if (!own && !(begins && marks.length > count)) return afresh;
  if (begins && !isDeepStrictEqual(marks, rest) && !hasClockMoved(battle, commands)) {
    return { bookmark, commands };
  }
  const known = new Set(played);
  const trimmed = marks.length <= rest.length || !marks.some((mark) => known.has(mark));
  if (!begins && trimmed && !reversedBefore) return afresh;

  const reversal = call.reversals < 0 ? '--undo' : '--redo';
  throw complaintAt(
    { file: orders[0]?.locate().file ?? call.file },
    `An earlier try stopped at order ${count + 1}, so its ${playedInWords(count)}${reversedBefore ? `, and so is its ${reversal}` : ''}. Since then ${begins && !isDeepStrictEqual(marks, rest) ? 'the clock has moved' : 'the file has changed'}, and it is unclear which orders are new. Nothing was played.`,
    `Leave only the new orders in the file${reversedBefore ? `, and leave out ${reversal}` : ''}. If all are new as they stand, delete ${bookmarks.file}.`,
  );
}
