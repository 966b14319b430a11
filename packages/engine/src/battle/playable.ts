import { LogError, type ReadonlyLog } from 'enfilade/event-log';
import type { RulePeriods } from './periods.ts';

/** Throws unless every module of the log is at hand, in a version that can play it. */
export function assertRulesAtHand(log: ReadonlyLog, { missing }: RulePeriods): void {
  const needs = missing.map(({ id, version, origin, loaded }) =>
    loaded === undefined
      ? `This log needs the ${origin === 'built-in' ? 'built-in module' : 'plugin'} ${id}, version ${version}. Load it.`
      : `This log needs version ${version} of ${id}, but version ${loaded} is loaded and has no migration from it. Load version ${version}.`,
  );
  if (needs.length) throw new LogError(needs.join('\n'), log.lineNumber(0));
}

/** Throws unless the rules of this log can be run again, with its own dice. */
export function assertPlayable(log: ReadonlyLog, periods: RulePeriods): void {
  const { view } = log.header;
  if (view !== undefined) {
    throw new LogError(
      `This is the view of side ${view}, which lacks the seed and the sealed orders. It can be replayed, but the rules can only run on the referee's full log.`,
      log.lineNumber(0),
    );
  }
  assertRulesAtHand(log, periods);
  const seedless = periods.all.find(
    ({ terms: { dice } }) => dice.scheme !== 'unpredictable' && dice.seed === undefined,
  );
  if (seedless) {
    const message = 'This log has lost its seed. Restore the file from a copy.';
    throw new LogError(message, log.lineNumber(seedless.from));
  }
}
