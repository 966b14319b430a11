import { getRequestListener } from '@hono/node-server';
import { messageOf, tame } from 'enfilade/event-log';
import { createHost, type BattleStore, type Invitations } from 'enfilade/host';
import { captainWorkers, folderBattles } from 'enfilade/host/node';
import type { Cli } from '../cli.ts';
import { kitFor } from '../files/plugins.ts';
import { captainsFor } from '../playing/captains.ts';
import { answerWith, listen } from './listening.ts';
import { openBattle } from './opening.ts';
import { SeatPages } from './seat-pages.ts';

export interface ServeFlags {
  readonly dir: string;
  readonly database?: string | undefined;
  readonly port: number;
  readonly host: string;
  readonly url?: string;
  readonly relink?: string;
  readonly auto?: readonly string[];
  readonly captain?: readonly string[];
}

/** Milliseconds that requests under way get to finish in, and before the same warning is repeated. */
const [SHUTDOWN_TIME, REPEAT_TIME] = [1000, 10_000];

async function openStore(flags: ServeFlags): Promise<BattleStore & { end?(): Promise<void> }> {
  if (!flags.database) return folderBattles(flags.dir);
  const { postgresBattles } = await import('enfilade/host/postgres');
  return postgresBattles(flags.database);
}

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

function announce(cli: Cli, url: string, flags: ServeFlags, links?: Invitations): Promise<void> {
  if (cli.json) return cli.out.print([tame(JSON.stringify({ url, ...links }))]);
  const kept = flags.database ? 'the database' : flags.dir;
  const serving = `Serving the battles in ${kept} at ${url}. Ctrl-C stops it, and loses nothing.`;
  if (!links) return cli.out.say(serving);
  const sides = Object.entries(links.sides).map(
    ([side, seat]) =>
      [flags.auto?.includes(side) ? `${side}, to watch its captain` : side, seat] as const,
  );
  const seats = [...sides, ['the referee', links.referee] as const];
  return cli.out.print([
    `Battle ${links.id}. Send each player one link, and keep them: they are shown only now.`,
    '',
    // A link that was wrapped could not be copied.
    ...seats.map(([name, { link }]) => `  ${tame(name)}: ${link}`),
    '',
    cli.out.hanging('', tame(serving)),
  ]);
}

function interrupted({ io: { signals } }: Cli): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      signals?.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    signals?.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

/** Hosts battles until it is interrupted. */
export async function serveBattles(
  cli: Cli,
  file: string | undefined,
  flags: ServeFlags,
): Promise<void> {
  const rules = await cli.rules();
  const battle = file === undefined ? undefined : await openBattle(cli, file, flags.auto);
  const seated = Object.entries(await captainsFor(cli, flags.auto ?? [], flags.captain));
  const captains = Object.fromEntries(seated.map(([side, { id }]) => [side, id]));
  const pages = new SeatPages(cli);
  // Bundled at the start, so that whoever starts the server sees any failure.
  await pages.scriptFor(battle?.log);
  const workers = captainWorkers({
    kit: kitFor(cli.pluginSources),
  });
  const store = await openStore(flags);
  try {
    // The port comes first, so that no battle is started, or link ended, by a call that then fails.
    const { server, addresses, exposed } = await listen(flags.host, flags.port);
    const url = flags.url ?? addresses[0];
    const host = createHost({
      store,
      rules,
      url,
      aliases: addresses,
      page: (id) => pages.pageOf(id, store),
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
      const links = battle
        ? await host.start(battle.log, { captains })
        : flags.relink === undefined
          ? undefined
          : await host.relink(flags.relink, { captains });
      await Promise.all([interrupted(cli), announce(cli, url, flags, links)]);
    } finally {
      host.stop();
      setTimeout(() => server.closeAllConnections(), SHUTDOWN_TIME).unref();
      await new Promise((resolve) => server.close(resolve));
    }
  } finally {
    await Promise.all([workers.end(), store.end?.()]);
  }
}
