import { isLogError, Log, type Appended, type LogStore } from 'enfilade/event-log';
import { ExpectationError, expectSame } from './expectation.ts';

/** Opens the store of the log with this id. Each id is a fresh UUID, and may be opened again. */
export type Connect = (id: string) => LogStore | Promise<LogStore>;

/** One promise of a store. `run` rejects if it is broken, so any test runner can report it. */
export interface StoreCheck {
  readonly name: string;
  readonly run: () => Promise<void>;
}

/** Opens one log's store, or with `other`, that of a second log. */
type Check = (open: (other?: 'other') => Promise<LogStore>) => Promise<void>;

const RACERS = 8;

/** A log with a command for each note. Logs whose notes start alike start alike. */
function logOf(...notes: readonly string[]): Log {
  const log = Log.start({ dice: { scheme: 'alea-1', seed: 'store' }, rules: [], setup: {} });
  for (const note of notes) {
    const n = log.length + 1;
    log.append({ kind: 'command', n, order: 'note', data: { note }, events: [], rolls: [] });
  }
  return log;
}

/** Sends a log's lines from line n on, expecting the head before them. */
const appendFrom = (store: LogStore, log: Log, n: number): Promise<Appended> =>
  store.append(log.text(n), n ? log.upTo(n - 1).head : undefined);

async function expectAppended(store: LogStore, log: Log, from = 0): Promise<void> {
  const { status } = await appendFrom(store, log, from);
  expectSame('An append that named the right head was turned down.', 'appended', status);
}

async function expectHolds(store: LogStore, log: Log | undefined, when: string): Promise<void> {
  const stored = await store.read();
  const text = stored && typeof stored !== 'string' ? new TextDecoder().decode(stored) : stored;
  const expected = log?.text();
  if (text === expected) return;
  const [want, got] = [expected, text].map((each) => each?.split('\n') ?? []);
  const at = want?.findIndex((line, index) => line !== got?.[index]) ?? -1;
  const how =
    expected === undefined
      ? 'it must give undefined'
      : `what it gave differs from line ${at < 0 ? want?.length : at + 1} on`;
  throw new ExpectationError(`read() was wrong ${when}: ${how}.`);
}

function expectStale(appended: Appended, log: Log | undefined): void {
  const what = 'An append that named the wrong head must be stale, and give the right one.';
  expectSame(what, { status: 'stale', head: log?.head }, appended);
}

const keepsWhole =
  (note: string): Check =>
  async (open) => {
    const store = await open();
    await expectAppended(store, logOf(note));
    await expectAppended(store, logOf(note, note), 2);
    await expectHolds(store, logOf(note, note), 'after two appends');
  };

/** Every racer sends another line after the same head. */
const race =
  (before?: Log): Check =>
  async (open) => {
    if (before) await expectAppended(await open(), before);
    const racers = [];
    for (let n = 0; n < RACERS; n++) racers.push({ store: await open(), log: logOf(`racer ${n}`) });
    const results = await Promise.all(
      racers.map(({ store, log }) => appendFrom(store, log, before ? 1 : 0)),
    );
    const winners = racers.filter((_, at) => results[at]?.status === 'appended');
    expectSame(`Of ${RACERS} appends at once, exactly one must win.`, 1, winners.length);
    for (const each of results) if (each.status !== 'appended') expectStale(each, winners[0]?.log);
    await expectHolds(await open(), winners[0]?.log, 'after a race');
  };

const CHECKS: Readonly<Record<string, Check>> = {
  async 'holds nothing before the first append'(open) {
    await expectHolds(await open(), undefined, 'with no log stored');
  },

  async 'gives back what was appended, in order'(open) {
    const store = await open();
    const log = logOf(...Array.from({ length: 14 }, (_, n) => `note ${n}`));
    await expectAppended(store, log.upTo(0));
    for (let n = 1; n <= 12; n++) await expectAppended(store, log.upTo(n), n);
    await expectAppended(store, log, 13);
    await expectHolds(store, log, 'after several appends');
  },

  'keeps every character': keepsWhole(`'); -- "\\ %_ $& é e\u0301 Ж 船 🚀 \u2028 \0`),

  'keeps a line of a megabyte': keepsWhole('long'.repeat(2 ** 18)),

  async 'shows an append to every connection at once'(open) {
    const [one, other] = [await open(), await open()];
    await expectAppended(one, logOf('a'));
    await expectHolds(other, logOf('a'), 'on another connection');
    await expectAppended(other, logOf('a', 'b'), 2);
    await expectAppended(one, logOf('a', 'b', 'c'), 3);
    await expectHolds(other, logOf('a', 'b', 'c'), 'on another connection');
  },

  async 'keeps two logs apart'(open) {
    const [one, other] = [await open(), await open('other')];
    await expectAppended(one, logOf('a'));
    await expectAppended(other, logOf('b'));
    await expectHolds(one, logOf('a'), 'after an append to another log');
    await expectHolds(other, logOf('b'), 'for a second log');
  },

  async 'turns down an append after another head'(open) {
    const [store, log] = [await open(), logOf('a', 'b')];
    await expectAppended(store, log);
    expectStale(await appendFrom(store, logOf('a', 'late'), 2), log);
    expectStale(await appendFrom(store, log, 2), log);
    expectStale(await appendFrom(store, logOf('a', 'rival', 'c'), 3), log);
    await expectHolds(store, log, 'after a stale append');
  },

  async 'never starts a log over another'(open) {
    const [store, log] = [await open(), logOf('a')];
    await expectAppended(store, log);
    expectStale(await appendFrom(store, logOf('b'), 0), log);
    await expectHolds(store, log, 'after a second start');
  },

  async 'never adds to a log that is not there'(open) {
    const store = await open();
    expectStale(await appendFrom(store, logOf('a'), 1), undefined);
    await expectHolds(store, undefined, 'after an append to no log');
  },

  'lets one of many writers start a log': race(),

  'lets one of many writers add to a log': race(logOf()),

  async 'refuses all of a text that does not chain on'(open) {
    const [store, log] = [await open(), logOf('a', 'b', 'c')];
    const stored = log.upTo(1);
    await expectAppended(store, stored);
    for (const text of [log.text(3), log.text(2).slice(0, -9), `${log.text(2)}junk\n`]) {
      if (!(await store.append(text, stored.head).then(() => false, isLogError))) {
        throw new ExpectationError('Broken text must be refused with a LogError. Use headAfter.');
      }
      await expectHolds(store, stored, 'after a refused append');
    }
    await expectAppended(store, log, 2);
  },
};

/** What every `LogStore` must do, as tests for any runner. Each writes a log or two of its own. */
export function storeChecks(connect: Connect): StoreCheck[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run() {
      const [id, otherId] = [crypto.randomUUID(), crypto.randomUUID()];
      return check(async (other) => connect(other ? otherId : id));
    },
  }));
}
