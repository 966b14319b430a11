import type { SideSeat } from 'enfilade/combat';
import type { Replay, Sender } from 'enfilade/engine';
import type { Entry } from 'enfilade/event-log';
import { isUpdate } from 'enfilade/scenario';
import { entriesAfter, KINDS } from './additions.ts';

/** What an entry is, if this seat could not have added it by itself. */
function ifNotFrom(replay: Replay, entry: Entry, sender: SideSeat): string | undefined {
  const from = ({ side, player }: Sender, what: string): string | undefined =>
    side === sender.side && (sender.player ?? player) === player
      ? undefined
      : `${player ?? (side === undefined ? 'the referee' : `side ${side}`)}'s ${what}`;
  switch (entry.kind) {
    case 'command':
      // A command that waited was checked at its first question. Another side's answer may finish it.
      return replay.waiting(entry.n - 1) ? undefined : from(entry, `order (${entry.order})`);
    case 'question':
      return entry.opens && from(entry.opens, `order (${entry.opens.order})`);
    case 'answer':
      return from(entry, 'answer');
    case 'amendment':
      return isUpdate(replay, entry) ? undefined : KINDS.amendment;
    case 'resume':
      return undefined;
    default:
      return KINDS[entry.kind];
  }
}

/** The first entry after a position that is not this seat's own, if there is one. */
export function firstNotFrom(
  replay: Replay,
  position: number,
  sender: SideSeat,
): { command: number; message: string } | undefined {
  for (const entry of entriesAfter(replay, position)) {
    const what = ifNotFrom(replay, entry, sender);
    if (!what) continue;
    const { side, player } = sender;
    const [who, flag] =
      player === undefined
        ? [`Side ${side} may add only its`, `--side ${side}`]
        : [`${player} may add only their`, `--player ${player}`];
    const message = `${who} own orders and answers, but command ${entry.n} is ${what}. Ask for the move again, made with "continue ${flag}" on the log that you sent.`;
    return { command: entry.n, message };
  }
  return undefined;
}
