import { suggest, type Replay } from 'enfilade/engine';
import { sidesOf } from 'enfilade/scenario';
import { Complaint } from '../complaint.ts';

/** A misspelt side would quietly be taken for one that has no ships. */
export function insistOnSide(replay: Replay, side: string): void {
  const sides = [...new Set([replay.at(0), replay.state].flatMap(sidesOf))];
  if (sides.includes(side)) return;
  throw new Complaint(`--side: This battle has no side "${side}". ${suggest(side, sides)}`);
}
