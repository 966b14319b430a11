import { BattleOutcome, seatsAwaited, waitingFor, type Ending } from 'enfilade/combat';
import { loadBattle, type AnyRule } from 'enfilade/engine';
import { LogError, messageOf } from 'enfilade/event-log';
import type { BattleStore } from './battle-store.ts';
import { storedLog } from './stored-log.ts';

/** How a kept battle stands, as its referee sees it. */
export interface KeptBattle {
  readonly id: string;
  readonly title: string | null;
  /** The sides that it waits for. */
  readonly waitingFor: readonly string[];
  /** Those of their players that it waits for. */
  readonly waitingForPlayers: readonly string[];
  readonly outcome: Ending | null;
  readonly closed: boolean;
  /** Why it cannot be read, if it cannot. Its other fields then say no more than could be read. */
  readonly error?: string;
}

/** Gives nothing for a battle that has been deleted since it was listed. */
async function keptBattle(
  id: string,
  store: BattleStore,
  rules: readonly AnyRule[],
): Promise<KeptBattle | undefined> {
  const idle = { waitingFor: [], waitingForPlayers: [] };
  let known: KeptBattle = { id, title: null, ...idle, outcome: null, closed: false };
  try {
    const record = await store.record(id);
    if (!record) return undefined;
    known = { ...known, closed: record.closed };
    const log = storedLog(await store.log(id).read());
    known = { ...known, title: log.header.title ?? null };
    const battle = loadBattle(log, { rules });
    known = { ...known, outcome: battle.state.get(BattleOutcome, undefined) ?? null };
    if (record.closed) return known;
    const waitingForPlayers = seatsAwaited(battle).flatMap(({ player }) => player ?? []);
    return { ...known, waitingFor: waitingFor(battle), waitingForPlayers };
  } catch (error) {
    return { ...known, error: messageOf(error) };
  }
}

/** Reads the battles one at a time, and keeps none in memory. */
export async function listBattles(
  store: BattleStore,
  rules: readonly AnyRule[],
): Promise<KeptBattle[]> {
  if (!store.list) throw new LogError('This store cannot list its battles. Give it a "list".');
  const battles: KeptBattle[] = [];
  for (const id of (await store.list()).toSorted()) {
    const battle = await keptBattle(id, store, rules);
    if (battle) battles.push(battle);
  }
  return battles;
}
