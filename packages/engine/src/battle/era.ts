import {
  LogError,
  messageOf,
  type Command,
  type Data,
  type Entry,
  type ReadonlyLog,
  type RuleRecord,
  type Terms,
} from 'enfilade/event-log';
import { LIMITS } from '../limits.ts';
import { plain } from '../load/plain.ts';
import { problemsIn, showProblem } from '../load/problems.ts';
import { Rulebook } from '../load/rulebook.ts';
import { withOptions, type AnyRule, type Migration } from '../plugin/rule.ts';

/** A module that a log names, and that is not at hand in that version. */
export interface Missing extends RuleRecord {
  /** The version that is at hand, if another is. */
  readonly loaded?: string;
}

/** A stretch of a log under one set of rules and dice: from the header, or from an amendment. */
export class Era {
  readonly rulebook: Rulebook;
  readonly missing: Missing[] = [];
  readonly #migrations: Migration[] = [];

  constructor(
    log: ReadonlyLog,
    readonly from: number,
    readonly terms: Terms,
    atHand: ReadonlyMap<string, AnyRule>,
  ) {
    try {
      const rules = terms.rules.flatMap((record) => this.#match(record, atHand.get(record.id)));
      this.rulebook = new Rulebook(rules, { partial: this.missing.length > 0 });
    } catch (error) {
      throw new LogError(
        `The rules of this log do not load. Open it with the versions that it names.\n${messageOf(error)}`,
        log.lineNumber(from),
      );
    }
  }

  /** Whether some module has moved on since this era was logged. */
  get migrated(): boolean {
    return this.#migrations.length > 0;
  }

  /** A command as today's modules would have logged it. */
  migrate(entry: Entry): Entry {
    if (entry.kind !== 'command') return entry;
    return this.#migrations.reduce(migrateCommand, entry);
  }

  #match(record: RuleRecord, rule: AnyRule | undefined): AnyRule[] {
    if (!rule) {
      this.missing.push(record);
      return [];
    }
    const outdated = rule.version !== record.version;
    const migration = outdated && rule.migrations?.find(({ from }) => from === record.version);
    if (migration) this.#migrations.push(migration);
    else if (outdated) this.missing.push({ ...record, loaded: rule.version });
    return [
      withOptions(rule, (migration && migration.options?.(record.options)) || record.options),
    ];
  }
}

function migrateCommand(command: Command, { orders = {}, events = {} }: Migration): Command {
  const by = (table: typeof events, type: string, data: Data): Data =>
    (Object.hasOwn(table, type) && table[type]?.(data)) || data;
  return {
    ...command,
    data: by(orders, command.order, command.data),
    events: command.events.map((event) => ({ ...event, data: by(events, event.type, event.data) })),
  };
}

/** The modules by id, with all that they require. Of two listed with one id, the later stands. */
function withRequired(rules: readonly AnyRule[]): Map<string, AnyRule> {
  const found = new Map(rules.map((rule) => [rule.id, rule]));
  for (const { requires } of found.values()) {
    for (const rule of requires) if (!found.has(rule.id)) found.set(rule.id, rule);
  }
  return found;
}

/**
 * A log's setup, with the defaults of any fields that its modules have gained since.
 * Fields that no module at hand knows may be an absent plugin's, and are let be.
 */
export function setupOf(log: ReadonlyLog, { rulebook, missing, migrated }: Era): Data {
  const { setup } = log.header;
  const parsed = rulebook.setup.safeParse(setup);
  if (parsed.success) return plain(parsed.data as Data);
  if (migrated || missing.some(({ loaded }) => loaded !== undefined)) return setup;
  const [problem] = problemsIn(rulebook.setup, setup).filter(
    ({ unknownField }) => !unknownField || !missing.length,
  );
  if (!problem) return setup;
  throw new LogError(
    `The header does not fit the rules that it names. Restore the file from a copy.\n${showProblem(problem)}`,
    log.lineNumber(0),
  );
}

/** The eras of a log, oldest first. `rules` are the modules at hand; it picks what it names. */
export function erasOf(log: ReadonlyLog, rules: readonly AnyRule[]): [Era, ...Era[]] {
  const atHand = withRequired(rules);
  const eras: [Era, ...Era[]] = [new Era(log, 0, log.header, atHand)];
  for (let n = 1; n <= log.length; n++) {
    const entry = log.isCommand(n) ? undefined : log.entry(n);
    if (entry?.kind !== 'amendment') continue;
    if (eras.length > LIMITS.amendments) {
      throw new LogError(
        `A log may change its rules or dice ${LIMITS.amendments} times, and this is one more. Fork it at command ${n - 1}, and change nothing.`,
        log.lineNumber(n),
      );
    }
    eras.push(new Era(log, n, entry, atHand));
  }
  return eras;
}

/** Throws unless the rules of this log can be run again. */
export function insistOnPlayable(
  log: ReadonlyLog,
  missing: readonly Missing[],
  standIn = false,
): void {
  const { view, dice } = log.header;
  if (view !== undefined && !standIn) {
    throw new LogError(
      `This is the view of side ${view}, which lacks the seed and the sealed orders. It can be replayed, but the rules can only run on the referee's full log.`,
      log.lineNumber(0),
    );
  }
  const needs = missing.map(({ id, version, loaded }) =>
    loaded === undefined
      ? `This log needs the plugin ${id}, version ${version}. Load it.`
      : `This log needs version ${version} of ${id}, but version ${loaded} is loaded and has no migration from it. Load version ${version}.`,
  );
  if (!standIn && dice.scheme !== 'unpredictable' && dice.seed === undefined) {
    needs.push('This log has lost its seed. Restore the file from a copy.');
  }
  if (needs.length) throw new LogError(needs.join('\n'), log.lineNumber(0));
}
