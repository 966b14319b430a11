import type { Reducer } from 'enfilade/reducer';
import type { AnyFields } from '../plugin/forms.ts';
import type { TokenRef } from '../plugin/hooks.ts';
import { withNames } from '../plugin/names-in-force.ts';
import type { AnyRule, Token } from '../plugin/rule.ts';

/** What tells a token from another of its name. A slice is often wrapped, and keeps its reducers. */
const identityOf = (token: TokenRef): object => (token as { reducers?: object }).reducers ?? token;

/** Tokens of different kinds may share an id. */
export const keyOf = ({ kind, id }: TokenRef): string => `${kind} ${id}`;

/**
 * The names that both a plugin and a built-in module have. The plugin's holds, so that no release
 * breaks one. The built-in module's token is `MODULE/NAME` in that battle, or left out if users
 * would type it: an order or a field.
 */
export class TakenNames {
  /** The fields that built-in modules do without. They are found as the forms are built. */
  readonly fields = new Map<AnyFields, string[]>();
  readonly #byName = new Map<string, string>();
  readonly #byToken = new Map<object, string>();

  constructor(rules: readonly AnyRule[]) {
    const plugins = rules.flatMap(({ since, defines }) => (since ? [] : defines.filter(Boolean)));
    const theirs = new Map(plugins.map((token) => [keyOf(token), identityOf(token)]));
    for (const { id, since, defines } of rules) {
      for (const token of since ? defines : []) {
        const rival = token.kind !== 'fields' && theirs.get(keyOf(token));
        // To list another module's own token is a mistake, which the rulebook reports.
        if (!rival || rival === identityOf(token)) continue;
        this.#byName.set(keyOf(token), `${id}/${token.id}`);
        this.#byToken.set(identityOf(token), `${id}/${token.id}`);
      }
    }
  }

  /** A token's id in this battle. */
  idOf(token: TokenRef): string {
    return (this.#byToken.size && this.#byToken.get(identityOf(token))) || token.id;
  }

  /** The same, for a token that this module names only by its kind and id. */
  idFor({ since }: AnyRule, kind: string, id: string): string {
    return (this.#byName.size && since && this.#byName.get(keyOf({ kind, id }))) || id;
  }

  isTaken(kind: string, id: string): boolean {
    return this.#byName.has(keyOf({ kind, id }));
  }

  /** Whether this order, or this one of these fields, is left out for a plugin's of the same name. */
  isLeftOut(owner: TokenRef, field = ''): boolean {
    if (owner.kind === 'order') return this.idOf(owner) !== owner.id;
    return !!this.fields.get(owner as AnyFields)?.includes(field);
  }

  /** Wraps a module's code, so that `is` and `of` in it never take a plugin's name for a built-in one. */
  around<Args extends unknown[], Result>(
    run: (...args: Args) => Result,
  ): (...args: Args) => Result {
    if (!this.fields.size && !this.#byToken.size) return run;
    return (...args) => withNames(this, () => run(...args));
  }

  /** What a module defines, by the ids of this battle. */
  definedBy(rule: AnyRule): readonly Token[] {
    if (!this.#byName.size || !rule.since) return rule.defines;
    const idFor = (kind: string, id: string): string => this.idFor(rule, kind, id);
    const renamed = (reducer: Reducer): Reducer => {
      const [, topic] = reducer.event.split(/^topic /);
      const event = topic ? `topic ${idFor('topic', topic)}` : idFor('event', reducer.event);
      return { ...reducer, event };
    };
    return rule.defines.flatMap((token): Token | [] => {
      const id = idFor(token.kind === 'fields' ? 'form' : token.kind, token.id);
      if (token.kind === 'state') return { ...token, id, reducers: token.reducers.map(renamed) };
      if (token.kind === 'reading') {
        const topic = { ...token.topic, id: idFor('topic', token.topic.id) };
        return { ...token, id, topic, event: idFor('event', token.event) };
      }
      if (id === token.id) return token;
      return token.kind === 'order' ? [] : { ...token, id };
    });
  }
}
