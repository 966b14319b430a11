import { derivedSeed, freshSeed, type Replay } from 'enfilade/engine';

/**
 * The battle's seed, passing over those that a host gives after each undo. So an undo changes the
 * dice, and not the lots or a captain's mind.
 */
export function steadySeed({ log, terms }: Replay): string {
  let latest = log.header.dice.seed;
  let steady = latest;
  for (let n = 1; n <= log.length; n++) {
    const entry = log.isCommand(n) ? undefined : log.entry(n, false);
    if (entry?.kind !== 'amendment' || entry.dice.seed === latest) continue;
    latest = entry.dice.seed;
    if (!entry.reseeds) steady = latest;
  }
  // A stand-in seed is not in the log.
  return (latest === terms.dice.seed ? steady : terms.dice.seed) ?? freshSeed();
}

/** The seed of a side's or a player's captain, which tells nothing of the battle's. Unseeded dice give a fresh one. */
export const captainSeed = (battle: Replay, side: string, seed?: string): string =>
  derivedSeed(seed ?? steadySeed(battle), `captain/${side}`);
