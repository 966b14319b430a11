import { VesselDestroyed, VesselRestored } from 'enfilade/combat';
import { byId, defineQuery, defineState, type View } from 'enfilade/engine';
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
  fields: Entry[];
  /** The number of the latest `vessels-moved` event. */
  moved?: number;
}

function remove(state: DebrisState, id: string): void {
  state.fields = state.fields.filter((entry) => entry.id !== id);
}

export const Debris = defineState<DebrisState>('debris', {
  initial: (setup) => ({
    fields: (SpanVessels.initial(setup) as SpanVessel[])
      .filter(({ destroyed }) => destroyed)
      .map(({ id }) => ({ id })),
  }),
  reducers: (on) => [
    on(VesselDestroyed, ({ fields }, { ship: id }, event) => {
      if (!byId(fields, id)) fields.push({ id, event });
    }),
    on(WreckLeft, ({ fields }, { id }, event) => Object.assign(byId(fields, id) ?? {}, { event })),
    on(VesselRestored, (state, { ship }) => remove(state, ship)),
    on(DebrisPlaced, ({ fields }, { id, ...placed }, event) => fields.push({ id, event, placed })),
    on(DebrisCleared, (state, { id }) => remove(state, id)),
    on(VesselsMoved, (state, _, event) => (state.moved = event)),
    on(DebrisDrifted, ({ fields }, { moves }) => {
      for (const { id, to } of moves) Object.assign(byId(fields, id)?.placed ?? {}, { at: to });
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
  const entries = read(Debris).fields;
  if (!entries.length) return [];
  const vessels = new Map(read(SpanVessels).map((vessel) => [vessel.id, vessel]));
  return entries.flatMap(({ placed, ...entry }): DebrisField[] => {
    if (placed) return [{ ...entry, wreck: false, ...placed }];
    const vessel = vessels.get(entry.id);
    return vessel && wrecks ? [{ ...entry, wreck: true, ...wreckOf(vessel, radius) }] : [];
  });
}

/** The query behind `debrisIn`. */
export const DebrisInPlay = defineQuery<void, readonly DebrisField[]>(
  'debris-in-play',
  'The fields as they stand, oldest first, for a map.',
);

/** The fields at any moment of a battle or a replay, oldest first. Without `debris`, none. */
export function debrisIn({ ask }: View): DebrisField[] {
  return ask(DebrisInPlay, undefined).flat();
}
