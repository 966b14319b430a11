import type { Boxes, VesselLoss } from 'enfilade/combat';
import type { Option } from 'enfilade/engine';
import { crossesOff, type Lost } from '../story/harm.ts';
import type { ShipSheet } from './sheet.ts';

/** A choice to be made on a sheet. */
export interface Offer {
  readonly options: readonly Option[];
  onPick(option: Option): void;
}

/** What can be done on a sheet, and what is marked on it. */
export interface Handling {
  readonly onAsk?: ((lost: Lost) => void) | undefined;
  readonly offer?: Offer | undefined;
  /** Losses to mark as new. The sheet's state has taken them already. */
  readonly crossed?: readonly VesselLoss[] | undefined;
}

/** The option that names a row: by its label, or as its loss does, such as a shield's number. */
export function optionFor({ label, lostAs = [] }: Boxes, offer?: Offer): Option | undefined {
  const names = [label, ...lostAs.filter(({ kind }) => kind !== 'weapon').map(({ name }) => name)];
  return offer?.options.find((option) => names.includes(String(option)));
}

/** The options that name nothing on the sheet, and so need buttons of their own. */
export function optionsLeftOver(sheet: ShipSheet, offer: Offer): Option[] {
  const rows = [...sheet.gauges, ...sheet.shields, ...sheet.systems];
  const placed = [
    ...rows.map((row) => optionFor(row, offer)),
    ...sheet.weapons.map(({ id }) => id),
  ];
  return offer.options.filter((option) => !placed.includes(option));
}

/** How many of a row's lost boxes are new. */
export function newlyCrossed(row: Boxes, crossed: readonly VesselLoss[] = []): number {
  const taken = crossed.filter((loss) => crossesOff(loss, row));
  const count = taken.reduce((sum, { amount }) => sum + amount, 0);
  return Math.min(row.of - row.left, count);
}
