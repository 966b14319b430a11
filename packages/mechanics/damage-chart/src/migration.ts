import { migrateFields } from 'enfilade/combat';
import type { Data, Migration } from 'enfilade/engine';
import { inFull } from './names.ts';

/** A system's or a cell's name, set apart if it is now short for a standard system. */
const own = (written: string): string =>
  written.replace(/^[^*]+/, (name) => (inFull(name) === name ? name : `own-${name}`));

/** A copy of `data` with one field converted, if it has that field. */
function converting<Field>(name: string, convert: (field: Field) => unknown) {
  return (data: Data): Data =>
    data[name] === undefined ? data : { ...data, [name]: convert(data[name] as Field) };
}

const inNames = (names: readonly string[]): string[] => names.map(own);
const inRows = (rows: Record<string, string[]>): Data =>
  Object.fromEntries(Object.entries(rows).map(([row, cells]) => [row, inNames(cells)]));
const inSystems = (systems: Data): Data =>
  Object.fromEntries(Object.entries(systems).map(([name, boxes]) => [own(name), boxes]));
const inPath = converting('path', inNames);
const inLosses = converting('losses', (losses: Data[]) => losses.map(converting('box', own)));

/** Version 1 had no short names, so a `flag` there is a system of the user's own: `own-flag`. */
export const fromVersion1: Migration = migrateFields({
  from: '1.0.0',
  vessel: { systems: { convert: inSystems } },
  options: (options) =>
    [
      converting('systems', inNames),
      converting('chart', inRows),
      converting('rows', inRows),
    ].reduce((sofar, convert) => convert(sofar), options),
  events: { 'row-struck': (strike) => inLosses(inPath(strike)) },
});
