import { LIMITS } from 'enfilade/combat';

/** The most that one reading takes in. A scenario and its ship files count together. */
export const READING_LIMITS = {
  bytes: 5_000_000,
  /** Of the logs that ships are taken from, which count apart from that text. */
  logBytes: 50_000_000,
  /** The marks that can begin a value: `, : - ? [ {`. They bound what the parser builds. */
  marks: 500_000,
  /** Lists and mappings within each other, aliases and merges included. */
  nesting: 50,
  aliases: 100_000,
  /** Once aliases, ship files and `count` are spelt out. Long text counts as several. */
  values: 500_000,
  ships: LIMITS.ships,
  /** On one ship, after `count`. */
  weapons: LIMITS.weapons,
  orders: 50_000,
  shipFiles: 1000,
  /** Ships that are each `from` the next. */
  derivations: 20,
  /** Reading stops once it has found this many. */
  mistakes: 100,
} as const;

/** Whether `from` reads a file as a log, and so holds it to `logBytes`. */
export const isLogName = (path: string): boolean => /\.jsonl$/i.test(path);

export const LOG_TOO_LARGE = `Ships are taken from at most ${READING_LIMITS.logBytes / 1e6} MB of logs, and this is more. Name a ship file instead: "enfilade export LOG --ships --out FILE" writes one.`;
