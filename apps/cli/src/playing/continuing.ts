import type { Battle } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import type { ScenarioOrder } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { entriesInWords, kindsAfter } from '../files/entries.ts';
import type { SavedLog } from '../files/logs.ts';
import { appending } from './appending.ts';
import type { Bookmarks } from './bookmarks.ts';
import { bookmarkFor, isSpent, type Resumption } from './resuming.ts';
import type { Saver, Progress } from './play-loop.ts';

/** A file of orders, and where this call goes on in it. */
interface OrdersFile extends Resumption {
  readonly orders: readonly ScenarioOrder[];
  readonly bookmarks: Bookmarks;
  /** Whether to keep from the user how much was added. */
  readonly uncounted: boolean;
}

/** Appends to a saved log, and keeps the place in the file of orders beside it. */
export function continuing(
  cli: Cli,
  battle: Battle,
  saved: SavedLog,
  ordersFile: OrdersFile,
): Saver {
  const { file, log } = saved;
  const { orders, bookmarks, commands } = ordersFile;
  const [from, append] = [log.length, appending(cli, battle, file, log)];
  const firstOwn = battle.log.length + 1;
  let { bookmark } = ordersFile;

  /** The entry that stands for each order played, and 0 for one that was skipped. */
  function entriesFor({ done, next }: Progress): number[] {
    const made: number[] = [];
    for (let n = firstOwn; n <= battle.log.length; n++) if (battle.log.isCommand(n)) made.push(n);
    if (battle.waiting()) made.push(battle.log.length);
    // A command that waited before this call may have been finished first.
    const own = made.slice(made.length - done.length);
    const became = new Map(done.map((order, at) => [order, own[at]]));
    return Array.from({ length: next - 1 }, (_, at) => commands[at] ?? became.get(at + 1) ?? 0);
  }

  return {
    file,
    async save(progress) {
      await append();
      const entries = progress.handedOver ? [] : entriesFor(progress);
      const old = bookmark;
      bookmark = entries.length ? bookmarkFor(battle, bookmarks, orders, entries) : undefined;
      const all = bookmarks.all.filter((each) => each !== old).concat(bookmark ?? []);
      await bookmarks
        .keep(all.filter((each) => !isSpent(battle, each)))
        .catch((error: unknown) =>
          cli.warn(`${messageOf(error)} Take the played orders out of the file yourself.`),
        );
    },
    async close() {
      // To count what captains have added would tell a side of sealed orders.
      if (ordersFile.uncounted) return [cli.out.paragraph(`The battle is saved in ${file}.`)];
      // An amendment that brings an old log up to date is not the user's.
      const added = kindsAfter(battle.log, from).filter((kind) => kind !== 'amendment');
      const what = added.length ? `Added ${entriesInWords(added)}` : 'Nothing was added';
      return [cli.out.paragraph(`${what} to ${file}.`)];
    },
  };
}
