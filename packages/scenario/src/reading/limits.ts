import { LIMITS } from 'enfilade/combat';

/** The most that one reading takes in. A scenario and its ship files count together. */
export const READING_LIMITS = {
  bytes: 5_000_000,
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
