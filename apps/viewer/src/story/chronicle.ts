import { Clock, strengthOf, vesselOf } from 'enfilade/combat';
import type { Command, Entry, Replay, Snapshot } from 'enfilade/engine';
import { tellEntry } from 'enfilade/scenario';
import { fieldsOf, piecesOf } from '../map/board.ts';
import { NOWHERE, widened, type Bounds } from '../map/geometry.ts';
import { harmsByShip } from './harm.ts';
import type { Past } from './past.ts';
import { Series } from './series.ts';

/** A log with its index. A growing log gets a new one of these at each entry. */
export interface Story {
  readonly replay: Replay;
  readonly chronicle: Chronicle;
}

/** The command whose events an entry brings into force, if it brings any. */
export function commandBehind(replay: Replay, entry: Entry): Command | undefined {
  const meant = entry.kind === 'redo' ? replay.entry(entry.command) : entry;
  return meant.kind === 'command' ? meant : undefined;
}

/** All that the page needs to know of a whole log, gathered in one pass so that seeking is cheap. */
export class Chronicle {
  /** By position, the lines of narration up to there. */
  lines: number[] = [0];
  /** By entry, the heading that it is told under. */
  headings = new Series<string>();
  /** By position, the Round or the turn. */
  turns = new Series<number>();
  /** All the space that the battle has covered. */
  bounds: Bounds = NOWHERE;
  #pasts = new Map<string, Series<Past>>();
  #undone = new Map<number, Series<boolean>>();

  /** The entries taken in so far. */
  get length(): number {
    return this.lines.length - 1;
  }

  pastOf(ship: string, position: number): Past | undefined {
    return this.#pasts.get(ship)?.at(position);
  }

  /** Whether a command stands taken back at the end of the log. */
  isUndone(command: number): boolean {
    return this.#undone.get(command)?.latest ?? false;
  }

  /** Takes in the log's new entries, pausing after each with its number. */
  *extend(replay: Replay): Generator<number, void, void> {
    if (!this.turns.values.length) this.#note(replay, undefined, replay.at(0));
    let previous: Entry | undefined;
    for (const { entry, before } of replay.walk(this.length + 1)) {
      if (previous) this.#note(replay, previous, before);
      this.headings.set(entry.n, before.get(Clock, undefined)?.heading ?? '');
      this.lines.push((this.lines.at(-1) ?? 0) + tellEntry(replay, entry).length);
      previous = entry;
      yield entry.n;
    }
    if (previous) this.#note(replay, previous, replay.state);
  }

  /** A chronicle of its own, for a branch from that position. */
  upTo(position: number): Chronicle {
    const cut = <Key, Value>(all: Map<Key, Series<Value>>): Map<Key, Series<Value>> =>
      new Map([...all].map(([key, series]) => [key, series.upTo(position)]));
    const copy = new Chronicle();
    copy.lines = this.lines.slice(0, position + 1);
    copy.headings = this.headings.upTo(position);
    copy.turns = this.turns.upTo(position);
    copy.bounds = this.bounds;
    copy.#pasts = cut(this.#pasts);
    copy.#undone = cut(this.#undone);
    return copy;
  }

  #note(replay: Replay, entry: Entry | undefined, after: Snapshot): void {
    const { position } = after;
    this.turns.set(position, after.get(Clock, undefined)?.turn ?? 1);
    if (entry?.kind === 'undo' || entry?.kind === 'redo') {
      seriesIn(this.#undone, entry.command).set(position, entry.kind === 'undo');
    }
    for (const { at, radius } of fieldsOf(after)) this.bounds = widened(this.bounds, at, radius);

    const command = entry && commandBehind(replay, entry);
    const harmed = harmsByShip(command?.events ?? []);
    for (const { id, at } of piecesOf(after)) {
      const series = seriesIn(this.#pasts, id);
      const before = series.latest;
      if (entry?.kind === 'undo') {
        if (before?.command === entry.command && before.before) series.set(position, before.before);
        continue;
      }
      const harms = harmed.get(id) ?? [];
      const stayed = before?.trail.at[0] === at[0] && before.trail.at[1] === at[1];
      const { left: strength } = strengthOf(after, vesselOf(after, id));
      const lost = (before?.strength ?? strength) - strength;
      if (stayed && !harms.length && !lost) continue;
      const trail = stayed ? before.trail : { at, before: before?.trail };
      const damage = (before?.damage ?? 0) + Math.max(0, lost);
      series.set(position, { command: command?.n ?? 0, trail, harms, strength, damage, before });
      this.bounds = widened(this.bounds, at);
    }
  }
}

function seriesIn<Key, Value>(all: Map<Key, Series<Value>>, key: Key): Series<Value> {
  const series = all.get(key) ?? new Series<Value>();
  all.set(key, series);
  return series;
}

/** Brings a chronicle up to date with its log, all at once. */
export function storyOf(replay: Replay, chronicle = new Chronicle()): Story {
  Array.from(chronicle.extend(replay));
  return { replay, chronicle };
}
