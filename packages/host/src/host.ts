import type { AskCaptain } from '#internal/captains';
import type { AnyRule, LogSource } from 'enfilade/engine';
import { keep, LogError } from 'enfilade/event-log';
import { Hono } from 'hono';
import { ReplaySubject } from 'rxjs';
import { storeSeats, type BattleStore } from './battle-store.ts';
import { discardRest } from './bodies.ts';
import { seatCaptains } from './captain-driver.ts';
import { millisecondsIn } from './duration.ts';
import { shareWithOrigin } from './headers.ts';
import { invite, withSecretDice } from './invitations.ts';
import type { Invitations, RelinkOptions, SomeInvitations, StartOptions } from './invitations.ts';
import { listBattles, type KeptBattle } from './listing.ts';
import { Refusal } from './refusal.ts';
import { HostedBattle, TRIES } from './hosted-battle.ts';
import { BattleCache } from './battle-cache.ts';
import { battleRoutes } from './routes.ts';
import { isBattleId, randomHex } from './seats.ts';
import { Timekeeper } from './timekeeper.ts';
import { firstTimes } from './times.ts';
import { waker } from './waking.ts';

/** What `createHost` takes. */
export interface HostOptions {
  readonly store: BattleStore;
  /** The modules at hand. Each battle takes those that it names, and a request can load no other. */
  readonly rules: readonly AnyRule[];
  /** The address that players use. It sets the links, and the allowed `Host` and `Origin`. */
  readonly url: string;
  /** Other addresses that are allowed as `Host` and `Origin`. Their pages may call the host. */
  readonly aliases?: readonly string[] | undefined;
  /** Gives the page that a link to this battle opens, as HTML. The battle may not exist. */
  readonly page?: ((battle: string) => string | Promise<string>) | undefined;
  /** Has captains decide, for battles that seat one: see `captainWorkers`. */
  readonly askCaptain?: AskCaptain | undefined;
  /** Hears of each fault, whose details no seat is told. By default they go to the console. */
  readonly onError?: ((error: unknown, battle: string | undefined) => void) | undefined;
}

/** Battles for distant players. */
export interface Host {
  /** Answers a request. Mount it in any server that speaks Fetch. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** Hosts a battle from the end of this log, with a fresh secret seed and no table dice. */
  start(log: LogSource, options?: StartOptions): Promise<Invitations>;
  /** Issues a battle's links anew, and ends the old ones. Throws a `LogError` if it is not kept. */
  relink(id: string, options?: StartOptions & { readonly seat?: undefined }): Promise<Invitations>;
  /** With a `seat`, it renews that link alone, and leaves every other link and stream as it is. */
  relink(id: string, options: RelinkOptions): Promise<SomeInvitations>;
  /** How each kept battle stands. It reads every log, and throws if the store has no `list`. */
  list(): Promise<KeptBattle[]>;
  /**
   * Ends every event stream and the captains' play, and turns further requests away. It can still
   * start, relink and list battles, which any other host on the store then plays. It resolves once
   * the seats' times are stored.
   */
  stop(): Promise<void>;
}

const ON_EVERY_REPLY = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "connect-src 'self'; frame-ancestors 'none'",
};

