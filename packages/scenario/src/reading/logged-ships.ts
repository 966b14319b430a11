import { everyVessel, survivorsOf } from 'enfilade/combat';
import {
  isData,
  isLogError,
  openReplay,
  SPECTATOR,
  type AnyRule,
  type Missing,
} from 'enfilade/engine';
import { salvageLog } from 'enfilade/event-log';
import type { ReadState } from './read-state.ts';
import { listAt, mappingAt, scalarAt, type Mapping, type Node } from './text/nodes.ts';
import type { FileContent } from './text/parse.ts';
import type { Spot } from './text/source.ts';

/** The ships that a battle left. */
export interface LoggedShips {
  readonly ships: readonly Mapping[];
  /** The sides whose fate the log knows, with or without survivors. */
  readonly sides: readonly string[];
  /** The side whose view the log is. Others' ships lack their secrets there, and are left out. */
  readonly view: string | undefined;
}

/** Data as if it had been typed at one spot. */
function nodeAt(spot: Spot, value: unknown): Node {
  if (isData(value)) return fieldsAt(spot, value);
  if (!Array.isArray(value)) return scalarAt(spot, String(value), typeof value !== 'string');
  const items = value.map((item) => nodeAt(spot, item));
  return listAt(spot, items);
}

function fieldsAt(spot: Spot, fields: object): Mapping {
  const entries = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : { key: scalarAt(spot, name), value: nodeAt(spot, value) },
  );
  return mappingAt(spot, entries);
}

function lacking(file: string, { id, version, loaded }: Missing): string {
  const atHand = loaded === undefined ? 'which is not loaded' : `and version ${loaded} is loaded`;
  return `${file} was played with the rule ${id} ${version}, ${atHand}. Its ships would lose fields and damage. Load that plugin, as "--plugin NAME" does.`;
}

/**
 * The survivors at a log's end, or else why they cannot be told. A log has no line for a ship as it
 * stands, so a mistake in one points at the `from` that names the log.
 */
export function loggedShips(
  readState: ReadState,
  { file, source }: FileContent,
  rules: readonly AnyRule[],
  from: Spot,
): LoggedShips | string {
  readState.spend('logBytes', source.length, from);
  try {
    const { log, flaw } = salvageLog(source);
    if (flaw) {
      return `${file}:${flaw.line}: ${flaw.message} To keep what is whole, run: enfilade fork LOG --at ${log.length} --log NEW`;
    }
    const { view } = log.header;
    if (view === SPECTATOR) {
      return `${file} is a spectator's view, which knows no ship in full. Use the referee's log, or the side's own view.`;
    }
    const replay = openReplay(log, { rules });
    const [missing] = replay.missing;
    if (missing) return lacking(file, missing);
    const { state } = replay;
    const everySide = [replay.at(0), state].flatMap(everyVessel).map(({ side }) => side);
    return {
      ships: survivorsOf(state, view).map((ship) => fieldsAt(from, ship)),
      sides: view === undefined ? [...new Set(everySide)] : [view],
      view,
    };
  } catch (error) {
    if (!isLogError(error)) throw error;
    return `${error.line === undefined ? file : `${file}:${error.line}`}: ${error.message}`;
  }
}
