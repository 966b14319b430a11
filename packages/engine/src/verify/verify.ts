import { Log } from 'enfilade/event-log';
import { setupOf } from '../battle/migration.ts';
import { insistOnPlayable } from '../battle/playable.ts';
import { logFrom, Replay, type LogSource } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { Difference } from './differences.ts';
import { Rerun } from './rerun.ts';

/** What `verify` finds. */
export type Verdict =
  | { readonly status: 'verified'; readonly commands: number; readonly events: number }
  | ({ readonly status: 'differs' } & Difference);

/** The log under test, which lends its rules and its setup to the rerun. */
class Original extends Replay {
  verify(rules: readonly AnyRule[]): Verdict {
    const { log, periods, fold } = this;
    insistOnPlayable(log, periods);
    const { first } = periods;
    const header = { ...log.header, ...first.termsToday, setup: setupOf(log, first) };
    const rerun = new Rerun(Log.start(header), rules, { fold });
    for (let n = 1; n <= log.length; n++) {
      const difference = rerun.again(this.entry(n), periods.at(n));
      if (difference) return { status: 'differs', ...difference };
    }
    return { status: 'verified', commands: log.length, events: this.lastEvent() };
  }
}

/** Runs the rules again over a log's commands, and names the first difference. */
export function verify(source: LogSource, { rules }: { rules: readonly AnyRule[] }): Verdict {
  return new Original(logFrom(source), rules).verify(rules);
}
