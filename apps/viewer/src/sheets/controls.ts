import type { Boxes, SheetOption, VesselLoss } from 'enfilade/combat';
import type { Option } from 'enfilade/engine';
import { crossesOff, type Lost } from '../story/losses.ts';

/** A choice to be made on a sheet. */
export interface SheetChoice {
  readonly options: readonly SheetOption[];
  onPick(option: Option): void;
}

/** A row of a sheet or a weapon, by the losses that cross it off. */
export type SheetPart = Pick<Boxes, 'label' | 'lostAs'>;

/** The parts of a sheet can be pointed at, to ask what would reach them. */
export interface Pointing {
  readonly part: SheetPart | undefined;
  /** The soonest way to a part, if there is any. */
  noteOn(part: SheetPart): string | undefined;
  onPoint(part: SheetPart): void;
}

/** What can be done on a sheet, and what is marked on it. */
export interface SheetControls {
  readonly onAsk?: ((lost: Lost) => void) | undefined;
  readonly offer?: SheetChoice | undefined;
  readonly pointing?: Pointing | undefined;
  /** Losses to mark as new. The sheet's state has taken them already. */
  readonly crossed?: readonly VesselLoss[] | undefined;
}

/** The option that stands for a row. A weapon's is on its own line, and not on its kind's row. */
export function optionFor(row: Boxes, offer?: SheetChoice): Option | undefined {
  return offer?.options.find((each) => each.kind !== 'weapon' && crossesOff(each, row))?.option;
}

/** How many of a row's lost boxes are new. */
export function newlyCrossed(row: Boxes, crossed: readonly VesselLoss[] = []): number {
  const taken = crossed.filter((loss) => crossesOff(loss, row));
  const count = taken.reduce((sum, { amount }) => sum + amount, 0);
  return Math.min(row.of - row.left, count);
}
