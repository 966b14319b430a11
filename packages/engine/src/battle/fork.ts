import type { Log, ReadonlyLog } from 'enfilade/event-log';
import { SetupError } from '../load/problems.ts';
import { Rulebook } from '../load/rulebook.ts';
import { insistOnOptions, parseSetup } from '../load/setup.ts';
import { OptionProblems } from '../plugin/built-in.ts';
import { withOptions, type AnyRule } from '../plugin/rule.ts';
import { openCommandAt } from '../questions/open-command.ts';
import { withOptionSecrets } from '../units/option-secrets.ts';
import { RulePeriods } from './periods.ts';
import { assertRulesAtHand, setupOf } from './playable.ts';
import { Replay } from './replay.ts';
import { termsOf, type TermsOptions } from './terms.ts';

/** Where to branch, and what to change from there on. */
export interface ForkOptions<Added = AnyRule> extends TermsOptions {
  /** The last entry to keep. By default, all are kept. */
  readonly at?: number | undefined;
  /** Modules to add from there on. One that is loaded already takes the options that it is given. */
  readonly rules?: readonly Added[] | undefined;
}

/** Throws if a plugin that joins would take the name of an event that the log already holds. */
function insistOnLoggedNames(log: ReadonlyLog, old: Rulebook, rulebook: Rulebook): void {
  for (const event of old.events.values()) {
    const { id } = event;
    const rival = rulebook.taken.idOf(event) !== id && rulebook.ownerOf(event);
    for (let n = 1; rival && n <= log.length; n++) {
      const entry = log.entry(n, false);
      if (entry.kind !== 'command' || !entry.events.some(({ type }) => type === id)) continue;
      const message = `${rival.id} defines the event "${id}", and command ${n} has a built-in one of that name. Fork before it, or start a battle with ${rival.id}.`;
      throw new SetupError([{ path: ['rules', rival.index], message }]);
    }
  }
}

/** A copy of a log up to a point, amended if it is asked for other rules or dice. */
export function forkLog(
  source: ReadonlyLog,
  atHand: readonly AnyRule[],
  { at = source.length, rules: added = [], ...terms }: ForkOptions,
): Log {
  const log = source.upTo(at);
  if (!added.length && Object.values(terms).every((each) => each === undefined)) return log;
  const periods = new RulePeriods(log, atHand);
  assertRulesAtHand(log, periods);
  const { rulebook: old, termsToday } = periods.last;

  const changed = added.map((rule) => {
    const options = old.modules.find(({ id }) => id === rule.id)?.options;
    return options ? withOptions(rule, { ...options, ...(rule.chosen as object) }) : rule;
  });
  const kept = old.modules.filter(({ id }) => !added.some((rule) => rule.id === id));
  const rulebook = new Rulebook([...changed, ...kept.map(({ rule }) => rule)]);
  if (added.length) {
    parseSetup(rulebook, setupOf(log, periods));
    insistOnLoggedNames(log, old, rulebook);
  }

  const amended = termsOf(rulebook, terms, termsToday);
  if (JSON.stringify(amended) !== JSON.stringify({ ...termsToday, rules: old.records })) {
    const { state } = new Replay(log, atHand);
    // A command that waits began under the old terms.
    if (openCommandAt(log, at)) log.append({ kind: 'cancel', n: at + 1 });
    log.append(periods.amendment(withOptionSecrets(amended, rulebook, state)));
  }
  // A view may not show all that the options name.
  if (
    added.length &&
    rulebook.hooks('answer', OptionProblems.id).length &&
    log.header.view === undefined
  ) {
    const joining = added.map(({ id }) => id);
    insistOnOptions(rulebook, new Replay(log, [...atHand, ...added]).state, joining);
  }
  return log;
}
