import type { Chance, Mean, ShipOdds } from 'enfilade/odds';
import { GAP } from '../terminal/columns.ts';
import type { Screen } from '../terminal/screen.ts';
import { own, showTable, type Column, type Row } from './figure-table.ts';

type ShipColumn = Column<ShipOdds<Mean>>;
type ShipRow = Row<ShipOdds<Mean>>;

const NO_LOSS: Mean = { mean: 0, low: 0, high: 0 };

/** A ship's chance of each condition, whether that has a field of its own or is under `conditions`. */
export function conditionsOf(ship: ShipOdds<Mean>): Record<string, Chance> {
  const { destroyed, conditions, hull, hullLost, boxesLost, lost, measuresLost, ...others } = ship;
  return { ...others, ...conditions };
}

function rowsFor(all: readonly ShipOdds<Mean>[]): ShipRow[] {
  const ships = all.map((ship) => ({ ...ship, conditions: conditionsOf(ship) }));
  const names = (field: 'conditions' | 'lost' | 'measuresLost'): string[] =>
    [...new Set(ships.flatMap((ship) => Object.keys(ship[field] ?? {})))].sort();
  const rows: ShipRow[] = [
    ['destroyed', (ship) => ship.destroyed],
    ...names('conditions').map((name): ShipRow => [name, (ship) => own(conditionsOf(ship), name)]),
    ...names('measuresLost').map((name): ShipRow => [
      `mean ${name} lost`,
      (ship) => own(ship.measuresLost, name) ?? NO_LOSS,
    ]),
    ['mean hull left', (ship) => ship.hull],
    ['mean hull lost', (ship) => ship.hullLost],
    ['mean boxes lost', (ship) => ship.boxesLost],
    ...names('lost').map((name): ShipRow => [
      GAP + name,
      ({ lost }) => lost && (own(lost, name) ?? NO_LOSS),
    ]),
  ];
  return rows.filter(([, figureOf]) => ships.some(figureOf));
}

/** One ship's chances and means, in a column for each plan. */
export const showShipTable = (screen: Screen, columns: readonly ShipColumn[]): string[] =>
  showTable(screen, columns, rowsFor(columns.flatMap(({ figures }) => figures ?? [])));
