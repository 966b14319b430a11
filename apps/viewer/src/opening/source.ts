import { createBattle } from 'enfilade/engine';
import type { Flaw } from 'enfilade/event-log';
import {
  playOrders,
  readScenario,
  ScenarioError,
  showMistake,
  skipInWords,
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
  /** Lesser things: the orders that were skipped. */
  readonly notes?: readonly string[];
}

/** Plays a scenario, as `enfilade run` does. A refused order ends it, and what came before is kept. */
export function playScenario({ file, source }: FileContent, readFile: ReadFile): Source {
  const { title, dice, ask, setup, orders, ...scenario } = readScenario(source, {
    file,
    rules,
    readFile,
  });
  const battle = createBattle({ ...setup, title, rules: scenario.rules, ask, ...dice });
  const [warnings, notes]: [string[], string[]] = [[], []];
  for (const played of playOrders(battle, orders)) {
    const { number, order, locate } = played.order;
    if (played.status === 'miswritten') throw new ScenarioError(played.mistakes);
    if (played.status === 'skipped') notes.push(skipInWords(played.order, played.message));
    if (played.status === 'needs-choice') {
      const message = `Order ${number} (${order}) waits for side ${played.side} to choose ${played.choice.label}. Give the answer in its "choices".`;
      warnings.push(showMistake({ ...locate(), message }));
    }
    if (played.status === 'refused' || played.status === 'fault') {
      const what = played.status === 'refused' ? `is refused by ${played.rule}` : 'met a fault';
      warnings.push(
        showMistake({
          ...locate(),
          message: `Order ${number} (${order}) ${what}: ${played.message}`,
        }),
      );
    }
  }
  return { file, log: battle.save(), warnings, notes };
}
