import {
  VesselArrived,
  VesselDestroyed,
  VesselRestored,
  VesselRevealed,
  type Newcomer,
} from 'enfilade/combat';
import { byId, combine, defineQuery, defineState, type Frozen, type View } from 'enfilade/engine';
import { SpanVessels, VesselsMoved, type Position, type SpanVessel } from 'enfilade/rulesets/span';
import type { Course } from './arithmetic.ts';
import { DebrisCleared, DebrisDrifted, DebrisPlaced, WreckLeft } from './tokens.ts';

interface Disc extends Course {
  readonly at: Position;
  readonly radius: number;
}

/** A field as it stands. */
export interface DebrisField extends Disc {
  /** A wreck's is its vessel's. */
  readonly id: string;
  readonly wreck: boolean;
  /** The number of the event that made it. A wreck that the battle began with has none. */
  readonly event?: number | undefined;
}

/** A wreck has no disc of its own: it is wherever its vessel is, so the two cannot disagree. */
interface Entry {
  id: string;
  event?: number;
  placed?: Disc;
}

interface DebrisState {
  /** Oldest first. Every destroyed vessel is noted, since a fork's options may make it count. */
  entries: Entry[];
  /** The number of the latest `vessels-moved` event. */
  moved?: number;
}

/** The entry for a placed field or a destroyed vessel. */
export function entryOf({ entries }: Frozen<DebrisState>, id: string): Frozen<Entry> | undefined {
  return byId(entries, id);
}

function remove(state: DebrisState, id: string): void {
  state.entries = state.entries.filter((entry) => entry.id !== id);
}

/** A vessel may be a wreck already when it is first seen. */
function addIfWrecked(state: DebrisState, { vessel }: Newcomer, event: number): void {
  if (!vessel.destroyed || entryOf(state, vessel.id)) return;
  state.entries.push({ id: vessel.id, ...(event > 0 && { event }) });
}

export const Debris = defineState<DebrisState>('debris', {
  initial: () => ({ entries: [] }),
  reducers: (on) => [
    on(VesselArrived, addIfWrecked),
    on(VesselRevealed, addIfWrecked),
    on.peek(VesselDestroyed, (state, { ship: id }, event) => {
      if (!entryOf(state, id)) state.entries.push({ id, event });
    }),
    on.peek(WreckLeft, (state, { id }, event) =>
      Object.assign(entryOf(state, id) ?? {}, { event }),
    ),
    on(VesselRestored, (state, { ship }) => remove(state, ship)),
    on(DebrisPlaced, ({ entries }, { id, ...placed }, event) =>
      entries.push({ id, event, placed }),
    ),
    on(DebrisCleared, (state, { id }) => remove(state, id)),
    on.peek(VesselsMoved, (state, _, event) => (state.moved = event)),
    on(DebrisDrifted, ({ entries }, { moves }) => {
      const places = new Map(moves.map(({ id, to }) => [id, to]));
      for (const { id, placed } of entries) {
        if (placed && places.has(id)) Object.assign(placed, { at: places.get(id) });
      }
    }),
  ],
});

/** Debris 1: a wreck keeps its vessel's Move, but a station or an immobile ship had none. */
export function wreckOf(
  { id, kind, immobile, at, heading, move }: SpanVessel,
  radius: number,
): Disc & { id: string } {
  return { id, at, heading, move: kind === 'ship' && !immobile ? move : 0, radius };
}

/** The fields in play under these options, oldest first. */
export function fieldsOf(
  { read }: View,
  { wrecks, radius }: { readonly wrecks: boolean; readonly radius: number },
): DebrisField[] {
  const fields: DebrisField[] = [];
  for (const { id, event, placed } of read(Debris).entries) {
    const vessel = !placed && wrecks ? byId(read(SpanVessels), id) : undefined;
    const disc = vessel ? wreckOf(vessel, radius) : placed;
    if (!disc) continue;
    const { at, heading, move } = disc;
    const field = { id, wreck: !placed, at, heading, move, radius: disc.radius };
    fields.push(event === undefined ? field : Object.assign(field, { event }));
  }
  return fields;
}

/** The query behind `debrisIn`. */
export const DebrisInPlay = defineQuery<void, readonly DebrisField[]>(
  'debris-in-play',
  'The fields as they stand, oldest first, for a map.',
).combinedBy(combine.list);

/** The fields at any moment of a battle or a replay, oldest first. Without `debris`, none. */
export function debrisIn({ get }: View): DebrisField[] {
  return get(DebrisInPlay, undefined);
}
