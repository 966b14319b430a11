import type { Replay } from '../battle/replay.ts';
import type { AnyRule } from '../plugin/rule.ts';

/** A run of a log's entries, from the header or an amendment, and the modules to check it with. */
export interface Stretch {
  readonly from: number;
  to: number;
  readonly rules: readonly AnyRule[];
}

/** Cuts a log wherever another of the versions at hand took over. Most logs are one stretch. */
export function stretchesOf({ log, periods }: Replay, given: readonly AnyRule[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { from, terms } of periods.all) {
    const others = terms.rules.flatMap((record) => {
      const versions = periods.atHand.versionsOf(record, terms.rules);
      const rest = versions.filter(({ version }) => version !== record.version);
      return rest.length < versions.length ? rest : [];
    });
    const rules = given.filter((rule) => !others.includes(rule));
    const last = stretches.at(-1);
    if (last?.rules.length === rules.length && last.rules.every((rule, at) => rule === rules[at])) {
      continue;
    }
    if (last) last.to = from - 1;
    stretches.push({ from, to: log.length, rules });
  }
  return stretches;
}
