import { headAfter, LogError, type Entry } from 'enfilade/event-log';
import type { AnyRule } from '../plugin/rule.ts';
import { Live } from './live.ts';
import { assertRulesAtHand } from './playable.ts';
import { logFrom, type LogSource } from './replay.ts';

/** A battle, or a side's view, that is played elsewhere and followed here line by line. */
export class Follower<Rules = AnyRule> extends Live<Rules> {
  constructor(source: LogSource, rules: readonly AnyRule[], player?: string) {
    const log = logFrom(source);
    super(log.upTo(log.length), rules, undefined, { side: log.header.view, player });
  }

  /** Takes in the log's next whole lines. Throws a `LogError` unless they chain on. */
  protected follow(text: string): void {
    headAfter(text, this.log.head);
    this.together(() => {
      for (const line of text.split('\n').slice(0, -1)) {
        const { hash, ...entry } = JSON.parse(line);
        this.record(entry as Entry);
      }
    });
  }
}

/**
 * Opens a side's saved view, with no battle behind it. It rehearses, previews and simulates just as
 * `battle.side(…)` does, or with a `player` as `battle.player(…)` does, and sends nothing.
 */
export function openView<Rules extends AnyRule>(
  source: LogSource,
  { rules, player }: { readonly rules: readonly Rules[]; readonly player?: string | undefined },
): Live<Rules> {
  const log = logFrom(source);
  if (log.header.view === undefined) {
    throw new LogError("This is the referee's full log. Export one side's view, and open that.");
  }
  const view = new Follower<Rules>(log, rules, player);
  assertRulesAtHand(log, view.periods);
  return view;
}
