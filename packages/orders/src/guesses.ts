import { enemiesOf, Vessels, type Blank } from 'enfilade/combat';
import type { ValueKind, View } from 'enfilade/engine';

type Kind<Name> = Extract<ValueKind, { readonly kind: Name }>;

/** A field with no more whole numbers than this has each of them listed. */
const FEW_NUMBERS = 16;
/** One with no more than this has each of them tried, before its order is given up. */
const MANY_NUMBERS = 400;

/** The values that a schema alone suggests for a field. */
export interface Guesses {
  readonly values: readonly unknown[];
  /** Whether they are mere examples out of many, which do only where the field must be filled. */
  readonly examples?: boolean;
}

function numbers({ whole, least, most }: Kind<'number'>, thorough: boolean): Guesses {
  const [low, high] = [least ?? -Infinity, most ?? Infinity];
  const count = high - low + 1;
  if (whole && count <= (thorough ? MANY_NUMBERS : FEW_NUMBERS)) {
    return { values: Array.from({ length: count }, (_, at) => low + at) };
  }
  const middle = (low + high) / 2;
  if (count <= MANY_NUMBERS) return { values: [low, whole ? Math.round(middle) : middle, high] };
  return { values: [1, 0].map((each) => Math.min(high, Math.max(low, each))), examples: true };
}

/** For the order's own ship, the sender's. For any other, the enemies come first. */
export function shipsFor({ ship, side }: Blank, view: View): string[] {
  const fleet = view.read(Vessels);
  const own = fleet.filter((each) => side === undefined || each.side === side);
  const likely = ship ? enemiesOf(view, ship) : own;
  return [...new Set([...likely, ...fleet].map(({ id }) => id))];
}

function texts({ refers, examples }: Kind<'text'>, blank: Blank, view: View): Guesses {
  const fleet = view.read(Vessels);
  if (refers === 'ship') return { values: shipsFor(blank, view) };
  if (refers === 'weapon') return { values: blank.ship?.weapons.map(({ id }) => id) ?? [] };
  if (refers === 'side' || blank.field === 'side') {
    return { values: fleet.map(({ side }) => side), examples: blank.side !== undefined };
  }
  if (examples) return { values: examples };
  return { values: [`${blank.order}-${fleet.length + 1}`], examples: true };
}

/** What a schema suggests for a single value. */
export function guessesFor(kind: ValueKind, blank: Blank, view: View, thorough: boolean): Guesses {
  switch (kind.kind) {
    case 'flag':
      return { values: [false, true] };
    case 'choice':
      return { values: kind.options };
    case 'number':
      return numbers(kind, thorough);
    case 'text':
      return texts(kind, blank, view);
    default:
      return { values: [] };
  }
}
