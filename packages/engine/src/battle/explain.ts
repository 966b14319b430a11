import type { LoggedChoice, LoggedRoll } from 'enfilade/event-log';
import { isBranch } from '../is-branch.ts';
import { reckoning, type Reckoning } from '../plugin/points.ts';
import type { Line } from '../plugin/telling.ts';
import type { Located, Replay } from './replay.ts';

/** One event in a chain of causes, with all that decided it. */
export interface Link extends Located {
  readonly lines: readonly Line[];
  readonly rolls: readonly LoggedRoll[];
  /** The answers that decided it. A choice that took its default is not logged. */
  readonly choices: readonly LoggedChoice[];
  readonly reckonings: readonly Reckoning[];
}

/** Every reckoning in a payload. They are found by shape, so an absent plugin's are found too. */
export function reckoningsIn(value: unknown): Reckoning[] {
  if (!isBranch(value)) return [];
  const parsed = 'modifiers' in value ? reckoning.safeParse(value).data : undefined;
  return parsed ? [parsed] : Object.values(value).flatMap(reckoningsIn);
}

/** Why an event happened: it and all that led to it, each once, from the first cause to the event. */
export function explain(replay: Replay, n: number): Link[] {
  const read = new Map<number, Located>();
  const rolls = new Map<number, LoggedRoll[]>();
  // Each command is parsed once, however many of its events are causes.
  function locate(wanted: number): Located {
    const known = read.get(wanted);
    if (known) return known;
    const located = replay.event(wanted);
    const { command } = located;
    for (const event of command.events) read.set(event.n, { event, command });
    for (const roll of command.rolls) {
      if (!rolls.get(roll.event)?.push(roll)) rolls.set(roll.event, [roll]);
    }
    return located;
  }

  const found = new Map([[n, locate(n)]]);
  for (const { event } of found.values()) {
    for (const cause of event.causes) if (!found.has(cause)) found.set(cause, locate(cause));
  }
  return [...found.values()]
    .sort((one, other) => one.event.n - other.event.n)
    .map(({ event, command }) => ({
      event,
      command,
      lines: replay.tell(event),
      rolls: rolls.get(event.n) ?? [],
      choices: command.choices?.filter((choice) => choice.event === event.n) ?? [],
      reckonings: reckoningsIn(event.data),
    }));
}
