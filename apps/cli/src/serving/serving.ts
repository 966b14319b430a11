import { existsSync } from 'node:fs';
import { getRequestListener } from '@hono/node-server';
import { millisecondsIn } from '#internal/host';
import { playersOf } from 'enfilade/combat';
import type { Battle } from 'enfilade/engine';
import { messageOf } from 'enfilade/event-log';
import { createHost, type Host, type SomeInvitations } from 'enfilade/host';
import { captainWorkers } from 'enfilade/host/node';
import type { Cli } from '../cli.ts';
import { kitFor } from '../files/plugins.ts';
import { captainsFor } from '../playing/captains.ts';
import { announceKept, announceLinks, announceList } from './announcing.ts';
import { addressesOf, answerWith, listen, PortInUse } from './listening.ts';
import { openBattle } from './opening.ts';
import { SeatPages } from './seat-pages.ts';
import { lastAddress, nameOfVenue, noteAddress, openVenue } from './venue.ts';
import type { Venue, VenueFlags } from './venue.ts';

export interface ServeFlags extends VenueFlags {
  readonly port?: number;
  readonly host?: string;
  readonly url?: string | undefined;
  readonly add?: true;
  readonly list?: true;
  readonly relink?: string;
  readonly seat?: string;
  readonly deadline?: string;
  readonly auto?: readonly string[];
  readonly captain?: readonly string[];
}

/** What one call has to work with. */
interface Job {
  readonly cli: Cli;
  readonly flags: ServeFlags;
  readonly venue: Venue;
  /** The new battle, if a file was named. */
  readonly battle: Battle | undefined;
  readonly captains: Readonly<Record<string, string>>;
}

const [USUAL_HOST, USUAL_PORT] = ['127.0.0.1', 4100];
/** Milliseconds that requests under way get to finish in, and before the same warning is repeated. */
const [SHUTDOWN_TIME, REPEAT_TIME] = [1000, 10_000];

/** Clients try again and again, so one fault would otherwise fill the terminal. */
function warner(cli: Cli): (error: unknown, battle: string | undefined) => void {
  const recent = new Set<string>();
  return (error, battle) => {
    const warning = `${battle ? `Battle ${battle}: ` : ''}${messageOf(error)}`;
    if (recent.has(warning)) return;
    recent.add(warning);
    setTimeout(() => recent.delete(warning), REPEAT_TIME).unref();
    void cli.warn(warning);
  };
}

function interrupted(cli: Cli): Promise<void> {
  return new Promise((resolve) => {
    const release = cli.catchSignals(['SIGINT', 'SIGTERM'], () => resolve(release()));
  });
}

/** Starts the new battle, or relinks the kept one, if the call names either. */
async function issueLinks(host: Host, job: Job): Promise<SomeInvitations | undefined> {
  const { battle, captains } = job;
  const { relink, seat, deadline } = job.flags;
  if (battle) return host.start(battle.log, { captains, deadline });
  return relink === undefined ? undefined : host.relink(relink, { captains, seat });
}

/** The seats that `--auto` gives to captains: a side's players go with it. */
const captained = ({ flags: { auto = [] }, battle }: Job): string[] =>
  auto.flatMap((name) => [name, ...(battle ? playersOf(battle.state, name) : [])]);

/** A host that plays nothing and takes no request, and so leaves the battles to their server. */
async function stoppedHost(cli: Cli, store: Venue, url: string): Promise<Host> {
  const host = createHost({ store, url, rules: await cli.rules(), onError: warner(cli) });
  await host.stop();
  return host;
}

/** Issues links to the server at `url`, which is another process. */
async function handOver(job: Job, url: string): Promise<void> {
  const { cli, flags, venue } = job;
  const links = await issueLinks(await stoppedHost(cli, venue, url), job);
  const last = `It is kept in ${nameOfVenue(flags)}, for the server at ${url}.`;
  if (links) await announceLinks(cli, { url, ...links }, last, captained(job));
}

