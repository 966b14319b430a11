import { Clock, isOver } from 'enfilade/combat';
import type { AnyRule, Rulebook, View } from 'enfilade/engine';
import { victory } from './victory.ts';

const TURNS = 30;

const optionsIn = ({ modules }: Rulebook): { readonly turns?: number } =>
  modules.find(({ id }) => id === victory.id)?.options ?? {};

/** The Round or turn with which a battle ends once it has `endingFor`. */
export function lastTurnOf(rulebook: Rulebook, state?: View): number {
  const { turns } = optionsIn(rulebook);
  if (turns !== undefined) return turns;
  const now = state?.get(Clock, undefined)?.turn ?? 1;
  return now > TURNS ? now - 1 + TURNS : TURNS;
}

/**
 * What a battle must load, if anything, to be sure of an end: `victory` with `turns: 30`, or with
 * 30 more if its `state` is past that.
 */
export function endingFor(rulebook: Rulebook, state?: View): AnyRule[] {
  const options = optionsIn(rulebook);
  if (options.turns || (state && isOver(state))) return [];
  return [victory.with({ ...options, turns: lastTurnOf(rulebook, state) })];
}
