import { measuresOf, VesselReport, Vessels, type Vessel } from 'enfilade/combat';
import type { Failure, View } from 'enfilade/engine';

/** What one trial came to, by key. A figure that is 0 is left out. */
export type Figures = Map<string, number>;

/** The ways in which an order can go wrong in one trial. */
export type OrderStatus = Failure['status'] | 'left-over';

// A key is a group and a name. JSON keeps line breaks out of the group.
export const groupOf = (key: string): string => key.slice(0, key.indexOf('\n') + 1);
export const orderKey = (at: number, status: OrderStatus): string => `order ${at}\n${status}`;
export const measureKey = (name: string): string => `measure\n${name}`;
/** Whether a figure was other than 0 under both plans of a comparison. */
export const bothKey = (key: string): string => `both ${key}`;

/** The keys of one ship's figures. `flags`, `boxes` and `measures` are groups, to which a name is added. */
export type ShipKeys = Readonly<
  Record<'flags' | 'boxes' | 'measures' | 'hull' | 'hullLost' | 'boxesLost', string>
>;

function shipKeys(id: string): ShipKeys {
  const ship = JSON.stringify(id);
  return {
    flags: `${ship} is\n`,
    boxes: `${ship} lost\n`,
    measures: `${ship} measures\n`,
    hull: `${ship}\nhull`,
    hullLost: `${ship}\nhullLost`,
    boxesLost: `${ship}\nboxesLost`,
  };
}

/** A ship's entry in the report, without its weapons. */
interface ReportEntry {
  readonly hull?: number | undefined;
  readonly lost?: Readonly<Record<string, number>>;
  readonly [field: string]: unknown;
}

/** A ship as every trial finds it, or as it will enter. */
export interface ShipAtStart {
  readonly keys: ShipKeys;
  readonly entry: ReportEntry;
  readonly strengths: ReadonlyMap<string, number>;
}

export type FleetAtStart = ReadonlyMap<string, ShipAtStart>;

const entryOf = ({ get }: View, vessel: Vessel): ReportEntry => ({
  destroyed: vessel.destroyed,
  hull: vessel.hull,
  ...get(VesselReport, vessel),
});

/** The measures of a ship's strength, by label. Its hull has figures of its own. */
function strengthsOf(view: View, vessel: Vessel): Map<string, number> {
  const strengths = new Map<string, number>();
  for (const { label, value, idle = 0, strength } of measuresOf(view, vessel)) {
    if (!strength || (strength === 'hull' && label === 'hull')) continue;
    strengths.set(label, (strengths.get(label) ?? 0) + value + idle);
  }
  return strengths;
}

export function fleetAtStart(view: View): FleetAtStart {
  const atStart = (vessel: Vessel): ShipAtStart => ({
    keys: shipKeys(vessel.id),
    entry: entryOf(view, vessel),
    strengths: strengthsOf(view, vessel),
  });
  return new Map(view.read(Vessels).map((each) => [each.id, atStart(each)]));
}

export function add(figures: Figures, key: string, amount: number): void {
  if (amount === 0) return;
  const sum = (figures.get(key) ?? 0) + amount;
  if (sum === 0) figures.delete(key);
  else figures.set(key, sum);
}

function addBoxes(figures: Figures, keys: ShipKeys, { lost }: ReportEntry, sign: 1 | -1): void {
  let all = 0;
  for (const system in lost) {
    const boxes = sign * (lost[system] ?? 0);
    add(figures, keys.boxes + system, boxes);
    all += boxes;
  }
  add(figures, keys.boxesLost, all);
}

/** Notes what has become of each ship since the start. */
export function addFleet(figures: Figures, view: View, fleet: FleetAtStart): void {
  const vessels = new Map(view.read(Vessels).map((each) => [each.id, each]));
  for (const [id, start] of fleet) {
    const { keys, entry: before } = start;
    const vessel = vessels.get(id);
    if (!vessel) {
      // It has not entered in this trial, and so is whole.
      add(figures, keys.hull, before.hull ?? 0);
      continue;
    }
    const now = entryOf(view, vessel);
    for (const field in now) if (now[field] === true) figures.set(keys.flags + field, 1);
    if (before.hull !== undefined) {
      add(figures, keys.hull, now.hull ?? 0);
      add(figures, keys.hullLost, before.hull - (now.hull ?? 0));
    }
    addBoxes(figures, keys, now, 1);
    addBoxes(figures, keys, before, -1);
    const strengths = strengthsOf(view, vessel);
    for (const [label, value] of start.strengths) {
      const loss = value - (strengths.get(label) ?? 0);
      if (loss === 0 || (now.lost && Object.hasOwn(now.lost, label))) continue;
      add(figures, keys.measures + label, loss);
    }
  }
}
