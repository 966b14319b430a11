import { EXCESS, type Chart } from 'enfilade/mechanics/damage-chart';

/** A part of a ship: one row of the chart. */
export interface Area {
  readonly name: string;
  /** The rows that touch it. There are two or three, so that one die picks fairly among them. */
  readonly neighbours: readonly number[];
  readonly cells: readonly string[];
}

const area = (name: string, neighbours: readonly number[], cells: string): Area => ({
  name,
  neighbours,
  cells: [...cells.split(' '), EXCESS],
});

/** Area-chart 1 and 2: the areas by row. No control space comes before a row's sixth cell. */
export const AREAS: Readonly<Record<number, Area>> = {
  2: area(
    'command tower',
    [3, 6],
    'sensor* phaser* forward-hull lab transporter bridge* flag-bridge* damage-control* probe battery bridge any-weapon',
  ),
  3: area(
    'bow',
    [2, 6, 11],
    'phaser* torpedo* forward-hull scanner* probe tractor lab emergency-bridge* battery phaser flag-bridge any-weapon',
  ),
  4: area(
    'port flank',
    [5, 7, 11],
    'phaser* forward-hull transporter* aft-hull left-warp battery lab tractor apr cargo phaser any-weapon',
  ),
  5: area(
    'port engine',
    [4, 8, 12],
    'left-warp* aft-hull left-warp impulse apr center-warp battery tractor phaser shuttle any-warp any-weapon',
  ),
  6: area(
    'forward hull',
    [2, 3, 7],
    'forward-hull lab transporter sensor* battery probe phaser apr cargo aft-hull any-warp any-weapon',
  ),
  7: area(
    'holds',
    [4, 6, 10],
    'cargo forward-hull aft-hull shuttle transporter tractor battery repair lab apr any-warp any-weapon',
  ),
  8: area(
    'engineering',
    [5, 9, 12],
    'aft-hull apr battery impulse damage-control* center-warp repair any-warp auxiliary-control* shuttle phaser any-weapon',
  ),
  9: area(
    'starboard engine',
    [8, 10, 12],
    'right-warp* aft-hull right-warp impulse apr center-warp battery tractor phaser shuttle any-warp any-weapon',
  ),
  10: area(
    'starboard flank',
    [7, 9, 11],
    'phaser* forward-hull transporter* aft-hull right-warp battery lab tractor apr cargo phaser any-weapon',
  ),
  11: area(
    'keel',
    [3, 4, 10],
    'torpedo* drone* forward-hull scanner* probe aft-hull battery torpedo drone cargo emergency-bridge any-weapon',
  ),
  12: area(
    'stern',
    [5, 8, 9],
    'shuttle drone* tractor aft-hull impulse auxiliary-control* phaser* center-warp apr any-warp auxiliary-control any-weapon',
  ),
};

/** The areas as a chart, for `allocate` or the option `chart` of `damage-chart`. */
export const AREA_CHART: Chart = Object.fromEntries(
  Object.entries(AREAS).map(([row, { cells }]) => [row, cells]),
);

/** Area-chart 3: the neighbour of a row that 1d6 picks. The faces are shared out evenly, in order. */
export function neighbourOf(row: number, die: number): number {
  const neighbours = AREAS[row]?.neighbours ?? [];
  const neighbour = neighbours[Math.floor(((die - 1) * neighbours.length) / 6)];
  if (neighbour !== undefined) return neighbour;
  throw new RangeError(`a row is from 2 to 12 and a die from 1 to 6, not ${row} and ${die}`);
}
