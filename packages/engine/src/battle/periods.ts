import {
  FORMAT,
  LogError,
  messageOf,
  type Amendment,
  type Data,
  type Entry,
  type LoggedEvent,
  type ReadonlyLog,
  type RuleRecord,
  type Terms,
} from 'enfilade/event-log';
import { countWhile } from '../count-while.ts';
import { LIMITS } from '../limits.ts';
import { originOf, type Module } from '../load/module.ts';
import { Rulebook } from '../load/rulebook.ts';
import { withOptions, type AnyRule } from '../plugin/rule.ts';
import { migrationOf, ModulesAtHand } from './at-hand.ts';
import { migrateEntry, type Upgrade } from './migration.ts';

/** A module that a log names, and that is not at hand in that version. */
export interface Missing extends RuleRecord {
  /** The version that is at hand, if another is. */
  readonly loaded?: string;
}

const withoutSeed = ({ rules, dice, ask }: Terms): string =>
  JSON.stringify([rules, dice.seed === undefined, dice.table, ask]);

/** Whether an amendment says that it only gives a fresh seed, and truly does no more. */
export const onlyReseeds = (before: Terms, after: Amendment): boolean =>
  after.reseeds === true && !after.enfilade && withoutSeed(before) === withoutSeed(after);

/** A stretch of a log under one set of rules and dice: from the header, or from an amendment. */
export class RulePeriod {
  readonly rulebook: Rulebook;
  readonly missing: Missing[] = [];
  /** The migrations of the modules whose version has risen since this was logged. */
  readonly upgrades: Upgrade[] = [];
  /** A view's events may have parts cut from them. */
  readonly #isView: boolean;

  /** `alike` is an earlier period with the same rules, which then need no loading. */
  constructor(
    log: ReadonlyLog,
    readonly from: number,
    readonly format: number,
    readonly terms: Terms,
    atHand: ModulesAtHand,
    alike?: RulePeriod,
  ) {
    this.#isView = log.header.view !== undefined;
    if (alike) {
      this.rulebook = alike.rulebook;
      this.missing = alike.missing;
      this.upgrades = alike.upgrades;
      return;
    }
    try {
      const rules = terms.rules.flatMap((record) =>
        this.#match(record, atHand.choose(record, terms.rules)),
      );
      this.rulebook = new Rulebook(rules, { partial: this.missing.length > 0 });
    } catch (error) {
      const needs = this.missing.map(({ id, version }) => ` It needs version ${version} of ${id}.`);
      throw new LogError(
        `The rules of this log do not load. Open it with the versions that it names.${needs.join('')}\n${messageOf(error)}`,
        log.lineNumber(from),
      );
    }
  }

  /** Whether an amendment to today's format and modules must come before any new line. */
  get outdated(): boolean {
    const { modules } = this.rulebook;
    // A plugin that stands in for a built-in module must be on record before it plays.
    const unrecorded = ({ id, rule }: Module): boolean =>
      originOf(rule) !== this.terms.rules.find((record) => record.id === id)?.origin;
    return (
      this.format < FORMAT ||
      this.upgrades.length > 0 ||
      (modules.some(({ rule }) => rule.since) && modules.some(unrecorded))
    );
  }

  /** The same terms, under the versions at hand. */
  get termsToday(): Terms {
    const { dice, ask } = this.terms;
    const rules = this.rulebook.records.map((record) => {
      const secrets = this.terms.rules.find(({ id }) => id === record.id)?.secrets;
      return secrets ? { ...record, secrets } : record;
    });
    return { rules, dice, ...(ask && { ask }) };
  }

  /** An entry as today's modules would have logged it. */
  migrate(entry: Entry): Entry {
    const migrated = this.upgrades.reduce(migrateEntry, entry);
    if (!this.missing.length || this.#isView || !('events' in migrated)) return migrated;
    return { ...migrated, events: migrated.events.map((event) => this.#setApart(event)) };
  }

  /** An absent plugin's event may only share its name with a built-in one, and must not pass for it. */
  #setApart(event: LoggedEvent): LoggedEvent {
    const { type, by, data } = event;
    const isAbsent = this.missing.some(({ id, loaded }) => id === by && !loaded);
    const misfits = isAbsent && this.rulebook.events.get(type)?.schema.safeParse(data).error;
    return misfits ? { ...event, type: `${by}/${type}` } : event;
  }

  #match(record: RuleRecord, rule: AnyRule | undefined): AnyRule[] {
    if (!rule) {
      this.missing.push(record);
      return [];
    }
    const outdated = rule.version !== record.version;
    const migration = outdated && migrationOf(rule, record.version);
    if (migration) this.upgrades.push({ ...migration, rule: rule.id });
    else if (outdated) this.missing.push({ ...record, loaded: rule.version });
    const options: Data = (migration && migration.options?.(record.options)) || record.options;
    return [withOptions(rule, options)];
  }
}

/** The periods of a log, oldest first. Of the modules at hand, each takes those that it names. */
export class RulePeriods {
  readonly all: RulePeriod[];
  readonly first: RulePeriod;
  readonly #log: ReadonlyLog;
  readonly atHand: ModulesAtHand;
  /** The amendments that count toward the limit. */
  #changes = 0;

  constructor(log: ReadonlyLog, rules: readonly AnyRule[]) {
    this.#log = log;
    this.atHand = new ModulesAtHand(log, rules);
    this.first = new RulePeriod(log, 0, log.format, log.header, this.atHand);
    this.all = [this.first];
    for (let n = 1; n <= log.length; n++) {
      const entry = log.isCommand(n) ? undefined : log.entry(n);
      if (entry?.kind === 'amendment') this.add(entry);
    }
  }

  get last(): RulePeriod {
    return this.all.at(-1) ?? this.first;
  }

  /** The modules that some period lacks, each once. */
  get missing(): Missing[] {
    const missing = this.all.flatMap((period) => period.missing);
    return [...new Map(missing.map((each) => [`${each.id} ${each.version}`, each])).values()];
  }

  at(position: number): RulePeriod {
    const begun = countWhile(this.all.length, (at) => (this.all[at]?.from ?? 0) <= position);
    return this.all[Math.max(0, begun - 1)] ?? this.first;
  }

  add(amendment: Amendment): void {
    const { n, enfilade: format = this.last.format } = amendment;
    const alike = onlyReseeds(this.last.terms, amendment) ? this.last : undefined;
    // Neither a fresh seed nor a higher format is a change of the user's, so they do not count.
    // A view has amendments of its own too, as its side meets the units that options name.
    const most = LIMITS.amendments * (this.#log.header.view === undefined ? 1 : 2);
    if (!alike && ++this.#changes > most + format - this.first.format) {
      throw new LogError(
        `A log may change its rules or dice ${most} times, and this is one more. Fork it at command ${n - 1}, and change nothing.`,
        this.#log.lineNumber(n),
      );
    }
    this.all.push(new RulePeriod(this.#log, n, format, amendment, this.atHand, alike));
  }

  /** The line that puts other terms in force, in today's format. */
  amendment(terms: Terms): Amendment {
    const raised = this.last.format < FORMAT && { enfilade: FORMAT };
    return { kind: 'amendment', n: this.#log.length + 1, ...raised, ...terms };
  }
}
