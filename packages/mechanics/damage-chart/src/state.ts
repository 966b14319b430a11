import { defineShipState, named, VesselSet } from 'enfilade/combat';
import type { Frozen, View } from 'enfilade/engine';
import { RowStruck } from './events.ts';
import { ChartFields } from './fields.ts';
import { crossOff, newSheet, rewrite, type DamageSheet } from './sheet.ts';

/** Every vessel's boxes, in the order listed. */
export const DamageSheets = defineShipState<DamageSheet>('damage-sheets', {
  initial: (vessel) => newSheet(ChartFields.of(vessel)),
  reducers: (on) => [
    on(RowStruck, (sheets, { ship, losses }) => {
      for (const loss of losses) crossOff(named(sheets, ship), loss);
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
