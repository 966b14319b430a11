import type { RemoteOutcome } from 'enfilade/client';
import { SPECTATOR } from 'enfilade/engine';
import { Hono, type Context } from 'hono';
import type { Observable } from 'rxjs';
import type { BattleStore } from './battle-store.ts';
import { AnswerBody, bodyOf, OrderBody, RefereeBody } from './bodies.ts';
import { CAPTAIN, LINES, PLAYER } from './headers.ts';
import { HOST_LIMITS } from './limits.ts';
import { abandonUnlessOver, assertOver, carryOutRequest, undoOrCancel } from './play.ts';
import { badToken, fromStore, Refusal } from './refusal.ts';
import { storedFor, type HostedBattle, type Stored, type LoadedBattle } from './hosted-battle.ts';
import type { BattleCache } from './battle-cache.ts';
import { captainOf, hashOfToken, isBattleId, REFEREE, SPECTATORS, type Seat } from './seats.ts';
import { eventStream, logStream } from './streams.ts';

interface SeatContext {
  Variables: { hosted: HostedBattle; seat: Seat; signal: AbortSignal };
}
type Call = Context<SeatContext>;

const REFEREE_ONLY = "This is the referee's to do. Ask the referee.";

/** How many of a log's lines the client says that it has. */
function linesHeld(given: string, { length }: Stored): number {
  if (!/^\d{1,15}$/.test(given)) {
    throw new Refusal(400, 'Give the number of the last line that you have, or 0 for none.');
  }
  if (Number(given) <= length + 1) return Number(given);
  throw new Refusal(409, `This seat's log has no line ${given}. Read it again from its start.`);
}

/** Does a seat's work on its battle, and replies once that is stored: with its outcome, or `done`. */
async function act(
  call: Call,
  work: (loaded: LoadedBattle) => RemoteOutcome | void | Promise<void>,
): Promise<Response> {
  const { hosted, seat } = call.var;
  const [reply, { length }] = await hosted.run(async (loaded) => {
    // A captain may have been seated since the request was let in.
    if (captainOf(seat, hosted.seats) !== undefined) {
      const played = seat.player === undefined ? 'this side' : `${seat.player}'s ships`;
      throw new Refusal(403, `A captain plays ${played}, and this link can only watch.`);
    }
    return [await work(loaded), storedFor(loaded.battle, seat)] as const;
  }, seat);
  return call.json(reply ?? { status: 'done' }, 200, { [LINES]: `${length + 1}` });
}

function asReferee(call: Call): void {
  if (call.var.seat.side !== undefined) throw new Refusal(403, REFEREE_ONLY);
}

function assertRoomToWatch(cache: BattleCache): void {
  const open = cache.inUse().reduce((sum, hosted) => sum + hosted.limiter(SPECTATORS).streams, 0);
  if (open < HOST_LIMITS.allSpectators) return;
  throw new Refusal(503, `This server has its ${open} spectators. Try again later.`);
}

/** The requests under `/battles/ID`. */
export function battleRoutes(
  store: BattleStore,
  cache: BattleCache,
  stopped$: Observable<void>,
): Hono<SeatContext> {
  const routes = new Hono<SeatContext>().basePath('/battles/:id');

  routes.use(async (call, next) => {
    // Hono's Node server makes the signal when it is first asked for, and misses what came before.
    call.set('signal', call.req.raw.signal);
    const id = call.req.param('id') ?? '';
    const [, token] = /^Bearer +(\S+)$/i.exec(call.req.header('Authorization') ?? '') ?? [];
    if (!token || !isBattleId(id)) throw badToken();
    const among = (seats: readonly Seat[] = []): Seat | undefined =>
      seats.find((each) => each.hash === hashOfToken(token, each));
    // No log is read for a stranger. The token is checked again just before the work is done.
    const seat =
      among(cache.get(id)?.seats) ?? among((await fromStore(store, store.record(id)))?.seats);
    if (!seat) throw badToken();
    const { hosted, leave } = cache.enter(id);
    try {
      hosted.limiter(seat).takeRequest();
      call.set('hosted', hosted);
      call.set('seat', seat);
      await next();
    } finally {
      leave();
    }
  });

  routes.post('*', (call, next) => {
    if (call.var.seat.side !== SPECTATOR) return next();
    throw new Refusal(403, "A spectator's link can only watch. Ask the referee for a seat.");
  });

  routes.get('/log', async (call) => {
    const { hosted, seat } = call.var;
    const whole = call.req.query('whole') !== undefined;
    const stored = await hosted.run(({ battle, closed }) => {
      if (!whole || closed || seat.side === undefined) {
        return storedFor(battle, whole ? REFEREE : seat);
      }
      throw new Refusal(403, 'The whole log is secret until the referee closes the battle.');
    }, seat);
    const captain = captainOf(seat, hosted.seats);
    return call.body(logStream(stored, linesHeld(call.req.query('after') ?? '0', stored)), 200, {
      'Content-Type': 'application/jsonl; charset=utf-8',
      [LINES]: `${stored.length + 1}`,
      ...(captain !== undefined && { [CAPTAIN]: encodeURIComponent(captain) }),
      ...(seat.player !== undefined && { [PLAYER]: encodeURIComponent(seat.player) }),
    });
  });

  routes.get('/events', (call) => {
    const { hosted, seat, signal } = call.var;
    return hosted.run((loaded) => {
      const stored = storedFor(loaded.battle, seat);
      const lines = `${stored.length + 1}`;
      const after = linesHeld(call.req.header('Last-Event-ID') || lines, stored);
      const headers = {
        'Content-Type': 'text/event-stream',
        'X-Accel-Buffering': 'no',
        [LINES]: lines,
      };
      // Nobody would ever read or cancel the body of a HEAD.
      if (call.req.raw.method === 'HEAD') return call.body(null, 200, headers);
      if (seat.side === SPECTATOR) assertRoomToWatch(cache);
      const releaseStream = hosted.limiter(seat).takeStream();
      const { leave } = cache.enter(hosted.id);
      const ended = (): void => [releaseStream, leave].forEach((each) => each());
      const listener = { hosted, seat, after, signal, stopped$, ended };
      return call.body(eventStream(loaded, listener), 200, headers);
    }, seat);
  });

  routes.post('/orders', async (call) => {
    const body = await bodyOf(call.req.raw, OrderBody);
    return act(call, (loaded) => carryOutRequest(loaded, call.var.seat, body));
  });

  routes.post('/answers', async (call) => {
    const body = await bodyOf(call.req.raw, AnswerBody);
    return act(call, (loaded) => carryOutRequest(loaded, call.var.seat, body));
  });

  for (const kind of ['undo', 'cancel'] as const) {
    routes.post(`/${kind}`, async (call) => {
      asReferee(call);
      const { after } = await bodyOf(call.req.raw, RefereeBody);
      return act(call, (loaded) => undoOrCancel(loaded, kind, after));
    });
  }

  routes.post('/close', async (call) => {
    asReferee(call);
    const { hosted, seat } = call.var;
    const { after } = await bodyOf(call.req.raw, RefereeBody);
    // The store closes only a log that it has whole, so the abandonment is stored first.
    await hosted.run((loaded) => abandonUnlessOver(loaded, after), seat);
    const response = await act(call, async (loaded) => {
      if (loaded.closed) return;
      assertOver(loaded);
      if (await fromStore(store, store.close(hosted.id, loaded.battle.log.head))) return;
      throw new Refusal(409, 'The battle has moved on. Look at it again first.');
    });
    hosted.refresh();
    return response;
  });

  return routes;
}
