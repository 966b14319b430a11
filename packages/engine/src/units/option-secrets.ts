import type { Data, OptionSecret, Terms } from 'enfilade/event-log';
import { grouped } from '../grouped.ts';
import { recordOf, type Module } from '../load/module.ts';
import { SetupError, trySetup } from '../load/problems.ts';
import { Rulebook } from '../load/rulebook.ts';
import type { Path, View } from '../plugin/context.ts';
import { withOptions } from '../plugin/rule.ts';
import { edited } from './edits.ts';
import { reworded } from './marks.ts';
import { isIdOf, mentionsIn } from './mentions.ts';
import { ExpectedUnits, HiddenUnits } from './queries.ts';

/** One word, so that it fits where an id does. */
const UNSEEN = 'unseen';

const listHolding = ({ path }: OptionSecret): string => JSON.stringify(path.slice(0, -1));

/** Options without these secrets. */
export function optionsWithout(options: Data, secrets: readonly OptionSecret[]): Data {
  const items = secrets.filter(({ withList }) => withList);
  const emptied = [...grouped(items, listHolding).values()].flatMap((gone) => {
    const path = gone[0]?.path.slice(0, -1) ?? [];
    const list = path.reduce((value: unknown, key) => (value as Data | undefined)?.[key], options);
    const count = new Set(gone.map((item) => item.path.at(-1))).size;
    return Array.isArray(list) && list.length === count ? { path } : [];
  });
  return edited(options, [...emptied, ...secrets]);
}

/** The item of a list that a value is, or is a field of. */
const itemAt = (path: Path): Path | undefined =>
  [path, path.slice(0, -1)].find((each) => typeof each.at(-1) === 'number');

/** The ways to keep unseen units out of a module's options. The first tell least. */
function waysToHide(
  rulebook: Rulebook,
  view: View,
  module: Module,
  unseen: ReadonlyMap<string, string>,
): OptionSecret[][] {
  const declaration = { schema: module.rule.options, owner: module };
  const mentions = mentionsIn(rulebook, view, module.options, declaration).flatMap((mention) => {
    const { text, kind, path, part = [] } = mention;
    const isId = isIdOf(unseen, mention);
    const units = new Set(isId ? [text] : []);
    const words = isId || kind === 'id' ? [] : [...unseen.keys()];
    const instead = reworded(text, (id) => (units.add(id), UNSEEN), words);
    return [...units].map((unit) => {
      const owner = { unit, side: unseen.get(unit) ?? '' };
      if (!path) return { secret: { ...owner, path: part } };
      if (!isId) return { secret: { ...owner, path, instead } };
      const item = itemAt(path);
      return {
        secret: { ...owner, path, instead: UNSEEN },
        item: item && { ...owner, path: item },
      };
    });
  });
  return [
    mentions.map(({ secret, item }) => item ?? secret),
    mentions.map(({ secret, item }) => (item ? { ...item, withList: true } : secret)),
    mentions.map(({ secret }) => secret),
  ];
}

/** A view must load with all of these secrets kept, and when each list has one of them back. */
function loadsWithout(rulebook: Rulebook, module: Module, secrets: OptionSecret[]): boolean {
  const fewer = [...grouped(secrets, listHolding).values()].flatMap((list) => list.slice(1));
  return [secrets, fewer].every((kept) => {
    const rule = withOptions(module.rule, optionsWithout(module.options, kept));
    const rules = rulebook.modules.map((each) => (each === module ? rule : each.rule));
    return trySetup(() => new Rulebook(rules)).made;
  });
}

/** The terms of this rulebook, marked wherever an option names a unit that a side cannot see. */
export function withOptionSecrets(terms: Terms, rulebook: Rulebook, state: View): Terms {
  const unseen = new Map([
    ...(state.get(HiddenUnits, undefined) ?? []),
    ...(state.get(ExpectedUnits, undefined) ?? []),
  ]);
  if (!unseen.size) return { ...terms, rules: rulebook.records };
  const rules = rulebook.modules.map((module) => {
    const { id, index } = module;
    const record = recordOf(module);
    const ways = waysToHide(rulebook, state, module, unseen);
    const first = ways[0]?.[0];
    if (!first) return record;
    const secrets = ways.find((way) => loadsWithout(rulebook, module, way));
    if (secrets) return { ...record, secrets };
    const message = `This names ${first.unit}, which other sides may not know of. Name another, or have ${id} take "${UNSEEN}" in its place.`;
    throw new SetupError([{ path: ['rules', index, id, ...first.path], message }]);
  });
  return { ...terms, rules };
}
