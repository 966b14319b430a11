import {
  isFighting,
  isShip,
  listed,
  SIZE_CLASS,
  SizeClass,
  UntilForm,
  VesselArrived,
  VesselRevealed,
  Vessels,
  wakeOn,
  watches,
  type Vessel,
  type Watch,
} from 'enfilade/combat';
import { byId, defineFields, defineState, listOf, mention } from 'enfilade/engine';
import { optional, whole, type Hook, type View } from 'enfilade/engine';
import * as z from 'zod/mini';
import { ImpulseEnded, UnitMoved } from './events.ts';
import { hexes } from './fire.ts';
import { hexRange, type Hex } from './hex.ts';
import { IMPULSES_IN_TURN, impulseVessel } from './state.ts';
import { tableOf } from './tokens.ts';

const [FARTHEST, MOST_RANGES] = [999, 20];

/** The usual stops are at least this far apart, since two ships may close by 2 hexes in an impulse. */
const HEXES_APART = 3;

/** A field of `until` that is a range in hexes, or several. */
export const untilRanges = z.union(
  [whole(0, FARTHEST), listOf(whole(0, FARTHEST), 1, MOST_RANGES)],
  {
    error: `Give a whole number of hexes from 0 to ${FARTHEST}, or a list of up to ${MOST_RANGES}.`,
  },
);

type Ranges = number | readonly number[];

/** The field `range` of `until` (crews 8). */
export const RangeUntil = defineFields(UntilForm, {
  range: optional(untilRanges, 'An enemy ship or shuttle comes within this many hexes.'),
});

/** The units that have come into sight since this impulse began, or have been moved `from` a hex. */
export const Stirred = defineState<{ id: string; from?: Hex }[]>('stirred', {
  initial: () => [],
  reducers: (on) => [
    on.peek(UnitMoved, (units, { ship: id, from }) => units.push({ id, from: from.at })),
    on.peek(VesselArrived, (units, { vessel: { id }, launched }) => launched && units.push({ id })),
    on(VesselRevealed, (units, { vessel: { id } }) => units.push({ id })),
    on.peek(ImpulseEnded, (units) => void (units.length && units.splice(0))),
  ],
});

function rangeAsBegun(view: View, ship: string, other: string): number {
  const stirred = view.read(Stirred);
  if (stirred.some(({ id, from }) => id === other && !from)) return Infinity;
  const moved = stirred.filter(({ from }) => from);
  const hexOf = (id: string): Hex => byId(moved, id)?.from ?? impulseVessel(view, id).at;
  return hexRange(hexOf(ship), hexOf(other));
}

/** For `wakeOn`: a sentence for each of these ranges that `other` is within, the nearest first. */
export function withinRanges(
  view: View,
  ranges: Ranges,
  {
    ship,
    other,
    asBegun,
  }: { readonly ship: string; readonly other: string } & Omit<Watch, 'ships'>,
): string[] {
  const range = asBegun
    ? rangeAsBegun(view, ship, other)
    : hexRange(impulseVessel(view, ship).at, impulseVessel(view, other).at);
  return [ranges]
    .flat()
    .filter((most) => range <= most)
    .sort((one, another) => one - another)
    .map((most) => `${mention(other)} is within ${hexes(most)} of ${mention(ship)}`);
}

/** Ranges in words: `8 or 2 hexes`. */
export function rangesInWords(ranges: Ranges): string {
  const all = listed([ranges].flat().map(String), 'or');
  return `${all} ${all === '1' ? 'hex' : 'hexes'}`;
}

/** The ships and shuttles of other sides that the side of these ships can see. */
const enemiesSeen = (view: View, ships: readonly Vessel[]): Vessel[] =>
  view
    .read(Vessels)
    .filter((unit) => unit.side !== ships[0]?.side && isFighting(unit) && !unit.hidden)
    .filter((unit) => isShip(view, unit) || view.get(SizeClass, unit) === SIZE_CLASS.shuttle);

/** Where each mode comes into reach. For a beam, where half its rolls do damage, and where it does half its best. */
function stopsOf(view: View, type: string): number[] {
  const table = tableOf(view, type);
  if (table.kind === 'hit-or-miss') return table.modes.map(({ range }) => range[1]);
  if (table.kind !== 'beam') return [];
  const column = (band: number): number[] => table.damage.map((row) => row[band] ?? 0);
  const total = (band: number): number => column(band).reduce((sum, each) => sum + each, 0);
  const hitsOften = (band: number): boolean =>
    column(band).filter(Boolean).length * 2 >= table.damage.length;
  return [
    table.bands.findLast((_, band) => hitsOften(band)) ?? [],
    table.bands.findLast((_, band) => total(band) * 2 >= total(0)) ?? [],
  ].flat();
}

/** The ranges that matter to these ships' weapons and to their enemies', and the next hex. */
function usualStops(ships: readonly Vessel[], view: View): number[] {
  const weapons = [...ships, ...enemiesSeen(view, ships)].flatMap((unit) => unit.weapons);
  const types = new Set(weapons.flatMap(({ type, destroyed }) => (destroyed ? [] : type)));
  const ranges = [1, ...[...types].flatMap((type) => stopsOf(view, type))];
  const stops: number[] = [];
  for (const range of ranges.sort((one, another) => another - one)) {
    if (range <= (stops.at(-1) ?? FARTHEST) - HEXES_APART) stops.push(range);
  }
  return stops.slice(-MOST_RANGES);
}

/** Crews 8: `until: { range }`, and a usual `ready` that may stand for the whole turn. */
export const until: readonly Hook[] = [
  ...watches.rules(IMPULSES_IN_TURN),
  ...wakeOn(RangeUntil, {
    holds: ({ range }, { ships, asBegun }, view) =>
      range === undefined
        ? []
        : enemiesSeen(view, ships).flatMap(({ id: other }) =>
            ships.flatMap(({ id: ship }) => withinRanges(view, range, { ship, other, asBegun })),
          ),
    awaits: ({ range }) =>
      range === undefined ? undefined : `an enemy closes to ${rangesInWords(range)}`,
    usual: (ships, view) => ({ range: usualStops(ships, view) }),
  }),
];
