import type { Hook, TokenRef } from '../plugin/hooks.ts';
import type { Token } from '../plugin/rule.ts';
import { streamName } from '../plugin/topics.ts';
import type { HookIndex } from './hook-index.ts';
import type { Module } from './module.ts';
import { suggest } from './suggest.ts';

/** Notes a mistake against a module. */
export type Complain = (module: Module, message: string) => void;

const TARGETS: Readonly<Record<Hook['kind'], readonly string[]>> = {
  handle: ['order'],
  veto: ['check', 'order'],
  guard: ['event', 'step'],
  modify: ['point'],
  answer: ['query'],
  provide: ['step'],
  replace: ['step'],
  react: ['event', 'topic'],
  when: ['event', 'topic'],
  during: ['phase'],
};

/** Throws unless a hook was given the kind of token that it takes. */
export function checkTargetKind(hook: Hook, target: TokenRef | undefined): void {
  const kinds = TARGETS[hook.kind];
  if (target && kinds.includes(target.kind)) return;
  const given = (): string =>
    target?.kind ? `the ${target.kind} "${target.id}"` : JSON.stringify(target);
  throw new Error(`${hook.kind}() takes one ${kinds.join(' or ')}, but was given ${given()}`);
}

/** Why a hook on this token could never fire, among these tokens. */
export function neverFires({ kind, id }: TokenRef, tokens: readonly Token[]): string | undefined {
  const known = tokens.filter((token) => token.kind === kind).map((token) => token.id);
  if (!known.includes(id)) {
    return `the ${kind} "${id}", which no loaded module defines. List it in "defines", or its module in "requires". ${suggest(id, known)}`;
  }
  const isRead = (token: Token): boolean => token.kind === 'reading' && token.topic.id === id;
  if (kind !== 'topic' || tokens.some(isRead)) return undefined;
  return `the topic "${id}", which can never happen, as no loaded module counts an event as one. Load a ruleset that does, or list a countAs(…) in its "defines".`;
}

/** The topics that a token's reducers wait for. */
export function topicsReduced(token: Token, tokens: readonly Token[]): Token[] {
  if (token.kind !== 'state') return [];
  return tokens.filter(
    (each) =>
      each.kind === 'topic' && token.reducers.some(({ event }) => event === streamName(each)),
  );
}

/** An order has one handler, and a step one procedure. A step replaced with `alone` has no other replacer. */
export function checkProcedure(
  { kind, id }: Token,
  owner: Module,
  hooks: HookIndex,
  complain: Complain,
): void {
  if (kind !== 'order' && kind !== 'step') return;
  const verb = kind === 'order' ? 'handle' : 'provide';
  const what = `the ${kind} "${id}"`;
  const all = hooks.on(id)[verb];
  const [first, second] = all.filter(({ fallback }) => !fallback);
  if (!all.length) {
    complain(owner, `No module ${verb}s ${what} of ${owner.id}. Add ${verb}(…) for it.`);
  } else if (first && second) {
    complain(
      second.module,
      `${first.module.id} and ${second.module.id} both ${verb} ${what}. Load only one of them.`,
    );
  }

  const replacers = kind === 'step' ? hooks.on(id).replace : [];
  const sole = replacers.find(({ alone }) => alone)?.module;
  const rival = replacers.find(({ module }) => module !== sole)?.module;
  if (!sole || !rival) return;
  complain(
    rival,
    `${sole.id} must be alone in replacing ${what}, but ${rival.id} replaces it too. Load only one of them.`,
  );
}
