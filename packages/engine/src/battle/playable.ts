// What a log needs before it can be opened, and before it can be played on.
import { LogError, messageOf, type Data, type ReadonlyLog } from 'enfilade/event-log';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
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

/**
 * A log's setup as today's modules have it: migrated, and with the defaults of any new fields.
 * Fields that no module at hand knows may be an absent plugin's, and are kept.
 */
export function setupOf(log: ReadonlyLog, { first }: RulePeriods): Data {
  const { rulebook, missing, upgrades } = first;
  const { view } = log.header;
  const refuse = (message: string): never => {
    throw new LogError(message, log.lineNumber(0));
  };
  const setup = upgrades.reduce((soFar, { rule, setup: migrate }) => {
    try {
      return migrate?.(soFar) ?? soFar;
    } catch (error) {
      const misuse = `The migration of ${rule} failed on the setup: ${messageOf(error)}. Mend it, or load the version that the log names.`;
      return refuse(misuse);
    }
  }, log.header.setup);

  const parsed = rulebook.setup.safeParse(setup);
  if (parsed.success) return plain(parsed.data as Data);
  if (missing.some(({ loaded }) => loaded !== undefined)) return setup;
  const [problem] = problemsIn(rulebook.setup, setup).filter(
    // A view may lack so much that a list is too short.
    ({ unknownField, path }) =>
      unknownField ? !missing.length : view === undefined || path.length > 1,
  );
  if (!problem) return setup;
  const optional = upgrades.filter(({ rule }) =>
    rulebook.modules.some(({ id, core }) => id === rule && !core),
  );
  const misuse = `Give the migration of ${optional.map(({ rule }) => rule).join(' or ')} a "setup" that converts it, or load the version that the log names.`;
  const wayOut = optional.length ? misuse : 'Restore the file from a copy.';
  return refuse(
    `The header does not fit the rules that it names. ${wayOut}\n${showProblem(problem)}`,
  );
}
