import { isDeepStrictEqual } from 'node:util';
import { Clock } from 'enfilade/combat';
import type { Battle } from 'enfilade/engine';
import type { ScenarioOrder } from 'enfilade/scenario';
import { complaintAt } from '../complaint.ts';
import { markerAt, type Bookmark, type Bookmarks } from './bookmarks.ts';

/** Who sends which file of orders, after how many undos or redos. */
export type Sending = Pick<Bookmark, 'file' | 'side' | 'reversals'>;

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
  sending: Sending,
  orders: readonly ScenarioOrder[],
  commands: number[],
): Bookmark {
  const { length } = battle.log;
  const line = markerAt(battle.log, length)();
  return { ...sending, length, line, orders: marksOf(battle, length, orders), commands };
}

/** A bookmark's commands as far as they still stand. One that was undone is to be played again. */
function standing(battle: Battle, { commands }: Bookmark): number[] {
  const inForce = new Set(battle.inForce());
  const undone = commands.findIndex((n) => n && !inForce.has(n));
  const left = undone < 0 ? commands : commands.slice(0, undone);
  return left.some(Boolean) ? left : [];
}

const ownOf = ({ all }: Bookmarks, { file, side }: Sending): Bookmark | undefined =>
  all.find((each) => each.file === file && each.side === side);

/** Whether this very call was made before and stopped, so that its undos are in the log already. */
export function hasReversed(battle: Battle, bookmarks: Bookmarks, sending: Sending): boolean {
  const own = ownOf(bookmarks, sending);
  if (!own?.reversals || own.reversals !== sending.reversals) return false;
  return standing(battle, own).length > 0;
}

/** The sender's bookmark if it has sent nothing since: the mended file may have another name. */
function lastOf({ log }: Battle, { all }: Bookmarks, { side }: Sending): Bookmark | undefined {
  const last = all.filter((each) => each.side === side).at(-1);
  for (let n = log.length; last && n > last.length; n--) {
    const entry = log.entry(n, false);
    if (entry.kind === 'command' && entry.side === side) return undefined;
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
  sending: Sending,
  orders: readonly ScenarioOrder[],
  reversedBefore: boolean,
): Resumption {
  const own = ownOf(bookmarks, sending);
  const bookmark = own ?? lastOf(battle, bookmarks, sending);
  if (!bookmark) return { commands: [] };
  const afresh = { ...(own && { bookmark }), commands: [] };
  const commands = standing(battle, bookmark);
  const count = commands.length;
  if (!count) return afresh;

  const [played, rest] = [bookmark.orders.slice(0, count), bookmark.orders.slice(count)];
  const marks = marksOf(battle, bookmark.length, orders);
  const begins = isDeepStrictEqual(marks.slice(0, count), played);
  if (!own && !(begins && marks.length > count)) return afresh;
  if (begins && !isDeepStrictEqual(marks, rest) && !hasClockMoved(battle, commands)) {
    return { bookmark, commands };
  }
  const known = new Set(played);
  const trimmed = marks.length <= rest.length || !marks.some((mark) => known.has(mark));
  if (!begins && trimmed && !reversedBefore) return afresh;

  const reversal = sending.reversals < 0 ? '--undo' : '--redo';
  throw complaintAt(
    { file: orders[0]?.locate().file ?? sending.file },
    `An earlier try stopped at order ${count + 1}, so its ${playedInWords(count)}${reversedBefore ? `, and so is its ${reversal}` : ''}. Since then ${begins && !isDeepStrictEqual(marks, rest) ? 'the clock has moved' : 'the file has changed'}, and it is unclear which orders are new. Nothing was played.`,
    `Leave only the new orders in the file${reversedBefore ? `, and leave out ${reversal}` : ''}. If all are new as they stand, delete ${bookmarks.file}.`,
  );
}
