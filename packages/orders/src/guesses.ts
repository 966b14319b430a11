import type { Kind } from '#internal/engine';
import { enemiesOf, Vessels, type Blank } from 'enfilade/combat';
import type { SchemaDescription, ValueKind, View } from 'enfilade/engine';
import { referentOf } from './fields.ts';

/** A field with no more whole numbers than this has each of them listed. */
const FEW_NUMBERS = 16;
/** One with no more than this has each of them tried, before its order is given up. */
const MANY_NUMBERS = 400;

/** The values that a schema alone suggests for a field. */
export interface Guesses {
  readonly values: readonly unknown[];
  /** More to try, if none of those is accepted. */
  readonly more?: readonly unknown[];
  /** Whether they are a few examples out of many, and so are used only if the field is required. */
  readonly examples?: boolean | undefined;
}

function numbers({ whole, least = -Infinity, most = Infinity }: Kind<'number'>): Guesses {
  const count = most - least + 1;
  if (count > MANY_NUMBERS) {
    const [usual, other] = [1, 0].map((each) => Math.min(most, Math.max(least, each)));
    return { values: [usual], more: [other], examples: true };
  }
  const each = Array.from({ length: count }, (_, at) => least + at);
  if (whole && count <= FEW_NUMBERS) return { values: each };
  const middle = (least + most) / 2;
  return { values: [least, whole ? Math.round(middle) : middle, most], more: each };
}

/** For the order's own ship, the sender's come first. For any other, that ship's enemies do. */
function ships({ ship, side }: Blank, view: View): string[] {
  const fleet = view.read(Vessels);
  const first = ship ? enemiesOf(view, ship) : fleet.filter((each) => each.side === side);
  return [...first, ...fleet].map(({ id }) => id);
}

function texts(kind: Kind<'text'>, blank: Blank, view: View): Guesses {
  const [refers, { examples }] = [referentOf(blank.field, kind), kind];
  const fleet = view.read(Vessels);
  if (refers === 'ship') return { values: ships(blank, view) };
  if (refers === 'weapon') return { values: blank.ship?.weapons.map(({ id }) => id) ?? [] };
  if (refers === 'side' || blank.field === 'side') {
    return { values: fleet.map(({ side }) => side), examples: blank.side !== undefined };
  }
  if (examples) return { values: examples };
  const names = Array.from(
    { length: FEW_NUMBERS },
    (_, at) => `${blank.order}-${fleet.length + 1 + at}`,
  );
  return { values: names.slice(0, 1), more: names.slice(1), examples: true };
}

/** The first value of each place, and in reserve the other combinations, up to a limit. */
function tuples(places: readonly Guesses[]): Guesses {
  let all: unknown[][] = [[]];
  for (const { values, more = [] } of places) {
    const each = [...new Set([...values, ...more])];
    all = all.flatMap((begun) => each.map((value) => [...begun, value])).slice(0, MANY_NUMBERS);
  }
  return { values: all.slice(0, 1), more: all.slice(1), examples: true };
}

/** What a schema suggests for a list. Unless it is a tuple: all its items, and each shortest run. */
export function guessLists(
  { first, items, least = 0, most = Infinity }: Kind<'list'>,
  guess: (schema: SchemaDescription) => Guesses,
): Guesses {
  if (first.length) return tuples(first.map(guess));
  const { values, examples } = guess(items);
  const length = Math.max(1, least);
  const runs = values.map((_, from) =>
    Array.from({ length }, (_, at) => values[(from + at) % values.length]),
  );
  const named = !examples && values.every((each) => typeof each !== 'object');
  const all = named && values.length > length ? [values.slice(0, most)] : [];
  return { values: [...all, ...runs], more: least ? [] : [[]], examples };
}

/** What a schema suggests for a value that has no parts. */
export function guessValues(kind: ValueKind, blank: Blank, view: View): Guesses {
  switch (kind.kind) {
    case 'flag':
      return { values: [false, true] };
    case 'choice':
      return { values: kind.options };
    case 'number':
      return numbers(kind);
    case 'text':
      return texts(kind, blank, view);
    default:
      return { values: [] };
  }
}
