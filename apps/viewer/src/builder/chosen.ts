import { kindIn, trySetup } from '#internal/engine';
import {
  byId,
  describeSchema,
  Rulebook,
  withOptions,
  type AnyRule,
  type Problem,
  type SchemaDescription,
} from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { offered } from '../at-hand.ts';
import { fieldSet, isSingle, reshaped, type NamedField } from '../forms/values.ts';
import { withCount } from './counts.ts';
import type { BattleDraft } from './draft.ts';

/** `trySetup`, with whatever a plugin throws shown as one more problem. */
export const tryLoading: typeof trySetup = (make) =>
  trySetup(make, (error) => ({ path: [], message: messageOf(error) }));

/** The rules of a draft, and the forms that follow from them. */
export interface Chosen {
  /** The modules without their options, the ruleset first. */
  readonly bare: readonly AnyRule[];
  /** It has the default options for as long as the typed ones have mistakes. */
  readonly rulebook: Rulebook;
  readonly loadable: readonly AnyRule[];
  readonly problems: readonly Problem[];
  readonly heading: SchemaDescription;
  readonly ship: SchemaDescription;
}

const text = (label: string, about?: string, refers?: string): SchemaDescription => ({
  takes: [{ kind: 'text', refers }],
  label,
  about,
});

/** The choices that these rules can put to the players, each with what it is about. */
export const choicesIn = ({ modules }: Rulebook): [string, string][] =>
  modules.flatMap(({ rule }) => Object.entries(rule.choices ?? {}));

/** A ship's fields in order of size: its own figures, then rows, grids, and lists such as its weapons. */
function longLast(ship: SchemaDescription = { takes: [] }): SchemaDescription {
  const sizeOf = ([, field]: NamedField): number => {
    if (kindIn(kindIn(field, 'list')?.items, 'fields')) return 3;
    return kindIn(field, 'fields') ? 2 : Number(!isSingle(field));
  };
  return reshaped(ship, (fields) => fields.sort((one, other) => sizeOf(one) - sizeOf(other)));
}

function formsOf(rulebook: Rulebook): Pick<Chosen, 'heading' | 'ship'> {
  const { fields: setup = {}, required = [] } =
    kindIn(describeSchema(rulebook.setup), 'fields') ?? {};
  const { ships, ...others } = setup;
  const ask: SchemaDescription = {
    label: 'Choices to put to the players',
    takes: [{ kind: 'list', first: [], items: text('Choice', undefined, 'choice') }],
  };
  const fields = {
    title: text('Title', 'What the battle is called.'),
    seed: text('Seed', 'The same seed gives the same dice. Leave it empty for new ones.'),
    ...(choicesIn(rulebook).length > 0 && { ask }),
    ...others,
  };
  return {
    heading: fieldSet(Object.entries(fields), required),
    ship: withCount(longLast(kindIn(ships, 'list')?.items)),
  };
}

export function chosenIn({
  ruleset,
  added,
  options,
}: Pick<BattleDraft, 'ruleset' | 'added' | 'options'>): Chosen {
  const bare = [ruleset, ...added].flatMap((id) => byId(offered, id) ?? []);
  const configured = bare.map((rule) => {
    const own = options[rule.id];
    return own ? withOptions(rule, own) : rule;
  });
  const { problems } = tryLoading(() => new Rulebook(configured));
  const loadable =
    [configured, bare].find((each) => tryLoading(() => new Rulebook(each)).made) ??
    bare.slice(0, 1);
  const rulebook = new Rulebook(loadable);
  return { bare, rulebook, loadable, problems, ...formsOf(rulebook) };
}

/** A module that can go with the ruleset. */
export interface Offered {
  readonly rule: AnyRule;
  /** Whether a ticked module requires it. */
  readonly required: boolean;
  /** Why it cannot go with those that are ticked. */
  readonly clash: string | undefined;
}

export function offeredWith({ bare, rulebook }: Chosen): Offered[] {
  const clashOf = (all: readonly AnyRule[]): string | undefined =>
    tryLoading(() => new Rulebook(all)).problems.find(({ path }) => path.length <= 2)?.message;
  return offered.flatMap((rule) => {
    if (rule === bare[0]) return [];
    if (bare.includes(rule)) return { rule, required: false, clash: undefined };
    if (rulebook.modules.some((each) => each.rule.id === rule.id)) {
      return rule.options ? { rule, required: true, clash: undefined } : [];
    }
    if (clashOf([...bare.slice(0, 1), rule])) return [];
    return { rule, required: false, clash: clashOf([...bare, rule]) };
  });
}
