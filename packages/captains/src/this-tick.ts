import { ClockMoved, Ready, type SideSeat } from 'enfilade/combat';
import type { Command, Replay } from 'enfilade/engine';
import { plays } from './seats.ts';

/** The commands in force up to a position, the latest first. */
export function* commandsBack(battle: Replay, position = battle.log.length): Generator<Command> {
  const undone = new Map<number, boolean>();
  for (let n = position; n > 0; n--) {
    const entry = battle.entry(n, false);
    if ((entry.kind === 'undo' || entry.kind === 'redo') && !undone.has(entry.command)) {
      undone.set(entry.command, entry.kind === 'undo');
    }
    if (entry.kind === 'command' && !undone.get(n)) yield entry;
  }
}

/** The commands in force since the clock last moved, oldest first. */
export function commandsThisTick(battle: Replay): Command[] {
  const commands: Command[] = [];
  for (const entry of commandsBack(battle)) {
    if (entry.events.some((event) => battle.rulebook.readAs(ClockMoved, event).length)) break;
    commands.push(entry);
  }
  return commands.reverse();
}

/** Whether the clock has moved this often, up to a position, since a seat did more than be ready. */
export function isIdleFor(
  battle: Replay,
  position: number,
  seat: SideSeat,
  ticks: number,
): boolean {
  let left = ticks;
  for (let n = position; n > 0 && left > 0; n--) {
    const entry = battle.entry(n, false);
    if (entry.kind !== 'command' || (plays(seat, entry) && entry.order !== Ready.id)) break;
    left -= entry.events.flatMap((event) => battle.rulebook.readAs(ClockMoved, event)).length;
  }
  return left <= 0;
}