/** Hosts battles until it is interrupted. */
async function hostBattles(job: Job): Promise<void> {
  const { cli, flags, venue, battle } = job;
  const rules = await cli.rules();
  const pages = new SeatPages(cli);
  // Bundled at the start, so that whoever starts the server sees any failure.
  await pages.scriptFor(battle?.log);
  // The port comes first, so that no battle is started, or link ended, by a call that then fails.
  const { server, port, addresses, exposed } = await listen(
    flags.host ?? USUAL_HOST,
    flags.port ?? USUAL_PORT,
  );
  const url = flags.url ?? addresses[0];
  const workers = captainWorkers({ kit: kitFor(cli.pluginSources) });
  const host = createHost({
    store: venue,
    rules,
    url,
    aliases: addresses,
    page: (id) => pages.pageOf(id, venue),
    askCaptain: workers.ask,
    onError: warner(cli),
  });
  answerWith(server, getRequestListener(host.fetch, { overrideGlobalObjects: false }));
  try {
    if (exposed && !url.startsWith('https:')) {
      await cli.warn(
        'Without TLS, anyone on the network can read the links as they are used. Put a proxy in front, and give its address with --url.',
      );
    }
    const links = await issueLinks(host, job);
    // A call that relinks often runs beside the lasting server, whose address must stand.
    if (flags.relink === undefined || !(await lastAddress(venue))) {
      await noteAddress(venue, { url, port }).catch((error: unknown) =>
        cli.warn(`This address cannot be noted, so give --add a --url. ${messageOf(error)}`),
      );
    }
    const last = `Serving the battles in ${nameOfVenue(flags)} at ${url}. Ctrl-C stops it, and loses nothing.`;
    await Promise.all([
      interrupted(cli),
      links
        ? announceLinks(cli, { url, ...links }, last, captained(job))
        : announceKept(cli, venue, url, last),
    ]);
  } finally {
    await host.stop();
    setTimeout(() => server.closeAllConnections(), SHUTDOWN_TIME).unref();
    await new Promise((resolve) => server.close(resolve));
    await workers.end();
  }
}

/** `--add`. Its links go to where the battles were last served, unless the flags say otherwise. */
async function addBattle(job: Job): Promise<void> {
  const { url, host, port } = job.flags;
  const last = await lastAddress(job.venue);
  const isElsewhere = host !== undefined || (port && port !== last?.port);
  const [local] = addressesOf(host ?? USUAL_HOST, port || (last?.port ?? USUAL_PORT));
  await handOver(job, url ?? (last && !isElsewhere ? last.url : local));
  if (last || url || isElsewhere) return;
  await job.cli.warn(
    `No server has noted its address in ${nameOfVenue(job.flags)}, so the links have the usual one. If it will have another, change their start to that.`,
  );
}

/** `--relink`. It takes the place of the last server, or leaves that to it if it is still there. */
async function relinkBattle(job: Job): Promise<void> {
  const last = await lastAddress(job.venue);
  if (!last || (job.flags.port ?? last.port) !== last.port) return hostBattles(job);
  const url = job.flags.url ?? last.url;
  try {
    await hostBattles({ ...job, flags: { ...job.flags, url, port: last.port } });
  } catch (error) {
    if (!(error instanceof PortInUse)) throw error;
    await handOver(job, url);
  }
}

async function listBattles({ cli, flags, venue }: Job): Promise<void> {
  const host = await stoppedHost(cli, venue, addressesOf(USUAL_HOST, USUAL_PORT)[0]);
  await announceList(cli, await host.list(), nameOfVenue(flags));
}

/** Does what `serve` was asked to. */
export async function serveBattles(
  cli: Cli,
  file: string | undefined,
  flags: ServeFlags,
): Promise<void> {
  // Opening a folder would make it, so a bad deadline, or nothing to list, is found first.
  if (flags.deadline) millisecondsIn(flags.deadline);
  if (flags.list && !flags.database && !existsSync(flags.dir)) {
    return announceList(cli, [], flags.dir);
  }
  const battle = file === undefined ? undefined : await openBattle(cli, file, Boolean(flags.auto));
  const seated = Object.entries(await captainsFor(cli, flags.auto ?? [], flags.captain));
  const captains = Object.fromEntries(seated.map(([name, { id }]) => [name, id]));
  const venue = await openVenue(flags);
  const job = { cli, flags, venue, battle, captains };
  try {
    if (flags.list) await listBattles(job);
    else if (flags.add) await addBattle(job);
    else if (flags.relink !== undefined) await relinkBattle(job);
    else await hostBattles(job);
  } finally {
    await venue.end?.();
  }
}
