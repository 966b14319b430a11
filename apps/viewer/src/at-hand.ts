// The one file of the page that knows which modules there are.
import { latestOfEach } from '#internal/engine';
import { exportsOf } from '#internal/scenario';
import { builtInCaptains, isCaptain, type Captain } from 'enfilade/captains';
import { isRule, type AnyRule } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';

/** Every rule module that the page can run. A log takes those that played it. */
export let rules: readonly AnyRule[] = builtInRules;

/** The modules that a new battle may have: one of each id. */
export let offered: readonly AnyRule[] = rules;

/** Every captain that can play a side, the usual one first. */
export let captains: readonly Captain[] = builtInCaptains;

/** Adds what the page's plugins export, before anything runs, and gives the ids that it added. */
export function addPlugins(exported: readonly unknown[]): string[] {
  const ownRules = exported.flatMap((file) => exportsOf(file, isRule));
  const ownCaptains = exported.flatMap((file) => exportsOf(file, isCaptain));
  rules = [...rules, ...ownRules];
  offered = latestOfEach(rules);
  captains = latestOfEach([...captains, ...ownCaptains]);
  return latestOfEach([...ownRules, ...ownCaptains]).map(({ id }) => id);
}
