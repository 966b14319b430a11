import { Clock, combat, isOver } from 'enfilade/combat';
import type { AnyRule, Rulebook, View } from 'enfilade/engine';
import { shipsThatCount } from './judgement.ts';
import { victory } from './victory.ts';

const TURNS = 30;

const has = ({ modules }: Rulebook, rule: AnyRule): boolean =>
  modules.some(({ id }) => id === rule.id);

const optionsIn = ({ modules }: Rulebook): { readonly turns?: number } =>
  modules.find(({ id }) => id === victory.id)?.options ?? {};

/** The Round or turn with which a battle ends once it has `endingFor`. */
export function lastTurnOf(rulebook: Rulebook, state?: View): number {
  const { turns } = optionsIn(rulebook);
  if (turns !== undefined) return turns;
  const now = state?.get(Clock, undefined)?.turn ?? 1;
  return now > TURNS ? now - 1 + TURNS : TURNS;
}

/** Whether `victory` would leave something to fight for: a lone side wins at the first order. */
function hasRivals(rulebook: Rulebook, state: View): boolean {
  return has(rulebook, combat) && new Set(shipsThatCount(state).map(({ side }) => side)).size > 1;
}

/**
 * What a battle must load, if anything, to be sure of an end: `victory` with `turns: 30`, or with
 * 30 more if its `state` is past that. With `timed: false` it need only be able to end: it gets no
 * `turns`, and nothing at all if its `state` has only one side.
 */
export function endingFor(
  rulebook: Rulebook,
  state?: View,
  { timed = true }: { readonly timed?: boolean } = {},
): AnyRule[] {
  if (!timed && (has(rulebook, victory) || (state && !hasRivals(rulebook, state)))) return [];
  const options = optionsIn(rulebook);
  if (options.turns || (state && isOver(state))) return [];
  return [timed ? victory.with({ ...options, turns: lastTurnOf(rulebook, state) }) : victory];
}
