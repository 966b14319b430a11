import { newQueue } from '#internal/event-log';
import { salvageLog, type ReadonlyLog } from 'enfilade/event-log';
import type { BattleStore } from 'enfilade/host';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { pluginScript, pluginsForPage } from '../files/page-plugins.ts';
import { pageFor } from '../files/page.ts';

type Script = string | undefined;

/** The pages that a server's links open. They differ only in which of `ENFILADE_PLUGINS` they hold. */
export class SeatPages {
  readonly #byFiles = new Map<string, Promise<Script>>();
  readonly #byBattle = new Map<string, Promise<Script>>();
  /** One at a time, since the bundler is stopped after each. */
  readonly #inTurn = newQueue();

  constructor(readonly cli: Cli) {}

  /** The plugins' script for a battle, or for one that names none. */
  async scriptFor(log?: ReadonlyLog): Promise<Script> {
    const sources = await pluginsForPage(this.cli, log);
    return remembered(this.#byFiles, JSON.stringify(sources), () =>
      this.#inTurn(() => pluginScript(sources)).catch(async (error: unknown) => {
        // A plugin that needs Node still plays on the server. Any other failure is the server's own.
        if (!(error instanceof Complaint)) throw error;
        await this.cli.warn(`The page is served without plugins. ${error.message}`);
        return undefined;
      }),
    );
  }

  /** The page may reach the server that it came from, and still nothing else. */
  async pageOf(id: string, store: BattleStore): Promise<string> {
    const varies = this.cli.pluginSources.some(({ standby }) => standby);
    const script =
      varies && (await store.record(id))
        ? remembered(this.#byBattle, id, async () => this.scriptFor(await logOf(store, id)))
        : this.scriptFor();
    const page = await pageFor(undefined, await script);
    return page.replace("default-src 'none'", "$&; connect-src 'self'");
  }
}

async function logOf(store: BattleStore, id: string): Promise<ReadonlyLog | undefined> {
  const source = await store.log(id).read();
  return source === undefined ? undefined : salvageLog(source).log;
}

/** Makes something once for each key. What failed is tried again. */
function remembered<Made>(
  kept: Map<string, Promise<Made>>,
  key: string,
  make: () => Promise<Made>,
): Promise<Made> {
  const made = kept.get(key) ?? make();
  kept.set(key, made);
  made.catch(() => kept.delete(key));
  return made;
}
