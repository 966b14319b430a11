import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playOut, type Captain } from 'enfilade/captains';
import { Clock } from 'enfilade/combat';
import type { Match } from './matches.ts';
import { otherThan, TURNS } from './starts.ts';

/** One battle, as the captain under test saw it end. */
export interface Result {
  readonly ended: 'won' | 'lost' | 'drawn';
  readonly turns: number;
  /** CPU seconds in its own decisions, and in the whole battle. */
  readonly own: number;
  readonly whole: number;
}

/** The seconds of CPU time that this process has taken. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The same captain, which reports the CPU seconds of each of its decisions. */
export function timed(captain: Captain, report: (seconds: number) => void): Captain {
  const time = <Decision>(decide: () => Decision): Decision => {
    const before = cpuSeconds();
    const decision = decide();
    report(cpuSeconds() - before);
    return decision;
  };
  return {
    ...captain,
    order: (situation) => time(() => captain.order(situation)),
    choose: (...asked) => time(() => captain.choose(...asked)),
  };
}

/** Plays battle `n`, as blue if that is even. With `folder`, its log is saved there. */
export function play(
  captain: Captain,
  { start, opponent }: Match,
  n: number,
  folder?: string,
): Result {
  const side = n % 2 ? 'red' : 'blue';
  const battle = start(n, side);
  let own = 0;
  const captains = {
    [side]: timed(captain, (seconds) => (own += seconds)),
    [otherThan(side)]: opponent,
  };
  const before = cpuSeconds();
  const stop = playOut(battle, { captains });
  const whole = cpuSeconds() - before;
  if (folder !== undefined) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${n}.jsonl`), battle.save());
  }
  if (stop.status !== 'over') {
    throw new Error(`${captain.id} against ${opponent.id}, battle ${n}: ${stop.status}`, {
      cause: stop,
    });
  }
  const { winner } = stop.ending;
  const ended = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
  return {
    ended,
    own,
    whole,
    turns: Math.min(TURNS, battle.state.get(Clock, undefined)?.turn ?? 1),
  };
}
