import type { Log, ReadonlyLog } from 'enfilade/event-log';
import { Rulebook } from '../load/rulebook.ts';
import { parseSetup } from '../load/setup.ts';
import { withOptions, type AnyRule } from '../plugin/rule.ts';
import { diceRecord, type DiceOptions } from './dice-options.ts';
import { setupOf } from './migration.ts';
import { RulePeriods } from './periods.ts';
import { insistOnRules } from './playable.ts';

/** Where to branch, and what to change from there on. */
export interface ForkOptions<Added = AnyRule> extends DiceOptions {
  /** The last entry to keep. By default, all are kept. */
  readonly at?: number | undefined;
  /** Modules to add from there on. One that is loaded already takes the options that it is given. */
  readonly rules?: readonly Added[] | undefined;
}

/** A copy of a log up to a point, amended if it is asked for other rules or dice. */
export function forkLog(
  source: ReadonlyLog,
  atHand: readonly AnyRule[],
  { at = source.length, rules: added = [], ...dice }: ForkOptions,
): Log {
  const log = source.upTo(at);
  if (!added.length && Object.values(dice).every((each) => each === undefined)) return log;
  const periods = new RulePeriods(log, atHand);
  insistOnRules(log, periods);
  const { rulebook: old, termsToday } = periods.last;

  const changed = added.map((rule) => {
    const options = old.modules.find(({ id }) => id === rule.id)?.options;
    return options ? withOptions(rule, { ...options, ...(rule.chosen as object) }) : rule;
  });
  const kept = old.modules.filter(({ id }) => !added.some((rule) => rule.id === id));
  const rulebook = new Rulebook([...changed, ...kept.map(({ rule }) => rule)]);
  if (added.length) parseSetup(rulebook, setupOf(log, periods.first));

  const amended = { rules: rulebook.records, dice: diceRecord(dice, termsToday.dice) };
  if (JSON.stringify(amended) !== JSON.stringify(termsToday)) {
    log.append(periods.amendment(amended));
  }
  return log;
}
