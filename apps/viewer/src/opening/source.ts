import { startBattle } from '#internal/scenario';
import type { Flaw } from 'enfilade/event-log';
import {
  playOrders,
  readScenario,
  ScenarioError,
  tellUnplayed,
  type FileContent,
  type ReadFile,
} from 'enfilade/scenario';
import { rules } from '../at-hand.ts';

/** A log to show, wherever it came from. It is plain data, so that the browser can keep it. */
export interface Source {
  readonly file: string;
  readonly log: string | Uint8Array;
  /** What was wrong with the rest of the file, if `log` is only its whole part. */
  readonly flaw?: Flaw | undefined;
  /** What the reader should know: that an order was refused, say. */
  readonly warnings?: readonly string[];
  /** Minor notices: the orders that were skipped. */
  readonly notes?: readonly string[];
  /** For a scenario: when it was played, and whether it names a seed. */
  readonly played?: number;
  readonly seeded?: boolean;
  /** For a dropped scenario: its text and its ship files', by which it is known again. */
  readonly scenario?: string;
}

/** Plays a scenario, as `enfilade run` does. A refused order ends it, and what came before is kept. */
export function playScenario({ file, source }: FileContent, readFile?: ReadFile): Source {
  const scenario = readScenario(source, { file, rules, readFile });
  const battle = startBattle(scenario);
  const played = [...playOrders(battle, scenario.orders)];
  const last = played.at(-1);
  if (last?.status === 'miswritten') throw new ScenarioError(last.mistakes);
  const seeded = scenario.dice.seed !== undefined;
  return { file, log: battle.save(), seeded, played: Date.now(), ...tellUnplayed(played, file) };
}