/** It names no battle, since anyone may ask for it. */
const FRONT_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Enfilade</title>
<h1>Enfilade</h1>
<p>This server hosts battles. To take your seat, open the link that you were sent.
If you have lost it, ask whoever runs the server for a new one.</p>
</html>
`;

const askNobody: AskCaptain = () =>
  Promise.reject('cannot be asked. Give createHost "askCaptain".');

const isAmong = (addresses: readonly URL[], origin: string | undefined): boolean =>
  addresses.some((each) => each.origin === origin);

/** Another site's page could otherwise reach a server on its visitor's own computer. */
function assertOwnAddress(addresses: readonly URL[], { headers, url }: Request): void {
  const host = (headers.get('Host') ?? new URL(url).host).toLowerCase();
  const origin = headers.get('Origin');
  const named = ({ host: own, port, protocol }: URL): boolean =>
    host === own || (!port && host === `${own}:${protocol === 'https:' ? 443 : 80}`);
  if (!addresses.some(named)) {
    const wayOut = 'Use the address in your link. Behind a proxy, give the server its public URL';
    throw new Refusal(403, `This server does not answer to that Host. ${wayOut}.`);
  }
  if (origin !== null && !isAmong(addresses, origin)) {
    throw new Refusal(403, 'This server takes no request from a page of another Origin.');
  }
}

/** Makes a host. All that it holds in memory can be dropped, and read again from the store. */
export function createHost(options: HostOptions): Host {
  const { store, rules, aliases = [], page, askCaptain, onError = console.error } = options;
  const address = new URL(options.url);
  const path = address.pathname.replace(/\/+$/, '');
  const url = address.origin + path;
  const addresses = [address, ...aliases.map((each) => new URL(each))];

  const stopped$ = new ReplaySubject<void>(1);
  let stopped = false;
  const isStopped = (): boolean => stopped;
  const report = (error: unknown, id: string | undefined): void =>
    onError(error instanceof Refusal ? (error.cause ?? error) : error, id);
  const timekeepers = new WeakMap<HostedBattle, Timekeeper>();
  const cache: BattleCache = new BattleCache((id) => {
    const hosted = new HostedBattle(id, store, rules);
    const services = {
      store,
      hold: () => cache.enter(id).leave,
      isStopped,
      onError: (error: unknown) => report(error, id),
    };
    timekeepers.set(hosted, new Timekeeper(hosted, services));
    seatCaptains(hosted, services, askCaptain ?? askNobody);
    return hosted;
  });
  const wake = waker(store, cache, isStopped, report);
  const unwatch = store.watch?.((id) => {
    for (const hosted of cache.inUse(id)) hosted.refresh();
    wake(id);
  });
  wake();

  const app = new Hono();
  app.use(async (call, next) => {
    for (const [name, value] of Object.entries(ON_EVERY_REPLY)) call.header(name, value);
    await next();
    if (!(await discardRest(call.req.raw))) call.header('Connection', 'close');
  });
  app.use((call, next) =>
    isAmong(addresses, call.req.header('Origin')) ? shareWithOrigin(call, next) : next(),
  );
  app.use((call, next) => {
    assertOwnAddress(addresses, call.req.raw);
    if (stopped) throw new Refusal(503, 'The server is stopping. Try again, with the same key.');
    return next();
  });
  // A proxy may pass the path on, or take it off.
  for (const base of new Set([path, ''])) {
    app.route(base, battleRoutes(store, cache, stopped$));
    app.on('GET', [base || '/', `${base}/`], (call) => call.html(FRONT_PAGE));
    app.get(`${base}/play/:id`, async (call) => {
      const id = call.req.param('id');
      return page && isBattleId(id) ? call.html(await page(id)) : call.notFound();
    });
  }
  app.notFound(() => {
    throw new Refusal(404, 'There is nothing at this address. Open the link that you were sent.');
  });
  app.onError((error, call) => {
    const fault = 'The server cannot go on with this battle. Tell whoever runs it.';
    const { code, message, cause } =
      error instanceof Refusal ? error : new Refusal(500, fault, error);
    if (cause) onError(cause, /\/battles\/([\w-]+)/.exec(call.req.path)?.[1]);
    if (code === 401) call.header('WWW-Authenticate', 'Bearer');
    if (code === 429 || code === 503) call.header('Retry-After', '1');
    return call.json({ status: code < 500 ? 'refused' : 'fault', rule: 'host', message }, code);
  });

  function relink(id: string, options?: StartOptions & { seat?: undefined }): Promise<Invitations>;
  function relink(id: string, options: RelinkOptions): Promise<SomeInvitations>;
  async function relink(id: string, options: RelinkOptions = {}): Promise<SomeInvitations> {
    if (!isBattleId(id) || !(await store.record(id))) {
      throw new LogError(`No battle "${id}" is kept here. Its id is in its links, after /play/.`);
    }
    const { hosted, leave } = cache.enter(id);
    try {
      for (let tries = 0; tries < TRIES; tries++) {
        const renewed = await hosted.run(async ({ battle }) => {
          const { seats, invitations } = invite(battle, { ...options, id, url }, hosted.seats);
          return (await storeSeats(store, id, seats, hosted.seats)) && invitations;
        });
        if (renewed) return renewed;
      }
      throw new LogError(`Others keep relinking battle "${id}". Try again when they have done.`);
    } finally {
      // The refresh reads the new seats, which ends the streams of the old ones.
      hosted.refresh();
      leave();
    }
  }

  return {
    fetch: async (request) => app.fetch(request),
    async start(log, { captains, deadline } = {}) {
      const id = randomHex(8);
      const battle = withSecretDice(log, rules);
      const { seats, invitations } = invite(battle, { id, url, captains });
      const times =
        deadline === undefined ? undefined : firstTimes(millisecondsIn(deadline), battle, seats);
      if (times && !store.keepTimes) {
        throw new LogError('This store cannot keep a deadline. Give it "keepTimes" and "list".');
      }
      await keep(battle.log, store.log(id))();
      await storeSeats(store, id, seats);
      if (times) await store.keepTimes?.(id, times);
      if (times || seats.some(({ captain }) => captain !== undefined)) await cache.load(id);
      // No one seat was named, so every seat is invited.
      return invitations as Invitations;
    },
    relink,
    list: () => listBattles(store, rules),
    async stop() {
      const storing = cache.inUse().map((hosted) => timekeepers.get(hosted)?.stop());
      stopped = true;
      stopped$.next();
      unwatch?.();
      await Promise.all(storing);
    },
  };
}
