import { Clock, IsExpendable, strengthOf } from 'enfilade/combat';
import { grouped, type Command, type Entry, type Replay, type Snapshot } from 'enfilade/engine';
import { tellEntry } from 'enfilade/scenario';
import { boardOf, illustrationsOf, markersOf, piecesOf, pitchOf, vesselsOf } from '../map/board.ts';
import { NOWHERE, widened, type Bounds } from '../map/geometry.ts';
import { changesTo, lossesIn, tallyOf } from './losses.ts';
import { extended, trackOf, type Past } from './past.ts';
import { Series } from './series.ts';

/** A battle's log with its index. A growing log gets a new one of these at each entry. */
export interface Story {
  readonly replay: Replay;
  readonly index: LogIndex;
}

/** The command whose events an entry brings into force, if it brings any. */
function commandBehind(replay: Replay, entry: Entry): Command | undefined {
  const meant = entry.kind === 'redo' ? replay.entry(entry.command) : entry;
  return meant.kind === 'command' ? meant : undefined;
}

/** The command that brought the battle to a position, if one did. */
export const commandAt = (replay: Replay, position: number): Command | undefined =>
  position > 0 && position <= replay.log.length
    ? commandBehind(replay, replay.entry(position))
    : undefined;

/** All that the page needs to know of a whole log, gathered in one pass so that seeking is cheap. */
export class LogIndex {
  /** By position, the lines of narration up to there. */
  lines: number[] = [0];
  /** By entry, the heading that it is told under. */
  headings = new Series<string>();
  /** By position, the Round or the turn. */
  turns = new Series<number>();
  /** All the space that the battle has covered. */
  bounds: Bounds = NOWHERE;
  /** Every ship that has taken part, on the side that it entered with. Seekers are left out. */
  ships: { readonly id: string; readonly side: string }[] = [];
  #pasts = new Map<string, Series<Past | undefined>>();

  /** The entries taken in so far. */
  get length(): number {
    return this.lines.length - 1;
  }

  pastOf(ship: string, position: number): Past | undefined {
    return this.#pasts.get(ship)?.at(position);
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

  /** An index of its own, for a branch from that position. */
  upTo(position: number): LogIndex {
    const copy = new LogIndex();
    copy.lines = this.lines.slice(0, position + 1);
    copy.headings = this.headings.upTo(position);
    copy.turns = this.turns.upTo(position);
    copy.ships = [...this.ships];
    copy.#pasts = new Map([...this.#pasts].map(([ship, past]) => [ship, past.upTo(position)]));
    // The branch's map leaves out where the original's ships went later.
    copy.bounds = [...copy.#pasts.values()]
      .flatMap(({ latest }) => trackOf(latest, Infinity))
      .reduce((all, at) => widened(all, at), NOWHERE);
    return copy;
  }

  #note(replay: Replay, entry: Entry | undefined, after: Snapshot): void {
    const { position } = after;
    this.turns.set(position, after.get(Clock, undefined)?.turn ?? 1);
    if (entry?.kind === 'undo') {
      for (const series of this.#pasts.values()) {
        if (series.latest?.command === entry.command) series.set(position, series.latest.before);
      }
      return;
    }
    for (const { at, radius = 0 } of markersOf(after)) {
      this.bounds = widened(this.bounds, at, radius * pitchOf(boardOf(after)));
    }

    const command = entry && commandBehind(replay, entry);
    const events = command?.events ?? [];
    const lossesOf = grouped(lossesIn(replay, events), ({ ship }) => ship);
    const places = new Map(piecesOf(after).map(({ id, at }) => [id, at]));
    const drawn = events.flatMap((event) => illustrationsOf(after, event));
    const passed = grouped(
      drawn.filter((each) => each.kind === 'passed'),
      ({ ship }) => ship,
    );
    for (const vessel of vesselsOf(after)) {
      const { id, side } = vessel;
      if (!this.#pasts.has(id) && !after.get(IsExpendable, vessel)) this.ships.push({ id, side });
      const series = this.#pasts.get(id) ?? new Series<Past | undefined>();
      this.#pasts.set(id, series);
      const before = series.latest;
      const tally = tallyOf(after, vessel);
      const effect = { events, losses: lossesOf.get(id) ?? [], after: tally };
      const changes = before ? changesTo(after, vessel, { ...effect, before: before.tally }) : [];
      const at = places.get(id);
      const way = [...(passed.get(id) ?? []).map((step) => step.at), ...(at ? [at] : [])];
      const trail = extended(before?.trail, way);
      const { left, idle = 0 } = strengthOf(after, vessel);
      const strength = left + idle;
      if (trail === before?.trail && !changes.length && strength === before?.strength) continue;
      const damage = before ? before.damage + Math.max(0, before.strength - strength) : 0;
      const past = { command: command?.n ?? 0, trail, changes, tally, strength, damage, before };
      series.set(position, past);
      for (const place of way) this.bounds = widened(this.bounds, place);
    }
  }
}

/** The strength that a ship lost by the entry at a position. */
export function damageAt({ index }: Story, ship: string, position: number): number {
  const [before, after] = [position - 1, position].map((at) => index.pastOf(ship, at));
  return before && after ? Math.max(0, after.damage - before.damage) : 0;
}

/** Gives whether an entry is a command that stands undone at the end of the log. */
export function undoneIn({ replay }: Story): (entry: number) => boolean {
  const inForce = new Set(replay.inForce());
  return (n) => !inForce.has(n) && replay.log.entry(n).kind === 'command';
}

/** Brings an index up to date with its log, all at once. */
export function storyOf(replay: Replay, index = new LogIndex()): Story {
  Array.from(index.extend(replay));
  return { replay, index };
}
