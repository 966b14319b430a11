/** What a host allows. Each seat is counted alone, so that no refusal tells it of another's doings. */
export const HOST_LIMITS = {
  bodyBytes: 256 * 1024,
  /** How deep a body's lists and objects may lie within one another. */
  nesting: 50,
  /** The requests that a seat may make in one burst. */
  burst: 500,
  requestsPerSecond: 50,
  /** The event streams that a seat may have open. */
  streams: 20,
  /** The same, for the one seat that all of a battle's spectators share. */
  spectators: 200,
  /** The same, for the spectators of all battles together, so that connections are left for players. */
  allSpectators: 1000,
  /** How long a reader may take nothing of what waits for it. */
  pauseSeconds: 60,
  /** The orders and answers that a seat may have carried out in one battle. */
  orders: 50_000,
  /** The battles that stay in memory while nobody is at them. */
  idleBattles: 200,
} as const;
