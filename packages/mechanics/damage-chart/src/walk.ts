import type { Source } from 'enfilade/combat';
import type { Frozen } from 'enfilade/engine';
import {
  systemBoxes,
  weaponBoxes,
  worthOf,
  type Box,
  type ChartWeapon,
  type Choice,
} from './boxes.ts';
import { cellsOf, type Cell, type Chart } from './chart.ts';
import type { Loss, Strike } from './events.ts';
import { EXCESS, WEAPON_CELLS } from './names.ts';
import { copyOf, countHit, crossOff, newThree, type DamageSheet, type Three } from './sheet.ts';

/** What the chart remembers for the length of one volley. */
export class Volley {
  /** The once-only cells that have scored, as `row:column`. */
  readonly spent = new Set<string>();
  readonly phasers: Three = newThree();
}

/** A procedure that stops to ask the defender, who answers each choice with one of its boxes. */
export type Asking<Result> = Generator<Choice, Result, Box>;

/** Whether what is left of a hit goes on a point at a time, or starts afresh as a whole. */
export type Rest = 'next-point' | 'afresh';

/** A way of taking damage along a row. It must place at least one point. */
export type Walker = (walk: Walk) => Asking<Rest>;

/** Where a walk starts. */
export interface WalkStart {
  readonly chart: Chart;
  readonly row: number;
  /** The points of the hit that have yet to be placed. */
  readonly left: number;
  readonly sheet: Frozen<DamageSheet>;
  readonly weapons: () => readonly ChartWeapon[];
  readonly volley: Volley;
  readonly source?: Source | undefined;
}

/** Each row of a chart is read once. */
const CELLS = new WeakMap<readonly string[], readonly Cell[]>();

const hasAny = (boxes: Box[]): boxes is [Box, ...Box[]] => boxes.length > 0;

function bestOf(boxes: readonly Box[]): Box[] {
  const most = Math.max(...boxes.map(worthOf));
  return boxes.filter((box) => worthOf(box) === most);
}

/** Damage on its way along one row. It works on a copy of the sheet, and notes what it takes. */
export class Walk {
  readonly row: number;
  readonly cells: readonly Cell[];
  readonly volley: Volley;
  /** The points of the hit that have yet to be placed. */
  left: number;

  readonly #written: readonly string[];
  readonly #sheet: DamageSheet;
  readonly #weapons: WalkStart['weapons'];
  readonly #source: Source | undefined;
  readonly #losses: Loss[] = [];
  #reached = 0;
  #fatal = false;

  constructor({ chart, row, left, sheet, weapons, volley, source }: WalkStart) {
    const written = chart[row];
    if (!written) throw new RangeError(`the chart has no row ${row}`);
    this.row = row;
    const known = CELLS.get(written);
    this.cells = known ?? cellsOf(written);
    if (!known) CELLS.set(written, this.cells);
    this.volley = volley;
    this.left = left;
    this.#written = written;
    // All of it, and now: a rule may emit during the walk, and a simulation changes the sheet in place.
    this.#sheet = copyOf(sheet);
    this.#weapons = weapons;
    this.#source = source;
  }

  /** The sheet, less what this walk has taken. */
  get sheet(): Frozen<DamageSheet> {
    return this.#sheet;
  }

  /** What it has come to. */
  get outcome(): Pick<Strike, 'path' | 'losses' | 'fatal'> {
    return {
      path: this.#written.slice(0, this.#reached),
      losses: this.#losses,
      fatal: this.#fatal,
    };
  }

  /** Places one point on a cell, if it has a box for it that `within` allows. Gives that box. */
  *take(cell: Cell, within?: (box: Box) => boolean): Asking<Box | undefined> {
    if (this.left === 0) return undefined;
    this.#reached = Math.max(this.#reached, cell.column + 1);
    const qualifying = this.#qualifying(cell.name);
    if (!qualifying.length) {
      // Clause 5: with nothing left for excess damage, no more is placed.
      if (cell.name === EXCESS) [this.#fatal, this.left] = [true, 0];
      return undefined;
    }
    const three = this.#threeOf(cell.name);

    // Clause 6: one hit in each three must take the best type.
    const open = within ? qualifying.filter(within) : qualifying;
    const boxes = three?.hits === 2 && !three.paid ? bestOf(open) : open;
    if (!hasAny(boxes)) return undefined;

    let box = boxes[0];
    if (boxes.length > 1) {
      const struck = { row: this.row, left: this.left, source: this.#source };
      box = yield {
        cell: cell.name,
        boxes,
        sheet: this.sheet,
        ofThree: three && three.hits + 1,
        struck,
      };
    }
    if (!boxes.includes(box))
      throw new TypeError('the step "choose-box" must give one of the boxes offered');
    this.#lose(cell, box, three && bestOf(qualifying).includes(box));
    return box;
  }

  #qualifying(cell: string): Box[] {
    if (!WEAPON_CELLS.includes(cell)) return systemBoxes(this.#sheet, cell);
    const gone = new Set(this.#losses.map(({ weapon }) => weapon));
    const standing = this.#weapons().filter(({ id }) => !gone.has(id));
    return weaponBoxes(standing, cell);
  }

  /** Clause 6: phaser hits are counted by the volley, and the others over the battle. */
  #threeOf(cell: string): Three | undefined {
    if (cell === 'phaser') return this.volley.phasers;
    return cell === 'torpedo' || cell === 'drone' ? this.#sheet[cell] : undefined;
  }

  #lose({ column }: Cell, { name: box, grouping, weapon }: Box, best: boolean | undefined): void {
    this.left--;
    const left = crossOff(this.#sheet, { box, count: 1, grouping, weapon: weapon?.id, best });
    if (weapon) {
      if (best !== undefined && box === 'phaser') countHit(this.volley.phasers, best);
      const loss = { column, box, count: 1, weapon: weapon.id };
      this.#losses.push(best === undefined ? loss : Object.assign(loss, { best }));
      return;
    }

    const last = this.#losses.at(-1);
    const goesOn = last?.column === column && last.box === box && last.grouping === grouping;
    const count = goesOn ? last.count + 1 : 1;
    if (goesOn) this.#losses.pop();
    this.#losses.push(
      grouping === undefined
        ? { column, box, count, left }
        : { column, box, count, grouping, left },
    );
  }
}

/** Damage-chart 1: one point goes to the leftmost cell that can take it. */
export function* pointByPoint(walk: Walk): Asking<Rest> {
  const { spent } = walk.volley;
  for (const cell of walk.cells) {
    const place = cell.once && `${walk.row}:${cell.column}`;
    if ((place && spent.has(place)) || !(yield* walk.take(cell))) continue;
    if (place) spent.add(place);
    break;
  }
  return 'next-point';
}
