import { usesUnder, type Use } from '#internal/captains';
import { fieldsAddedBy } from '#internal/engine';
import { Ready } from 'enfilade/combat';
import { SetupError, suggest, type Module, type Rulebook } from 'enfilade/engine';
import type { Estimates } from '../summing/estimates.ts';
import type { BattleOdds, Unused, Usage } from '../result.ts';
import { byName } from '../summing/ships.ts';
import type { Forbid } from './question.ts';

export const useKey = (side: string, name: string): string =>
  `${JSON.stringify(side)} used\n${name}`;

const namesOf = (uses: readonly Use[]): string[] => [...new Set(uses.map(({ name }) => name))];

function objectionTo(name: string, uses: readonly Use[]): string | undefined {
  if (name === Ready.id) return `No battle could go on without "${name}". Forbid another order.`;
  if (uses.some((use) => use.name === name)) return undefined;
  const elsewhere = namesOf(uses.filter(({ field }) => field === name));
  if (elsewhere.length)
    return `"${name}" is a field. Give it with its order: ${elsewhere.join(', ')}.`;
  const [order = '', ...field] = name.split('.');
  const orders = [...new Set(uses.map((use) => use.order))];
  if (!orders.includes(order)) {
    return `Under these rules a captain has no order "${order}". ${suggest(order, orders)}`;
  }
  const fields = namesOf(uses.filter((use) => use.order === order && use.field));
  return `"${order}" has no optional field "${field.join('.')}". ${suggest(name, fields)}`;
}

/** Throws unless each side is in the battle, and each name is one that its captain could go without. */
export function insistOnForbidden(
  forbid: Forbid,
  sides: readonly string[],
  rulebook: Rulebook,
): void {
  const problems = Object.entries(forbid).flatMap(([side, names]) => {
    const messages = sides.includes(side)
      ? names.flatMap((name) => objectionTo(name, usesUnder(rulebook)) ?? [])
      : [`There is no side "${side}". ${suggest(side, sides)}`];
    return messages.map((message) => ({ path: ['forbid', side], message }));
  });
  if (problems.length) throw new SetupError(problems);
}

export function usageOf(
  rulebook: Rulebook,
  sides: readonly string[],
  estimates: Estimates,
): BattleOdds['usage'] {
  const names = namesOf(usesUnder(rulebook));
  const usage = (key: string): Usage => ({
    mean: estimates.mean(key).mean,
    share: estimates.chance(key).p,
  });
  return byName(sides, (side) => byName(names, (name) => usage(useKey(side, name))));
}

/** The orders that a module defines, and the fields that it adds to any order. */
function usesFrom({ id, rule }: Module, rulebook: Rulebook): string[] {
  const isOwn = ({ order, field, form = '' }: Use): boolean =>
    field
      ? fieldsAddedBy(rule, form, rulebook.forms).includes(field)
      : rulebook.orders.get(order)?.module.id === id;
  return namesOf(usesUnder(rulebook).filter(isOwn));
}

/** One variant's rules, and what its captains used. */
export interface Used extends Pick<BattleOdds, 'usage'> {
  readonly rulebook: Rulebook;
}

/** The modules that the variants differ by, whose orders and fields no captain used in any. */
export function unusedRules(variants: readonly Used[]): Unused[] {
  const ids = new Set(variants.flatMap(({ rulebook }) => rulebook.modules.map(({ id }) => id)));
  return [...ids].flatMap((id) => {
    const modules = variants.map(({ rulebook }) => rulebook.modules.find((each) => each.id === id));
    if (new Set(modules.map((each) => JSON.stringify(each?.options))).size === 1) return [];
    const uses = variants.flatMap(({ rulebook }, at) =>
      modules[at] ? usesFrom(modules[at], rulebook) : [],
    );
    const bySide = variants.flatMap(({ usage }) => Object.values(usage));
    const isUsed = bySide.some((usage) => uses.some((name) => usage[name]?.share));
    return isUsed || !uses.length ? [] : [{ rule: id, uses: [...new Set(uses)] }];
  });
}

/** What is forbidden to a side that never used it where it could. */
export function unusedBy({ usage }: Used, forbid: Forbid): Unused[] {
  return Object.entries(forbid).flatMap(([side, names]) => {
    const uses = [...new Set(names)].filter((name) => !usage[side]?.[name]?.share);
    return uses.length ? [{ side, uses }] : [];
  });
}
