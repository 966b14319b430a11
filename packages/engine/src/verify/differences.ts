import type { Answer, Command, Data, Entry, LoggedEvent, Question } from 'enfilade/event-log';
import { firstMismatch, type Mismatch } from '../battle/mismatch.ts';
import type { RulePeriod } from '../battle/periods.ts';
import { showProblem } from '../load/problems.ts';
import type { Modifier } from '../plugin/points.ts';
import type { Halt } from '../resolve/failure.ts';

/** Where the rules of today part from the log. `path` leads into the event, or else the command. */
export interface Difference extends Mismatch {
  readonly command: number;
  /** Absent when the events agree, but the order or its rolls do not. */
  readonly event?: { readonly n: number; readonly type: string; readonly by: string };
  /** The module whose doing differs: the event's own, or that of a modifier in it. */
  readonly rule?: string;
  readonly message: string;
}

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

/** The first of a line's events that the rules no longer give. `whole` is false if they stopped short. */
export function eventDifference(
  line: Command | Question,
  events: readonly LoggedEvent[],
  whole: boolean,
): Difference | undefined {
  const count = Math.max(events.length, whole ? line.events.length : 0);
  for (let at = 0; at < count; at++) {
    const [logged, now] = [line.events[at], events[at]];
    const mismatch =
      logged?.type === now?.type ? firstMismatch(logged, now) : { path: [], logged, now };
    if (!mismatch) continue;
    const { n, type, by } = (logged ?? now) as LoggedEvent;
    const rule = modifierRule(mismatch, logged, now) ?? by;
    const whose = rule === by ? by : `${by}, in a modifier of ${rule}`;
    const message = `Event ${n} (${type}, by ${whose}) of command ${line.n} differs. ${describe(mismatch)}`;
    return { ...mismatch, command: line.n, event: { n, type, by }, rule, message };
  }
  return undefined;
}

/** The log has what the rules do not now allow. */
export function notAllowed(line: Command | Question | Answer, halt: Halt): Difference {
  const { n } = line;
  const what = line.kind === 'command' ? line.order : `its ${line.kind}`;
  const { roll, choice } = halt.status === 'asks' ? halt.asks : {};
  const more = roll ? `${roll.purpose} roll` : `${choice?.purpose} choice`;
  const why = halt.status === 'asks' ? `It needs one more ${more}.` : halt.message;
  const now = halt.status === 'asks' ? `needs-${roll ? 'roll' : 'choice'}` : halt.status;
  const rule = 'rule' in halt ? { rule: halt.rule } : {};
  const by = rule.rule ? ` (${rule.rule})` : '';
  const message = `Command ${n} (${what}) was carried out in the log, but is not now${by}: ${why}`;
  return { command: n, path: [], logged: 'done', now, ...rule, message };
}

export function entryDifference(logged: Entry, now: Entry | undefined): Difference | undefined {
  const mismatch = firstMismatch(logged, now);
  if (!mismatch) return undefined;
  return {
    ...mismatch,
    command: logged.n,
    message: `Command ${logged.n} differs. ${describe(mismatch)}`,
  };
}

/** Adds to a difference each rule that has changed since the log was written, as a likely cause. */
export function withCorrections(
  difference: Difference,
  { upgrades, rulebook }: RulePeriod,
): Difference {
  const notes = upgrades.flatMap(({ rule: id, from, corrected }) => {
    const loaded = rulebook.modules.find((module) => module.id === id)?.rule;
    return [
      corrected &&
        `\n${id} has been corrected since version ${from}, which played this: ${corrected}`,
      loaded?.since
        ? ''
        : `\nVersion ${from} of ${id} played this, and version ${loaded?.version} checked it. Load version ${from} as well, to check it as it was played.`,
    ];
  });
  return { ...difference, message: difference.message + notes.join('') };
}
