import { endingAmong, isOver, lastTurnOf } from 'enfilade/combat';
import type { AnyRule, Rulebook, View } from 'enfilade/engine';
import { victory } from './victory.ts';

/**
 * What a battle must load, if anything, to be sure of an end: `victory` with `turns: 30`, or with
 * 30 more if its `state` is past that.
 */
export function endingFor(rulebook: Rulebook, state?: View): AnyRule[] {
  if (state && isOver(state)) return [];
  return endingAmong([victory], { rulebook }, lastTurnOf(rulebook, state));
}
