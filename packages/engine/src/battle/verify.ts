import { Log, type Command, type Data, type Entry, type LoggedEvent } from 'enfilade/event-log';
import { totalsFrom } from '../dice/roller.ts';
import { showProblem } from '../load/problems.ts';
import type { Modifier } from '../plugin/points.ts';
import type { AnyRule } from '../plugin/rule.ts';
import type { Halt } from '../resolve/failure.ts';
import type { Transaction } from '../resolve/transaction.ts';
import { Battle } from './battle.ts';
import { firstMismatch, type Mismatch } from './difference.ts';
import { setupOf } from './migration.ts';
import type { RulePeriod } from './periods.ts';
import { insistOnPlayable } from './playable.ts';
import { logFrom, Replay, type LogSource } from './replay.ts';

/** Where the rules of today part from the log. `path` leads into the event, or else the command. */
export interface Difference extends Mismatch {
  readonly command: number;
  /** Absent when the events agree, but the order or its rolls do not. */
  readonly event?: { readonly n: number; readonly type: string; readonly by: string };
  /** The module whose doing differs: the event's own, or that of a modifier in it. */
  readonly rule?: string;
  readonly message: string;
}

/** What `verify` finds. */
export type Verdict =
  | { readonly status: 'verified'; readonly commands: number; readonly events: number }
  | ({ readonly status: 'differs' } & Difference);

const show = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

function describe({ path, logged, now }: Mismatch): string {
  return showProblem({
    path,
    message: `the log has ${show(logged)}, the rules give ${show(now)}.`,
  });
}

/** If the mismatch lies within a modifier, the rule that made it. */
function modifierRule({ path }: Mismatch, ...events: readonly unknown[]): string | undefined {
  const at = path.lastIndexOf('modifiers');
  if (at < 0) return undefined;
  const [before = [], after = []] = events.map((event) => {
    const list = path.slice(0, at + 1).reduce((value, key) => (value as Data)[key], event);
    return Array.isArray(list) ? (list as (Partial<Modifier> | null)[]) : [];
  });
  const rule = (after.length > before.length ? after : before)[Number(path[at + 1])]?.rule;
  return typeof rule === 'string' ? rule : undefined;
}

function eventDifference(command: Command, made: Transaction): Difference | undefined {
  // A halted command is compared as far as it got.
  const count = Math.max(made.events.length, made.halt ? 0 : command.events.length);
  for (let at = 0; at < count; at++) {
    const [logged, now] = [command.events[at], made.events[at]];
    const whole = { path: [], logged, now };
    const mismatch = logged?.type === now?.type ? firstMismatch(logged, now) : whole;
    if (!mismatch) continue;
    const { n, type, by } = (logged ?? now) as LoggedEvent;
    const rule = modifierRule(mismatch, logged, now) ?? by;
    const whose = rule === by ? by : `${by}, in a modifier of ${rule}`;
    const message = `Event ${n} (${type}, by ${whose}) of command ${command.n} differs. ${describe(mismatch)}`;
    return { ...mismatch, command: command.n, event: { n, type, by }, rule, message };
  }
  return undefined;
}

function halted({ n, order }: Command, halt: Halt): Difference {
  const why =
    halt.status === 'needs-roll' ? `It needs one more ${halt.roll.purpose} roll.` : halt.message;
  const rule = 'rule' in halt ? { rule: halt.rule } : {};
  const by = rule.rule ? ` (${rule.rule})` : '';
  const message = `Command ${n} (${order}) was carried out in the log, but is not now${by}: ${why}`;
  return { command: n, path: [], logged: 'done', now: halt.status, ...rule, message };
}

function entryDifference(logged: Entry, now: Entry | undefined): Difference | undefined {
  const mismatch = firstMismatch(logged, now);
  if (!mismatch) return undefined;
  return {
    ...mismatch,
    command: logged.n,
    message: `Command ${logged.n} differs. ${describe(mismatch)}`,
  };
}

/** A rule that has been corrected since may be the cause. */
function withCorrections(difference: Difference, { upgrades }: RulePeriod): Difference {
  const notes = upgrades.flatMap(({ rule, from, corrected }) =>
    corrected
      ? `\n${rule} has been corrected since version ${from}, which played this: ${corrected}`
      : [],
  );
  return { ...difference, message: difference.message + notes.join('') };
}

/** A battle that is given a log's entries to play again. */
class Rerun extends Battle {
  again(entry: Entry, period: RulePeriod): Difference | undefined {
    if (entry.kind === 'amendment') return void this.amend(period.termsToday);
    if (entry.kind !== 'command') {
      return entryDifference(entry, entry.kind === 'undo' ? this.undo() : this.redo());
    }
    const parsed = this.admit(entry.order, entry.data, entry.side);
    if (parsed.status !== 'parsed') return halted(entry, parsed);
    const rolls = totalsFrom(entry.rolls, 'table');
    const chosen = this.chosenRolls(parsed, rolls);
    if (chosen) return halted(entry, chosen);
    const made = this.attempt(parsed, { rolls, earlier: entry.rolls, table: [] });
    return (
      eventDifference(entry, made) ??
      (made.halt
        ? halted(entry, made.halt)
        : entryDifference({ ...entry, events: [] }, { ...this.commit(parsed, made), events: [] }))
    );
  }
}

/** The log under test, which lends its rules and its setup to the rerun. */
class Original extends Replay {
  verify(rules: readonly AnyRule[]): Verdict {
    const { log, periods, fold } = this;
    insistOnPlayable(log, periods);
    const { first } = periods;
    const header = { ...log.header, ...first.termsToday, setup: setupOf(log, first) };
    const rerun = new Rerun(Log.start(header), rules, { fold });
    for (let n = 1; n <= log.length; n++) {
      const period = periods.at(n);
      const difference = rerun.again(this.entry(n), period);
      if (difference) return { status: 'differs', ...withCorrections(difference, period) };
    }
    return { status: 'verified', commands: log.length, events: this.lastEvent() };
  }
}

/** Runs the rules again over a log's commands, and names the first difference. */
export function verify(source: LogSource, { rules }: { rules: readonly AnyRule[] }): Verdict {
  return new Original(logFrom(source), rules).verify(rules);
}
