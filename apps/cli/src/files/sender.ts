import type { Replay } from 'enfilade/engine';
import type { Entry } from 'enfilade/event-log';
import { isUpdate } from 'enfilade/scenario';
import { entriesAfter, KINDS } from './additions.ts';

/** What an entry is, if this side could not have added it by itself. */
function ifNotFrom(replay: Replay, entry: Entry, sender: string): string | undefined {
  const from = (side: string | undefined, what: string): string | undefined =>
    side === sender
      ? undefined
      : `${side === undefined ? 'the referee' : `side ${side}`}'s ${what}`;
  switch (entry.kind) {
    case 'command':
      // A command that waited was checked at its first question. Another side's answer may finish it.
      return replay.waiting(entry.n - 1) ? undefined : from(entry.side, `order (${entry.order})`);
    case 'question':
      return entry.opens && from(entry.opens.side, `order (${entry.opens.order})`);
    case 'answer':
      return from(entry.side, 'answer');
    case 'amendment':
      return isUpdate(replay, entry) ? undefined : KINDS.amendment;
    case 'resume':
      return undefined;
    default:
      return KINDS[entry.kind];
  }
}

/** The first entry after a position that is not this side's own, if there is one. */
export function firstNotFrom(
  replay: Replay,
  position: number,
  sender: string,
): { command: number; message: string } | undefined {
  for (const entry of entriesAfter(replay, position)) {
    const what = ifNotFrom(replay, entry, sender);
    if (!what) continue;
    const message = `Side ${sender} may add only its own orders and answers, but command ${entry.n} is ${what}. Ask for the move again, made with "continue --side ${sender}" on the log that you sent.`;
    return { command: entry.n, message };
  }
  return undefined;
}
