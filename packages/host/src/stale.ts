import { ClockMoved } from 'enfilade/combat';
import type { Entry, Live } from 'enfilade/engine';
import { Refusal } from './refusal.ts';

type Sent = 'order' | 'answer';

/** What an entry has changed that would give an earlier decision another meaning. */
function changeBy({ rulebook }: Live, entry: Entry, sent: Sent): string | undefined {
  if (entry.kind === 'undo') return 'the referee has undone a command';
  if (sent === 'answer') {
    // An answer that took effect has another line after it.
    const stillWaits = entry.kind === 'amendment' || entry.kind === 'answer';
    return stillWaits ? undefined : 'the question that waits has changed';
  }
  const events = entry.kind === 'command' ? entry.events : [];
  const moved = events.some((event) => rulebook.readAs(ClockMoved, event).length);
  return moved ? 'the clock has moved' : undefined;
}

/**
 * Refuses what was decided when a seat's log had `after` lines, if play has left it behind. Only
 * that log is read, so the refusal tells no secret.
 */
export function assertNotStale(seen: Live, sent: Sent, after: number): void {
  const { length } = seen.log;
  if (after > length + 1) {
    throw new Refusal(409, `This seat's log has no line ${after}. Read it again from its start.`);
  }
  for (let n = length; n >= after; n--) {
    const change = changeBy(seen, seen.entry(n), sent);
    if (!change) continue;
    throw new Refusal(
      409,
      `This ${sent} was not carried out: ${change} since it was given. Look at the battle, and give it again if it still stands.`,
    );
  }
}
