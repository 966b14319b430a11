import { playOut, tactician } from 'enfilade/captains';
import { MATCHES, type MatchName } from './matches.ts';

/** Some of a match's battles: every `step`th, from `first`. */
export interface Share {
  readonly battles: number;
  readonly first: number;
  readonly step: number;
}

/** One battle, as the tactician saw it end. */
export interface Result {
  readonly match: MatchName;
  readonly ended: 'won' | 'lost' | 'drawn';
  readonly cpuSeconds: number;
}

/** The seconds of this process's CPU time that some work takes. */
export function cpuSecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The tactician changes seats with each battle. */
function play(match: MatchName, n: number): Result {
  const { start, opponent } = MATCHES[match];
  const [own, other] = n % 2 ? (['red', 'blue'] as const) : (['blue', 'red'] as const);
  let winner: string | null = null;
  const cpuSeconds = cpuSecondsOf(() => {
    const captains = { [own]: tactician, [other]: opponent };
    const stop = playOut(start(`bench-${n}`, own), { captains });
    if (stop.status !== 'over')
      throw new Error(`${match}, battle ${n}: ${stop.status}`, { cause: stop });
    winner = stop.ending.winner;
  });
  return { match, cpuSeconds, ended: winner === null ? 'drawn' : winner === own ? 'won' : 'lost' };
}

/** The tactician meets itself only to be timed, which takes few battles. */
const countOf = (match: MatchName, battles: number): number =>
  MATCHES[match].opponent === tactician ? Math.ceil(battles / 20) : battles;

export function playShare(
  { battles, first, step }: Share,
  matches: readonly MatchName[],
): Result[] {
  return matches.flatMap((match) => {
    const results: Result[] = [];
    for (let n = first; n < countOf(match, battles); n += step) results.push(play(match, n));
    return results;
  });
}
