import { autoplay, type Captain } from 'enfilade/captains';
import type { Battle } from 'enfilade/engine';
import { impulse } from 'enfilade/rulesets/impulse';
import { span } from 'enfilade/rulesets/span';
import { hostedBy } from '../examples.ts';
import { amongDrones } from './cruisers.ts';
import { cpuSeconds } from './play.ts';
import { bigBattle } from './starts.ts';

const MOVES_TO_WARM_UP = 4;

/** A battle of six ships a side, and how many of its first decisions are timed. */
interface Crowd {
  readonly start: () => Battle;
  readonly moves: number;
}

export const CROWDS: Readonly<Record<string, Crowd>> = {
  'slowest: span': { start: () => bigBattle(hostedBy([span]), 'span'), moves: 40 },
  'slowest: impulse': { start: () => bigBattle(hostedBy([impulse]), 'impulse'), moves: 40 },
  'slowest: among twenty drones': { start: amongDrones, moves: 100 },
};

function timedMoves(captain: Captain, battle: Battle, count: number): number[] {
  const moves = autoplay(battle, { captains: { blue: captain, red: captain } });
  return Array.from({ length: count }, () => {
    const before = cpuSeconds();
    const step = moves.next();
    if (step.done) throw new Error('The captains stopped too soon.', { cause: step.value });
    return cpuSeconds() - before;
  });
}

/** In CPU seconds, with the captain on both sides. */
export function slowestDecision(captain: Captain, { start, moves }: Crowd): number {
  timedMoves(captain, start(), MOVES_TO_WARM_UP);
  return Math.max(...timedMoves(captain, start(), moves));
}
