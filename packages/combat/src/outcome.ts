import { combine, defineQuery, type View } from 'enfilade/engine';

/** How a battle has ended. */
export interface Ending {
  /** `null` for a draw, and for a battle that is abandoned. */
  readonly winner: string | null;
  readonly reason: string;
  /** The referee ended it before it had an outcome (crews 12). */
  readonly abandoned?: true;
}

/** Asks how the battle has ended. Answer it to end one: the clock then stops. */
export const BattleOutcome = defineQuery<void, Ending>(
  'battle-outcome',
  'Who has won, and why. No answer means that the battle goes on.',
).combinedBy(combine.last);

/** Whether the battle has an outcome. */
export const isOver = ({ get }: View): boolean => get(BattleOutcome, undefined) !== undefined;

/** `blue wins: it is the last side left.` */
export function showEnding({ winner, reason, abandoned }: Ending): string {
  const undecided = `The battle is ${abandoned ? 'abandoned' : 'a draw'}`;
  return `${winner === null ? undecided : `${winner} wins`}: ${reason}`;
}

/** One thing that a side must bring about. */
export interface GoalProgress {
  /** In words: `destroy anvil`. */
  readonly goal: string;
  /** The ship that it is about, if there is one. */
  readonly ship?: string | undefined;
  /** From 0 to 1, at which it holds. */
  readonly progress: number;
  /** That it can hold only when time is up. Until then, `progress` says how well it stands. */
  readonly atEnd?: boolean | undefined;
}

/** How near a side is to winning, in either way. Each number runs from 0 to 1. */
export interface SideProgress {
  readonly side: string;
  /** It wins when all of these hold. It may have none. */
  readonly goals: readonly GoalProgress[];
  /** How much of the other sides' ships is out of the fight. At 1 it has no enemy left. */
  readonly enemyBeaten: number;
}

/** Asks how near each side is to winning, as far as the view shows. */
export const VictoryProgress = defineQuery<void, readonly SideProgress[]>(
  'victory-progress',
  'How near each side is to winning. No answer means that nothing ends this battle.',
).combinedBy(combine.list);
