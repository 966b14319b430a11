/** Autofire 1 to 3: the weapon types that the rule lists. */
const LISTS = {
  standard: [
    'fusion-beam',
    'laser',
    'maser-cannon',
    'particle-beam',
    'plasma-cannon',
    'gauss-gun',
    'mass-cannon',
    'rail-cannon',
  ],
  heavy: [
    'heavy-laser',
    'heavy-maser-cannon',
    'heavy-particle-beam',
    'heavy-plasma-cannon',
    'heavy-mass-cannon',
  ],
  barred: ['gravity-ram', 'energy-lance', 'spinal-mount'],
};

/** Autofire 1 and 2: by how many per cent a bump raises Tons, Cost and Power. */
export const BUMP_PERCENT = { standard: 50, heavy: 75 } as const;

/** The two classes of weapon that can be bumped. */
export type BumpClass = keyof typeof BUMP_PERCENT;

/** Weapon types that a table adds to the rule's own lists. */
export type AddedTypes = { readonly [Class in BumpClass]?: readonly string[] };

/** What a vessel can carry and supply. A figure that is left out has no limit. */
export interface Capacity {
  readonly tons?: number | undefined;
  readonly power?: number | undefined;
}

/** A weapon's design figures. Any may be unknown. */
export interface Figures extends Capacity {
  readonly cost?: number | undefined;
}

/** A total that a refit would take past a vessel's capacity. */
export interface Overload {
  readonly figure: keyof Capacity;
  readonly total: number;
  readonly limit: number;
}

export const FIGURES = ['tons', 'cost', 'power'] as const;

/** A double holds 15 decimal digits, and anything after them is rounding error. */
const rounded = (figure: number): number => Number(figure.toPrecision(15));

/** Autofire 1 to 4: the list that a weapon type is in, if it is in any. */
export function bumpClass(type: string, added: AddedTypes = {}): BumpClass | 'barred' | undefined {
  return (
    (['standard', 'heavy', 'barred'] as const).find((list) => LISTS[list].includes(type)) ??
    (['standard', 'heavy'] as const).find((list) => added[list]?.includes(type))
  );
}

/** Every weapon type that can be bumped. */
export function bumpableTypes({ standard = [], heavy = [] }: AddedTypes = {}): string[] {
  return [...LISTS.standard, ...LISTS.heavy, ...standard, ...heavy];
}

/** Autofire 4: those figures that a weapon has, raised by so many per cent and not rounded. */
export function bumpedFigures(weapon: Figures, percent: number): Figures {
  const raised = FIGURES.flatMap((name) => {
    const figure = weapon[name];
    return figure === undefined ? [] : [[name, rounded(figure * (1 + percent / 100))]];
  });
  return Object.fromEntries(raised);
}

/** A weapon's Tons, Cost and Power with autofire. A type that cannot have it gives nothing. */
export function priceBump(
  weapon: Figures & { readonly type: string },
  added?: AddedTypes,
): Figures | undefined {
  const list = bumpClass(weapon.type, added);
  return list && list !== 'barred' ? bumpedFigures(weapon, BUMP_PERCENT[list]) : undefined;
}

/** Autofire 5: the first total that a change of weapons raises to more than the capacity. */
export function overload(
  capacity: Capacity,
  before: readonly Figures[],
  after: readonly Figures[],
): Overload | undefined {
  for (const figure of ['tons', 'power'] as const) {
    const totalOf = (weapons: readonly Figures[]): number =>
      weapons.reduce((sum, weapon) => rounded(sum + (weapon[figure] ?? 0)), 0);
    const [total, limit = Infinity] = [totalOf(after), capacity[figure]];
    if (total > limit && total > totalOf(before)) return { figure, total, limit };
  }
  return undefined;
}
