import {
  LogError,
  messageOf,
  type Data,
  type Entry,
  type ReadonlyLog,
  type SentOrder,
} from 'enfilade/event-log';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
import type { Rulebook } from '../load/rulebook.ts';
import type { Migration } from '../plugin/rule.ts';

/** A migration that a log needs, and whose it is. */
export interface Upgrade extends Migration {
  readonly rule: string;
}

type Converters = NonNullable<Migration['events']>;

const converted = (converters: Converters, type: string, data: Data): Data =>
  (Object.hasOwn(converters, type) && converters[type]?.(data)) || data;

export function migrateEntry(entry: Entry, { orders = {}, events = {} }: Migration): Entry {
  if (entry.kind !== 'command' && entry.kind !== 'question') return entry;
  const sent = <Sent extends SentOrder>(each: Sent): Sent => ({
    ...each,
    data: converted(orders, each.order, each.data),
  });
  const after = entry.events.map((event) => ({
    ...event,
    data: converted(events, event.type, event.data),
  }));
  if (entry.kind === 'command') return { ...sent(entry), events: after };
  return { ...entry, ...(entry.opens && { opens: sent(entry.opens) }), events: after };
}

/** What the header's rules come to, with the modules at hand. */
interface HeaderRules {
  readonly rulebook: Rulebook;
  readonly upgrades: readonly Upgrade[];
  readonly missing: readonly { readonly loaded?: string }[];
}

/**
 * A log's setup as today's modules have it: migrated, and with the defaults of any new fields.
 * Fields that no module at hand knows may be an absent plugin's, and are kept.
 */
export function setupOf(log: ReadonlyLog, { rulebook, missing, upgrades }: HeaderRules): Data {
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
