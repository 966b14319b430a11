import { isData } from 'enfilade/event-log';
import { isRule, type AnyRule } from '../plugin/rule.ts';
import { SetupError, type Problem } from './problems.ts';

/** A module of a battle, and the place in the user's list that brought it. */
export interface Listed {
  readonly rule: AnyRule;
  readonly index: number;
  /** The listed module that requires it, unless it was listed itself. */
  readonly broughtBy?: string;
}

const STAGES = ['core', 'normal', 'late'];
const ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;

export const about = ({ index }: Listed, message: string): Problem => ({
  path: ['rules', index],
  message,
});

const named = ({ rule, broughtBy }: Listed): string =>
  broughtBy ? `${rule.id} (which ${broughtBy} requires)` : rule.id;

const LISTS = [
  'requires',
  'defines',
  'after',
  'conflicts',
  'needs',
  'aliases',
  'migrations',
] as const;

/** The command line runs a plugin without checking its types. */
function malformed(rule: unknown): string | undefined {
  const misuse = 'This is not a rule module. Make one with defineRule.';
  if (!isRule(rule)) return misuse;
  if (typeof rule.id !== 'string' || !ID.test(rule.id)) {
    return `The id "${rule.id}" cannot name a module. Use lower case and hyphens, as in "my-rule".`;
  }
  if (typeof rule.version !== 'string') return `${rule.id} has no version. Give one, as "1.0.0".`;
  if (typeof rule.rules !== 'function') {
    return `The "rules" of ${rule.id} must be a function that returns a list of hooks.`;
  }
  if (rule.stage !== undefined && !STAGES.includes(rule.stage)) {
    return `The "stage" of ${rule.id} cannot be "${rule.stage}". Choose from ${STAGES.join(', ')}.`;
  }
  const list = LISTS.find((part) => !Array.isArray(rule[part] ?? []));
  if (list) return `The "${list}" of ${rule.id} must be a list. Put it in square brackets.`;
  const purposes = (['rolls', 'choices'] as const).find((part) => !isData(rule[part] ?? {}));
  if (!purposes) return undefined;
  return `The "${purposes}" of ${rule.id} must say what each purpose is, as { purpose: 'what it decides' }.`;
}

/** The listed modules and all that they require, by id. A listed module wins over a required one. */
export function gather(rules: readonly AnyRule[]): Map<string, Listed> {
  const found = new Map<string, Listed>();
  const queue: Listed[] = rules.map((rule, index) => ({ rule, index }));
  for (const next of queue) {
    const { rule, index, broughtBy } = next;
    const fault = malformed(rule);
    if (fault) throw new SetupError([about(next, broughtBy ? `${broughtBy}: ${fault}` : fault)]);
    const twin = found.get(rule.id);
    if (twin) {
      const clash = clashOf(twin, next);
      if (clash) throw new SetupError([about(next, clash)]);
      if (rule.chosen !== undefined && twin.rule.chosen === undefined) found.set(rule.id, next);
      continue;
    }
    found.set(rule.id, next);
    for (const required of rule.requires) {
      queue.push({ rule: required, index, broughtBy: broughtBy ?? rule.id });
    }
  }
  return found;
}

function clashOf(first: Listed, second: Listed): string | undefined {
  // A listed module stands in for the copy that a plugin was built against.
  const standsIn = !first.broughtBy && second.broughtBy;
  if (!standsIn && first.rule.version !== second.rule.version) {
    return `${named(second)} is version ${second.rule.version}, but ${named(first)} is version ${first.rule.version}. List the one that you want, once.`;
  }
  const [one, other] = [first.rule.chosen, second.rule.chosen];
  if (one === undefined || other === undefined) return undefined;
  if (JSON.stringify(one) === JSON.stringify(other)) return undefined;
  return `${named(second)} is given two different sets of options. List it once, with one set.`;
}

export function conflictsAmong(modules: readonly Listed[]): Problem[] {
  return modules.flatMap((one, at) =>
    modules.slice(0, at).flatMap((other) => {
      const [a, b] = [other.rule, one.rule];
      const rivals = a.fills !== undefined && a.fills === b.fills;
      if (!rivals && !a.conflicts?.includes(b.id) && !b.conflicts?.includes(a.id)) return [];
      const why = rivals ? `: a battle has one ${a.fills}` : '';
      return about(
        one.index > other.index ? one : other,
        `${named(other)} and ${named(one)} cannot be loaded together${why}. Remove ${other.broughtBy ?? a.id} or ${one.broughtBy ?? b.id}.`,
      );
    }),
  );
}

export function unmetNeeds(modules: readonly Listed[]): Problem[] {
  return modules.flatMap((each) =>
    (each.rule.needs ?? [])
      .filter((role) => !modules.some(({ rule }) => rule.fills === role))
      .map((role) => about(each, `${named(each)} needs a ${role}. Add one to the rules.`)),
  );
}

/** By dependency, then stage, then id, so that the order of the user's list never matters. */
export function inLoadOrder(modules: ReadonlyMap<string, Listed>): Listed[] {
  const rank = ({ rule }: Listed): string => `${STAGES.indexOf(rule.stage ?? 'normal')}${rule.id}`;
  const waiting = [...modules.values()].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const blockerOf = ({ rule }: Listed): Listed | undefined =>
    waiting.find(
      ({ rule: { id } }) => rule.after?.includes(id) || rule.requires.some((r) => r.id === id),
    );

  const ordered: Listed[] = [];
  for (let [first] = waiting; first; [first] = waiting) {
    const ready = waiting.findIndex((each) => !blockerOf(each));
    if (ready < 0) throw new SetupError([cycleFrom(first, blockerOf)]);
    ordered.push(...waiting.splice(ready, 1));
  }
  return ordered;
}

function cycleFrom(start: Listed, blockerOf: (module: Listed) => Listed | undefined): Problem {
  const trail: Listed[] = [];
  let at = start;
  for (; !trail.includes(at); at = blockerOf(at) ?? at) trail.push(at);
  const ring = (): string[] => [...trail.slice(trail.indexOf(at)), at].map(({ rule }) => rule.id);
  const misuse = `These modules each come after the next, in a circle: ${ring().join(' → ')}. Take one of them out of another's "after" or "requires".`;
  return about(at, misuse);
}
