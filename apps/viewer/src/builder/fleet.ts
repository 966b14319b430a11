import { kindIn } from '#internal/engine';
import { PlaceAt, PointOfPlace } from 'enfilade/combat';
import { isData, type Data, type Path } from 'enfilade/engine';
import { readShips } from 'enfilade/scenario';
import { isAlike, itemsOf } from '../forms/values.ts';
import { boardOf, pitchOf } from '../map/board.ts';
import { contentOf, readerOf } from '../opening/dropped.ts';
import { examples } from '../opening/examples.ts';
import { troubleWith } from '../opening/trouble.ts';
import type { Chosen } from './chosen.ts';
import { build } from './scenario.ts';
import { blankDraft, type BattleDraft } from './draft.ts';

export const shipLabel = ({ name, id }: Data): string => `${name ?? id ?? 'A ship with no id'}`;

/** The examples that are played under a ruleset. */
export const examplesUnder = (ruleset: string): ReturnType<typeof examples> =>
  examples().filter(({ rules }) => rules.includes(ruleset));

/** Whether most of some ships have a field, or most of their weapons if it is a weapon's. */
export function mostHave(ships: readonly Data[], path: Path): boolean {
  const within = (all: readonly unknown[], key: Path[number]): unknown[] =>
    all.flatMap((each) =>
      typeof key === 'number' ? itemsOf(each) : isData(each) && key in each ? [each[key]] : [],
    );
  const having = (steps: Path): number => steps.reduce<readonly unknown[]>(within, ships).length;
  return 2 * having(path) > having(path.slice(0, -1));
}

function freeId(wanted: string, ships: readonly Data[]): string {
  const taken = new Set(ships.map(({ id }) => `${id}`.toLowerCase()));
  let id = wanted;
  for (let n = 2; taken.has(id.toLowerCase()); n++) id = `${wanted.replace(/-\d+$/, '')}-${n}`;
  return id;
}

/** Places are tried in rows of this many, two units apart. */
const ROW = 6;

/** Gives the field that puts a ship where no other is: its own place if that is free. */
function placer(draft: BattleDraft, chosen: Chosen): (ship: Data, others: readonly Data[]) => Data {
  // Only a battle can be asked about its board, and a battle needs a ship.
  const sample = examplesUnder(draft.ruleset)[0]?.ships ?? [];
  const state =
    build(draft, chosen).state ??
    build({ ...blankDraft(draft.ruleset), ships: sample }, chosen).state;
  const board = state && boardOf(state);
  return (ship, others) => {
    if (!state || !board) return {};
    const taken = new Set(others.map((other) => JSON.stringify(other[board.field])));
    const isFree = (place: unknown): boolean =>
      place !== undefined && !taken.has(JSON.stringify(place));
    if (isFree(ship[board.field])) return {};
    const near = ship[board.field] ?? others[0]?.[board.field];
    const step = 2 * pitchOf(board);
    const [x, y] = (near === undefined ? undefined : state.get(PointOfPlace, near)) ?? [
      0,
      2 * step,
    ];
    const place = Array.from({ length: ROW * (others.length + 1) }, (_, at) =>
      state.get(PlaceAt, [x + step * ((at % ROW) + 1), y + step * Math.floor(at / ROW)]),
    ).find((each) => isFree(each?.value));
    return place ? { [board.field]: place.value } : {};
  };
}

/** A ship's form shows the fields that it is given first, so those at their defaults are dropped. */
function withoutDefaults(ship: Data, { ship: schema }: Chosen): Data {
  const { fields = {} } = kindIn(schema, 'fields') ?? {};
  return Object.fromEntries(
    Object.entries(ship).filter(([name, value]) => !isAlike(value, fields[name]?.default)),
  );
}

/** The draft's ships and some more, each with an id, a side and a place of its own. */
export function withShips(draft: BattleDraft, chosen: Chosen, more: readonly Data[]): Data[] {
  const placeFor = placer(draft, chosen);
  const ships = [...draft.ships];
  for (const ship of more) {
    const id = freeId(`${ship.id ?? 'ship'}`, ships);
    const side = ship.side ?? (ships.some((other) => other.side === 'blue') ? 'red' : 'blue');
    ships.push({ ...withoutDefaults(ship, chosen), id, side, ...placeFor(ship, ships) });
  }
  return ships;
}

/** The ships in some ship files, and what is wrong with those files that give none. */
export async function shipsIn(
  files: readonly File[],
  { loadable: rules }: Chosen,
): Promise<{ ships: Data[]; trouble: string[] }> {
  const readFile = await readerOf(files);
  const [ships, trouble]: [Data[], string[]] = [[], []];
  for (const each of files) {
    try {
      const { file, source } = await contentOf(each);
      ships.push(...readShips(source, { file, rules, readFile }));
    } catch (error) {
      trouble.push(...troubleWith(each.name, error));
    }
  }
  return { ships, trouble };
}
