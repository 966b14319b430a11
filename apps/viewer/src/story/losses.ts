import {
  LossTaken,
  measuresOf,
  Sheet,
  VesselSet,
  WeaponChanged,
  type Boxes,
  type Vessel,
  type VesselLoss,
} from 'enfilade/combat';
import type { LoggedEvent, Replay, Snapshot } from 'enfilade/engine';

/** A loss, and the event that told of it. */
export interface LoggedLoss extends VesselLoss {
  readonly event: number;
}

export function lossesIn(
  { rulebook }: Replay,
  events: readonly LoggedEvent<unknown>[],
): LoggedLoss[] {
  return events.flatMap((event) =>
    rulebook.readAs(LossTaken, event).map((loss) => ({ ...loss, event: event.n })),
  );
}

/** Whether a loss crosses off a row of the sheet. */
export function crossesOff(
  loss: Pick<VesselLoss, 'kind' | 'name'>,
  row: Pick<Boxes, 'label' | 'lostAs'>,
): boolean {
  if (row.lostAs)
    return row.lostAs.some(({ kind, name }) => kind === loss.kind && name === loss.name);
  return loss.kind !== 'weapon' && (loss.name ?? loss.kind) === row.label;
}

/** A thing that a ship can lose. `back` counts the boxes of that row that were lost after it. */
export interface Lost {
  readonly kind: 'row' | 'weapon' | 'ship';
  readonly name: string;
  readonly back?: number;
}

export const keyOf = ({ kind, name }: Lost): string => `${kind} ${name}`;

/** By key, how much of each thing a ship is without. */
export type Tally = ReadonlyMap<string, number>;

export function tallyOf(state: Snapshot, vessel: Vessel): Tally {
  const tally = new Map<string, number>();
  for (const { label: name, value, max = value, strength } of measuresOf(state, vessel)) {
    if (strength && value < max) tally.set(keyOf({ kind: 'row', name }), max - value);
  }
  for (const { id: name, destroyed } of vessel.weapons) {
    if (destroyed) tally.set(keyOf({ kind: 'weapon', name }), 1);
  }
  if (vessel.destroyed) tally.set(keyOf({ kind: 'ship', name: vessel.id }), 1);
  return tally;
}

/** What one event took of one thing. A count below 0 is what it gave back. */
export interface Change {
  readonly key: string;
  readonly event: number;
  readonly count: number;
}

function thingsTakenBy(loss: LoggedLoss, rows: readonly Boxes[]): Lost[] {
  const { kind, ship, name = kind } = loss;
  if (kind === 'vessel') return [{ kind: 'ship', name: ship }];
  const crossed = rows
    .filter((row) => crossesOff(loss, row))
    .map(({ label }): Lost => ({ kind: 'row', name: label }));
  if (kind === 'weapon') return [{ kind, name }, ...crossed];
  return crossed.length ? crossed : [{ kind: 'row', name }];
}

/** The event that best accounts for a change to a ship that no loss told of. */
function likeliest(events: readonly LoggedEvent[], ship: string): number | undefined {
  const own = events.filter(({ data }) => data['ship'] === ship);
  const correction = own.findLast((event) => VesselSet.is(event) || WeaponChanged.is(event));
  return (correction ?? own.at(-1) ?? events.at(-1))?.n;
}

/** What a command did to one ship. */
export interface CommandEffect {
  readonly events: readonly LoggedEvent[];
  readonly losses: readonly LoggedLoss[];
  readonly before: Tally;
  readonly after: Tally;
}

/** A ship's losses, and then whatever else changed, so that a correction is named as the cause only of those. */
export function changesTo(state: Snapshot, vessel: Vessel, effect: CommandEffect): Change[] {
  const { events, losses, before, after } = effect;
  const rows = losses.length ? state.get(Sheet, vessel) : [];
  const changes = losses.flatMap((loss) =>
    thingsTakenBy(loss, rows).map((lost) => {
      return { key: keyOf(lost), event: loss.event, count: loss.amount };
    }),
  );
  const told = new Map(before);
  for (const { key, count } of changes) told.set(key, (told.get(key) ?? 0) + count);
  for (const key of new Set([...told.keys(), ...after.keys()])) {
    const count = (after.get(key) ?? 0) - (told.get(key) ?? 0);
    const event = count ? likeliest(events, vessel.id) : undefined;
    if (event !== undefined) changes.push({ key, event, count });
  }
  return changes;
}
