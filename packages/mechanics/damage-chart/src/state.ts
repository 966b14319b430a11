import { named, Ships, VesselSet } from 'enfilade/combat';
import { defineState, type Frozen, type View } from 'enfilade/engine';
import { RowStruck } from './events.ts';
import { ChartFields } from './fields.ts';
import { crossOff, newSheet, rewrite, type DamageSheet } from './sheet.ts';

/** Every vessel's boxes, in the order listed. */
export const DamageSheets = defineState<(DamageSheet & { id: string })[]>('damage-sheets', {
  initial: (setup) =>
    Ships.of(setup).ships.map((ship) => ({ id: ship.id, ...newSheet(ChartFields.of(ship)) })),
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
