/** What one battle may hold. Real battles stay far below each. */
export const LIMITS = {
  eventsInCommand: 100_000,
  rollsInCommand: 200_000,
  /** Each answer runs its command again, so the work grows by the square of this. */
  questionsInCommand: 1000,
  /** How deep events, steps and scripts may lie within one another. */
  depth: 500,
  /** Characters in an order's note, or in its key. */
  note: 1000,
  /** Changes of rules or dice in one log. */
  amendments: 100,
} as const;
