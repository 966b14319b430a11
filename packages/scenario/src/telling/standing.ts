import { hasFleet } from '#internal/combat';
import {
  BattleOutcome,
  Clock,
  Conditions,
  counted,
  factsOf,
  listed,
  borrowerOf,
  mustWait,
  nameOf,
  playerOf,
  Readiness,
  reportOf,
  Sheet,
  SheetPanels,
  sidesIn,
  Surroundings,
  vesselsShown,
  type Boxes,
  type Ending,
  type Panel,
  type Report,
  type Time,
  type Vessel,
} from 'enfilade/combat';
import { UnitNames, type Snapshot } from 'enfilade/engine';

/** The ships, one a row. Every row has a cell for each column. */
export interface ShipTable {
  readonly columns: readonly string[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly destroyed: boolean }[];
}

/** A vessel's boxes. */
export interface ShipSheet {
  readonly ship: string;
  /** What to show for the ship, if not its id. */
  readonly shown?: string;
  readonly rows: readonly Boxes[];
  /** Whether it has lost any. */
  readonly damaged: boolean;
}

/** What modules have to show of one vessel, such as its course. */
export interface ShipPanel extends Panel {
  readonly ship: string;
  /** What the ship is shown as. */
  readonly shown: string;
}

/** Where a battle stands. */
export interface Standing {
  /** Absent where the ruleset is not loaded. */
  readonly clock?: Time;
  /** Absent while the battle goes on. */
  readonly outcome?: Ending;
  readonly table: ShipTable;
  readonly sheets: readonly ShipSheet[];
  readonly panels: readonly ShipPanel[];
  /** What is in play besides the vessels, a line for each thing. */
  readonly surroundings: readonly string[];
  /** The vessels that may still act, and how. */
  readonly mayAct: readonly { readonly ship: string; readonly may: readonly string[] }[];
}

const MOST_WEAPONS_NAMED = 2;

function conditionOf({ get }: Snapshot, vessel: Vessel): string {
  if (vessel.destroyed) return 'destroyed';
  const lost = vessel.weapons.filter(({ destroyed }) => destroyed).map(({ id }) => id);
  const which = lost.length > MOST_WEAPONS_NAMED ? counted(lost.length, 'weapon') : listed(lost);
  return [...get(Conditions, vessel), ...(lost.length ? [`${which} lost`] : [])].join(', ');
}

function tableOf(state: Snapshot, vessels: readonly Vessel[]): ShipTable {
  const hasPlayers = vessels.some(playerOf);
  const ships = vessels.map((vessel) => {
    const facts = [
      { label: 'Ship', text: nameOf(state, vessel.id) },
      { label: 'Side', text: vessel.side },
      ...(hasPlayers ? [{ label: 'Player', text: playerOf(vessel) ?? '' }] : []),
      ...factsOf(state, vessel),
    ];
    return { vessel, facts, condition: conditionOf(state, vessel) };
  });
  const labels = [...new Set(ships.flatMap(({ facts }) => facts.map(({ label }) => label)))];
  const anyCondition = ships.some(({ condition }) => condition);
  return {
    columns: anyCondition ? [...labels, 'State'] : labels,
    rows: ships.map(({ vessel, facts, condition }) => {
      const cells = labels.map((label) => facts.find((fact) => fact.label === label)?.text ?? '');
      return { cells: anyCondition ? [...cells, condition] : cells, destroyed: vessel.destroyed };
    }),
  };
}

/** The clock, the table of ships, their sheets and who may act, at one point of a battle. */
export function standingOf(state: Snapshot): Standing {
  const vessels = hasFleet(state) ? vesselsShown(state) : [];
  const clock = state.get(Clock, undefined);
  const names = state.get(UnitNames, undefined);
  const sheets = vessels.map((vessel) => {
    const rows = state.get(Sheet, vessel);
    const shown = names?.get(vessel.id);
    const damaged = rows.some(({ left, of }) => left < of);
    return { ship: vessel.id, ...(shown && { shown }), rows, damaged };
  });
  const panels = vessels.flatMap((vessel) => {
    const whose = { ship: vessel.id, shown: nameOf(state, vessel.id) };
    return state.get(SheetPanels, vessel).map((panel) => ({ ...whose, ...panel }));
  });
  const outcome = state.get(BattleOutcome, undefined);
  const isFree = (vessel: Vessel): boolean =>
    [playerOf(vessel) ?? vessel.side, borrowerOf(state, vessel)].some(
      (name) => name !== undefined && !mustWait(state, name),
    );
  const free = outcome ? [] : vessels.filter(isFree);
  const mayAct = free.map((vessel) => ({ ship: vessel.id, may: state.get(Readiness, vessel) }));
  return {
    ...(clock && { clock }),
    ...(outcome && { outcome }),
    table: tableOf(state, vessels),
    sheets: sheets.filter(({ rows }) => rows.length),
    panels: panels.filter(({ lines }) => lines.length),
    surroundings: state.get(Surroundings, undefined),
    mayAct: mayAct.filter(({ may }) => may.length),
  };
}

/** The report at one point of a battle. It has no ships where the ruleset is not loaded. */
export function reportAt(state: Snapshot): Report {
  return hasFleet(state) ? reportOf(state) : { ships: {} };
}

/** The sides that have vessels, present or still to arrive, in the order first listed. */
export function sidesOf(state: Snapshot): string[] {
  return hasFleet(state) ? sidesIn(state) : [];
}
