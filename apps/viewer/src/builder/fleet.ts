import { PlaceAt, PointOfPlace } from 'enfilade/combat';
import type { Data, Snapshot } from 'enfilade/engine';
import { boardOf, pitchOf } from '../map/board.ts';
import { examples } from '../opening/examples.ts';
import type { Chosen } from './chosen.ts';
import { asTyped, build } from './scenario.ts';
import { blankDraft, type BattleDraft } from './draft.ts';

export const shipLabel = ({ name, id }: Data): string => `${name ?? id ?? 'A ship with no id'}`;

/** The examples that are played under a ruleset. */
export const examplesUnder = (ruleset: string): ReturnType<typeof examples> =>
  examples().filter(({ rules }) => rules.includes(ruleset));

/** A battle under the chosen rules, for a draft that has none yet: only a battle can be asked a query. */
export function sampleState(ruleset: string, chosen: Chosen): Snapshot | undefined {
  const ships = examplesUnder(ruleset)[0]?.ships ?? [];
  return build({ ...blankDraft(ruleset), ships }, chosen).state;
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
  const state = build(draft, chosen).state ?? sampleState(draft.ruleset, chosen);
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

/** The draft's ships and some more, each with an id, a side and a place of its own. */
export function withShips(draft: BattleDraft, chosen: Chosen, more: readonly Data[]): Data[] {
  const placeFor = placer(draft, chosen);
  const ships = [...draft.ships];
  for (const ship of more) {
    const id = freeId(`${ship.id ?? 'ship'}`, ships);
    const side = ship.side ?? (ships.some((other) => other.side === 'blue') ? 'red' : 'blue');
    ships.push({ ...asTyped(ship, chosen), id, side, ...placeFor(ship, ships) });
  }
  return ships;
}
