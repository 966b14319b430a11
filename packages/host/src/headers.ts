import { cors } from 'hono/cors';

/** Tells a client how long its log now is, so that it knows when it has caught up. */
export const LINES = 'Enfilade-Lines';

/** Names the captain that plays a seat. */
export const CAPTAIN = 'Enfilade-Captain';

/** Names the player whose seat it is. A side's players all get the same log, which cannot say. */
export const PLAYER = 'Enfilade-Player';

/** Lets a page call the host and read its replies. Only for an `Origin` that is allowed. */
export const shareWithOrigin = cors({
  origin: (origin) => origin,
  allowMethods: ['GET', 'HEAD', 'POST'],
  allowHeaders: ['Authorization', 'Content-Type', 'Last-Event-ID'],
  exposeHeaders: [LINES, CAPTAIN, PLAYER, 'Retry-After'],
  maxAge: 7200,
});
