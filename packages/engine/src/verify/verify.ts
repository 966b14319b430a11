import { Log } from 'enfilade/event-log';
import { Battle } from '../battle/battle.ts';
import { setupOf } from '../battle/migration.ts';
import { assertPlayable } from '../battle/playable.ts';
import { openReplay, type LogSource } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { Difference } from './differences.ts';
import { rerun } from './rerun.ts';

/** What `verify` finds. */
export type Verdict =
  | { readonly status: 'verified'; readonly commands: number; readonly events: number }
  | ({ readonly status: 'differs' } & Difference);

/** Runs the rules again over a log's commands, and names the first difference. */
export function verify(source: LogSource, { rules }: { rules: readonly AnyRule[] }): Verdict {
  const original = openReplay(source, { rules });
  const { log, periods, fold } = original;
  assertPlayable(log, periods);
  const { first } = periods;
  const header = { ...log.header, ...first.termsToday, setup: setupOf(log, first) };
  const battle = new Battle(Log.start(header), rules, undefined, fold);
  for (let n = 1; n <= log.length; n++) {
    const difference = rerun(battle, original.entry(n), periods.at(n));
    if (difference) return { status: 'differs', ...difference };
  }
  return { status: 'verified', commands: log.length, events: original.lastEvent() };
}
