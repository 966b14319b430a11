import { createHash } from 'node:crypto';
import { readFile, realpath, rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { messageOf, type ReadonlyLog } from 'enfilade/event-log';
import { writeWhole } from 'enfilade/event-log/node';
import * as z from 'zod/mini';
import { complaintAt } from '../complaint.ts';

const BOOKMARK = z.object({
  /** The file of orders. */
  file: z.string(),
  side: z.optional(z.string()),
  player: z.optional(z.string()),
  /** The undos (−) or redos (+) that came before its orders. */
  reversals: z.int(),
  /** The log's length when play stopped, and the mark of its last line. */
  length: z.int().check(z.nonnegative()),
  line: z.string(),
  /** The mark of each order of the file. */
  orders: z.array(z.string()),
  /** The command that each played order became, or 0 if it was skipped, or else where it waited. */
  commands: z.array(z.int()),
});

/** How far `continue` got with a file of orders that it could not finish. */
export type Bookmark = z.infer<typeof BOOKMARK>;

/** Who sends which file of orders, after how many undos or redos. */
export type OrdersCall = Pick<Bookmark, 'file' | 'side' | 'player' | 'reversals'>;

/** Gives the function that marks an order by a hash. Orders may be secret, so the log's head salts it. */
export function markerAt(log: ReadonlyLog, length: number): (value?: unknown) => string {
  const { head } = log.upTo(length);
  return (value) =>
    createHash('sha256')
      .update(JSON.stringify([head, value]))
      .digest('hex')
      .slice(0, 16);
}

/** A log's bookmarks, as one call finds them. They are kept in a file beside it, for as long as there are any. */
export class Bookmarks {
  private constructor(
    readonly file: string,
    readonly call: OrdersCall,
    public all: readonly Bookmark[],
  ) {}

  /** Those of a log that has since been replaced are left out. */
  static async beside(logFile: string, log: ReadonlyLog, call: OrdersCall): Promise<Bookmarks> {
    const file = `${await realpath(logFile).catch(() => logFile)}.stopped`;
    try {
      const all = z.array(BOOKMARK).parse(JSON.parse(await readFile(file, 'utf8')));
      const holds = ({ length, line }: Bookmark): boolean =>
        length <= log.length && line === markerAt(log, length)();
      return new Bookmarks(file, call, all.filter(holds));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT' || code === 'ENAMETOOLONG') return new Bookmarks(file, call, []);
      throw complaintAt(
        { file },
        `This should say which orders of a stopped file were played, and it ${code ? `cannot be read: ${messageOf(error)}` : 'is damaged'}. See with "enfilade replay" what was played, and move it away.`,
      );
    }
  }

  /** Those that the same side or player left, the latest last. */
  get ofSender(): Bookmark[] {
    const { side, player } = this.call;
    return this.all.filter((each) => each.side === side && each.player === player);
  }

  /** The one that they left for the same file of orders. */
  get ofFile(): Bookmark | undefined {
    return this.ofSender.find(({ file }) => file === this.call.file);
  }

  /** Keeps these in place of all that there were. */
  async keep(all: readonly Bookmark[]): Promise<void> {
    if (isDeepStrictEqual(all, this.all)) return;
    this.all = all;
    if (!all.length) return rm(this.file, { force: true });
    await writeWhole(this.file, `${JSON.stringify(all)}\n`, { force: true });
  }
}
