import { withOptions, type AnyRule, type Rulebook, type View } from 'enfilade/engine';
import { combat } from './combat.ts';
import { isShip } from './expendables.ts';
import { everyVessel } from './fleet.ts';
import { BattleOutcome, isOver } from './outcome.ts';
import { Clock } from './report.ts';

const TURNS = 30;

/** The last turn that a loaded module's options set. */
export const lastTurnSetIn = ({ modules }: Rulebook): number | undefined =>
  modules
    .map(({ rule, options }) => rule.ends?.lastTurn && options[rule.ends.lastTurn])
    .find((turn) => typeof turn === 'number');

/**
 * The Round or turn with which captains stop: the battle's own last one. Without one it is 30, or
 * the 30th from now if that has passed.
 */
export function lastTurnOf(rulebook: Rulebook, state?: View): number {
  const now = state?.get(Clock, undefined)?.turn ?? 1;
  return lastTurnSetIn(rulebook) ?? (now > TURNS ? now - 1 + TURNS : TURNS);
}

/** Whether a loaded rule can end the battle, without the referee having to abandon it. */
export const canEnd = (rulebook: Rulebook): boolean =>
  rulebook.hooks('answer', BattleOutcome.id).some(({ module }) => module.id !== combat.id);

/** Whether two sides have ships. A lone side would be the last one left at its first order. */
function hasRivals(rulebook: Rulebook, state: View): boolean {
  if (!rulebook.modules.some(({ id }) => id === combat.id)) return false;
  const ships = everyVessel(state).filter((ship) => isShip(state, ship));
  return new Set(ships.map(({ side }) => side)).size > 1;
}

const fits = ({ modules }: Rulebook, added: AnyRule): boolean =>
  !modules.some(
    ({ id, rule }) => added.conflicts?.includes(id) || rule.conflicts?.includes(added.id),
  );

/**
 * What a battle must load, if anything, to be able to end: the first module at hand that `ends`
 * battles and does not conflict. With a `lastTurn` it ends by then, unless it has one of its own.
 * A battle that is over, or whose `state` has only one side, gains no module.
 */
export function endingAmong(
  atHand: readonly AnyRule[],
  { rulebook, state }: { readonly rulebook: Rulebook; readonly state?: View },
  lastTurn?: number,
): AnyRule[] {
  const isTimed = lastTurn !== undefined;
  if (isTimed ? lastTurnSetIn(rulebook) : canEnd(rulebook)) return [];
  if (state && isOver(state)) return [];

  const serves = ({ ends }: AnyRule): unknown => (isTimed ? ends?.lastTurn : ends);
  const loaded = rulebook.modules.find(({ rule }) => serves(rule));
  if (!loaded && state && !hasRivals(rulebook, state)) return [];
  const latest = [...new Map(atHand.map((each) => [each.id, each])).values()];
  const rule = loaded?.rule ?? latest.find((each) => serves(each) && fits(rulebook, each));
  if (!rule) return [];
  const option = isTimed && rule.ends?.lastTurn;
  return [option ? withOptions(rule, { ...loaded?.options, [option]: lastTurn }) : rule];
}
