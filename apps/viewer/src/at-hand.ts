// The one file of the page that knows which modules there are.
import { builtInCaptains, isCaptain, type Captain } from 'enfilade/captains';
import { isRule, type AnyRule } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';

/** Every rule module that the page can run. A log takes those that played it. */
export let rules: readonly AnyRule[] = builtInRules;

/** The modules that a new battle may have: one of each id. */
export let offered: readonly AnyRule[] = rules;

/** Every captain that can play a side, the usual one first. */
export let captains: readonly Captain[] = builtInCaptains;

/** Of two with one id, the later stands in for the earlier. */
const latest = <Each extends { readonly id: string }>(all: readonly Each[]): Each[] => [
  ...new Map(all.map((each) => [each.id, each])).values(),
];

/** Adds what the page's plugins export, before anything runs, and gives the ids that it added. */
export function addPlugins(exported: readonly unknown[]): string[] {
  const [ownRules, ownCaptains] = [exported.filter(isRule), exported.filter(isCaptain)];
  rules = [...rules, ...ownRules];
  offered = latest(rules);
  captains = latest([...captains, ...ownCaptains]);
  return latest([...ownRules, ...ownCaptains]).map(({ id }) => id);
}
