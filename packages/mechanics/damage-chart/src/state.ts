import { asBuilt, defineShipState, named, Repaired, VesselSet, type Vessel } from 'enfilade/combat';
import { byId, type Frozen, type View } from 'enfilade/engine';
import { BoxesDestroyed, RowStruck, type BoxLoss } from './events.ts';
import { ChartFields, hasChart, LostFields } from './fields.ts';
import {
  boxesLeft,
  crossOff,
  isUncontrolled,
  newSheet,
  rewrite,
  type DamageSheet,
} from './sheet.ts';

/** `struck` lists the weapons that damage destroyed. Only those count in `lost`. */
type VesselSheet = DamageSheet & { struck?: string[] };

/** A vessel's sheet as it enters the battle, with any damage that it brings. */
function firstSheet(ship: Vessel): VesselSheet {
  const sheet: VesselSheet = newSheet(ChartFields.of(asBuilt(ship)));
  for (const system of sheet.systems) system.left = [];
  rewrite(sheet, ChartFields.of(ship));

  const { lost } = LostFields.of(ship);
  if (!lost) return sheet;
  sheet.lost = Object.entries(lost).flatMap(([id, count]) => (count ? { id, count } : []));
  sheet.struck = ship.weapons.flatMap(({ id, destroyed }) => (destroyed ? id : []));
  return sheet;
}

function lose(
  sheets: (VesselSheet & { id: string })[],
  { ship, losses }: { ship: string; losses: readonly BoxLoss[] },
): void {
  const sheet = named(sheets, ship);
  for (const loss of losses) {
    crossOff(sheet, loss);
    if (loss.weapon !== undefined) (sheet.struck ??= []).push(loss.weapon);
  }
}

/** Combat 7: what is repaired no longer counts as lost. */
function uncount(sheet: DamageSheet, box: string, amount: number): void {
  const lost = byId(sheet.lost, box);
  if (lost) lost.count -= amount;
  sheet.lost = sheet.lost.filter(({ count }) => count > 0);
}

/** Every vessel's boxes, in the order listed. */
export const DamageSheets = defineShipState<VesselSheet>('damage-sheets', {
  initial: firstSheet,
  reducers: (on) => [
    on.peek(RowStruck, lose),
    on(BoxesDestroyed, lose),
    on(Repaired, (sheets, { ship, kind, name = '', amount, box = '', fields, entries }) => {
      const sheet = named(sheets, ship);
      rewrite(sheet, { ...fields, ...entries });
      if (kind === 'box') uncount(sheet, name, amount);
      if (kind !== 'weapon' || !sheet.struck?.includes(name)) return;
      sheet.struck = sheet.struck.filter((id) => id !== name);
      uncount(sheet, box, amount);
    }),
    on(VesselSet, (sheets, { ship, fields, entries, cleared }) => {
      const sheet = named(sheets, ship);
      if (fields.systems || cleared?.includes('systems')) {
        for (const system of sheet.systems) system.left = [];
      }
      rewrite(sheet, { ...fields, ...entries });
    }),
  ],
});

/** A vessel's boxes as they stand. */
export function sheetOf({ read }: View, id: string): Frozen<DamageSheet> {
  return named(read(DamageSheets), id);
}

/** The boxes that a vessel has left in these systems together. */
export function boxesOf(view: View, { id }: Pick<Vessel, 'id'>, ...systems: string[]): number {
  const sheet = sheetOf(view, id);
  return systems.reduce((sum, system) => sum + boxesLeft(sheet, system), 0);
}

/** Whether a vessel takes damage by the chart, and was built with a box of any of these systems. */
export function builtWith(view: View, vessel: Vessel, ...systems: string[]): boolean {
  if (!hasChart(view, vessel)) return false;
  const sheet = sheetOf(view, vessel.id);
  return systems.some((system) => byId(sheet.systems, system)?.of);
}

/** Whether a vessel takes damage by the chart, and is uncontrolled. */
export const lacksControl = (view: View, vessel: Vessel): boolean =>
  hasChart(view, vessel) && isUncontrolled(sheetOf(view, vessel.id));
