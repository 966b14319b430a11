import { LogError, type ReadonlyLog } from 'enfilade/event-log';
import { Live } from '../battle/live.ts';
import { insistOnRules } from '../battle/playable.ts';
import { logFrom, type LogSource } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';

class OpenedView<Rules> extends Live<Rules> {
  constructor(log: ReadonlyLog, rules: readonly AnyRule[]) {
    super(log.upTo(log.length), rules, undefined, log.header.view);
    insistOnRules(log, this.periods);
  }
}

/**
 * Opens a side's saved view, with no battle behind it. It rehearses, previews and simulates just as
 * `battle.side(…)` does, and sends nothing.
 */
export function openView<Rules extends AnyRule>(
  source: LogSource,
  { rules }: { readonly rules: readonly Rules[] },
): Live<Rules> {
  const log = logFrom(source);
  if (log.header.view !== undefined) return new OpenedView(log, rules);
  throw new LogError("This is the referee's full log. Export one side's view, and open that.");
}
