import { Log } from 'enfilade/event-log';
import { Battle } from '../battle/battle.ts';
import { assertPlayable, setupOf } from '../battle/playable.ts';
import { openReplay, type LogSource, type Replay } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { Difference } from './differences.ts';
import { rerun } from './rerun.ts';
import { stretchesOf } from './stretches.ts';

/** What `verify` finds. */
export type Verdict =
  | { readonly status: 'verified'; readonly commands: number; readonly events: number }
  | ({ readonly status: 'differs' } & Difference);

/**
 * Runs the rules again over a log's commands, and names the first difference. If `rules` has several
 * versions of a module, each stretch of the log is checked by the one that played it.
 */
export function verify(source: LogSource, { rules }: { rules: readonly AnyRule[] }): Verdict {
  const whole = openReplay(source, { rules });
  const { log } = whole;
  assertPlayable(log, whole.periods);
  const stretches = stretchesOf(whole, rules);
  for (const { from, to, rules: played } of stretches) {
    const isWhole = stretches.length === 1 && played.length === rules.length;
    const original = isWhole ? whole : openReplay(log.upTo(to), { rules: played });
    const difference = differenceFrom(from, original, played);
    if (difference) return { status: 'differs', ...difference };
  }
  return { status: 'verified', commands: log.length, events: whole.lastEvent() };
}

/** The first difference from this entry on. What comes before it is taken as it was logged. */
function differenceFrom(
  from: number,
  original: Replay,
  rules: readonly AnyRule[],
): Difference | undefined {
  const { log, periods, fold } = original;
  assertPlayable(log, periods);
  const before = from
    ? log.upTo(from - 1)
    : Log.start({ ...log.header, ...periods.first.termsToday, setup: setupOf(log, periods) });
  const battle = new Battle(before, rules, undefined, fold);
  for (let n = before.length + 1; n <= log.length; n++) {
    const difference = rerun(battle, original.entry(n), periods.at(n));
    if (difference) return difference;
  }
  return undefined;
}
