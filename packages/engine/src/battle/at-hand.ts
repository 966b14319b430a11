import type { ReadonlyLog, RuleRecord } from 'enfilade/event-log';
import { originOf } from '../load/module.ts';
import { ENGINE_TOKENS } from '../plugin/built-in.ts';
import type { AnyRule, Migration } from '../plugin/rule.ts';

export const migrationOf = (rule: AnyRule, version: string): Migration | undefined =>
  rule.migrations?.find(({ from }) => from === version);

const canPlay = (rule: AnyRule, { version }: RuleRecord): boolean =>
  rule.version === version || !!migrationOf(rule, version);

/** The modules that a log is opened with, and all that they require. Several may share an id. */
export class ModulesAtHand {
  readonly #rules: AnyRule[];
  #strangers: ReadonlySet<string> | undefined;

  constructor(
    private readonly log: ReadonlyLog,
    rules: readonly AnyRule[],
  ) {
    const all = (this.#rules = [...rules]);
    for (const { requires } of all) {
      for (const rule of requires) if (!all.some(({ id }) => id === rule.id)) all.push(rule);
    }
  }

  /** Those that may be the module that a record names, in any version. */
  versionsOf(record: RuleRecord, among: readonly RuleRecord[]): AnyRule[] {
    return this.#rules.filter((rule) => {
      if (rule.id !== record.id) return false;
      const origin = originOf(rule);
      if (record.origin) return origin === record.origin;
      return origin ? origin === 'plugin' : !this.#showsPlugin(record, rule, among);
    });
  }

  /** The one to run: the newest that can play it, and of several alike, the last listed. */
  choose(record: RuleRecord, among: readonly RuleRecord[]): AnyRule | undefined {
    const versions = this.versionsOf(record, among);
    const able = versions.filter((rule) => canPlay(rule, record));
    const isNewest = (rule: AnyRule): boolean =>
      !able.some((other) => !other.since === !rule.since && migrationOf(other, rule.version));
    return able.findLast(isNewest) ?? versions.at(-1);
  }

  /** Whether a log from before origins were recorded has what this built-in module never wrote. */
  #showsPlugin(record: RuleRecord, rule: AnyRule, among: readonly RuleRecord[]): boolean {
    const isOld = among.some(({ id, version, origin }) =>
      this.#rules.some((own) => !origin && own.since && own.id === id && migrationOf(own, version)),
    );
    if (!isOld) return false;
    if (!canPlay(rule, record)) return true;
    return (
      !this.#hasOptionsOf(rule, record) ||
      rule.requires.some((needed) => !among.some(({ id }) => id === needed.id)) ||
      (rule.stage !== 'core' && (this.#strangers ??= this.#findStrangers()).has(rule.id))
    );
  }

  /** A log holds each option that has a default, unless it is a view, and no unknown one. */
  #hasOptionsOf(rule: AnyRule, { version, options }: RuleRecord): boolean {
    const migration = migrationOf(rule, version);
    const logged = migration?.options?.(options) ?? options;
    const known = rule.options ? ((rule.options as { shape?: object }).shape ?? logged) : {};
    const isWhole = !migration && this.log.header.view === undefined;
    const defaults = (isWhole && rule.options?.safeParse({}).data) || {};
    return (
      Object.keys(logged).every((name) => name in known) &&
      Object.keys(defaults).every((name) => name in logged)
    );
  }

  /** The modules that emitted an event which none at hand defines. */
  #findStrangers(): Set<string> {
    const { log } = this;
    const tokens = this.#rules.flatMap(({ defines }) => defines);
    const known = new Set([...ENGINE_TOKENS, ...tokens].map((token) => token?.id));
    const strangers = new Set<string>();
    for (let n = 1; n <= log.length; n++) {
      const entry = log.entry(n, false);
      // From here on the log is a later release's.
      if (entry.kind === 'amendment' && entry.rules.some(({ origin }) => origin)) break;
      if (entry.kind !== 'command') continue;
      for (const { type, by } of entry.events) if (!known.has(type)) strangers.add(by);
    }
    return strangers;
  }
}
