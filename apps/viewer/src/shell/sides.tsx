import { createContext, use, type ReactNode } from 'preact/compat';

/** How a side is told apart: by its colour, the outline of its ships, and the dashes of its lines. */
export interface SideStyle {
  readonly ink: string;
  readonly outline: string;
  readonly dashes: string;
}

const COLOURS = [
  'blue',
  'red',
  'green',
  'gold',
  'purple',
  'teal',
  'pink',
  'orange',
  'lime',
  'grey',
];
const OUTLINES = [
  'M0-12 9 10 0 5-9 10Z',
  'M0-13 3.5-8 2 1 6 2 7-2 10 0 10 11 6 11 5 7-5 7-6 11-10 11-10 0-7-2-6 2-2 1-3.5-8Z',
  'M0-12 8-3 5 11-5 11-8-3Z',
  'M0-12 3 2 11 5 11 10-11 10-11 5-3 2Z',
  'M0-12 9 2 0 11-9 2Z',
  'M-3-12 3-12 3-2 9-2 9 10-9 10-9-2-3-2Z',
  'M0-12 4-4 10-7 8 10 0 6-8 10-10-7-4-4Z',
  'M0-12 7-8 7-3 2 0 6 11-6 11-2 0-7-3-7-8Z',
];
const DASHES = ['none', '7 4', '2 4', '10 3 2 3', '14 5', '4 8'];

/** A side that is named after a colour gets it, and the others take those that are left. */
export function sideStylesFor(sides: readonly string[]): Map<string, SideStyle> {
  const names = sides.map((side) => side.toLowerCase());
  const spare = COLOURS.filter((colour) => !names.includes(colour));
  return new Map(
    sides.map((side, at) => {
      const name = side.toLowerCase();
      const colour = COLOURS.includes(name)
        ? name
        : (spare.shift() ?? COLOURS[at % COLOURS.length]);
      // With many sides, outlines and dashes repeat. Their lists differ in length, so pairs seldom do.
      const outline = OUTLINES[at % OUTLINES.length] ?? '';
      const dashes = DASHES[(at + Math.floor(at / DASHES.length)) % DASHES.length] ?? 'none';
      return [side, { ink: `ink-${colour}`, outline, dashes }];
    }),
  );
}

export const SideStyles = createContext<ReadonlyMap<string, SideStyle>>(new Map());

const UNKNOWN: SideStyle = { ink: 'ink-grey', outline: 'M0-12 9 10-9 10Z', dashes: 'none' };

export function useSideStyles(): (side: string) => SideStyle {
  const sideStyles = use(SideStyles);
  return (side) => sideStyles.get(side) ?? UNKNOWN;
}

/** A side's ship, small enough to stand in a line of text. */
export function SideMark({ side }: { readonly side: string }): ReactNode {
  const { ink, outline } = useSideStyles()(side);
  return (
    <svg className={`side-mark ${ink}`} viewBox="-13 -13 26 26" aria-hidden>
      <path d={outline} />
    </svg>
  );
}
