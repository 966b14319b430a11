import type { Log, ReadonlyLog } from 'enfilade/event-log';
import { Rulebook } from '../load/rulebook.ts';
import { parseSetup } from '../load/setup.ts';
import { withOptions, type AnyRule } from '../plugin/rule.ts';
import { diceRecord, type DiceOptions } from './dice-options.ts';
import { erasOf, insistOnPlayable } from './era.ts';

/** Where to branch, and what to change from there on. */
export interface ForkOptions<Added = AnyRule> extends DiceOptions {
  /** The last entry to keep. By default, all are kept. */
  readonly at?: number | undefined;
  /** Modules to add from there on. One that is loaded already takes the options that it is given. */
  readonly rules?: readonly Added[] | undefined;
}

/** A copy of a log up to a point, amended if the rules, their versions or the dice now differ. */
export function forkLog(
  source: ReadonlyLog,
  atHand: readonly AnyRule[],
  { at = source.length, rules: added = [], ...dice }: ForkOptions,
  standIn = false,
): Log {
  const log = source.upTo(at);
  const eras = erasOf(log, atHand);
  const missing = eras.flatMap((era) => era.missing);
  insistOnPlayable(log, missing, standIn);
  const { rulebook: old, terms } = eras.at(-1) ?? eras[0];

  const changed = added.map((rule) => {
    const options = old.modules.find(({ id }) => id === rule.id)?.options;
    return options ? withOptions(rule, { ...options, ...(rule.chosen as object) }) : rule;
  });
  const kept = old.modules.filter(({ id }) => !added.some((rule) => rule.id === id));
  const rulebook = new Rulebook([...changed, ...kept.map(({ rule }) => rule)]);
  if (added.length) parseSetup(rulebook, log.header.setup);

  const amended = { rules: rulebook.records, dice: diceRecord(dice, terms.dice) };
  if (JSON.stringify(amended) !== JSON.stringify({ rules: terms.rules, dice: terms.dice })) {
    log.append({ kind: 'amendment', n: at + 1, ...amended });
  }
  return log;
}
