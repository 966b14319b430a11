import { createBattle, loadBattle } from 'enfilade/engine';
import { keep, readLog, type LogStore } from 'enfilade/event-log';
import { span } from 'enfilade/rulesets/span';

const rules = [span];
const ships = [
  { id: 'petrel', side: 'blue', at: [0, 0], move: 2, initiative: 8, gunnery: 17, hull: 30 },
] as const;

/** Ends a Round of the battle in a store, which it starts if there is none. */
export async function playRound(store: LogStore): Promise<void> {
  const bytes = await store.read();
  const stored = bytes === undefined ? undefined : readLog(bytes);
  const battle = stored ? loadBattle(stored, { rules }) : createBattle({ rules, ships });
  const save = keep(battle.log, store, stored);

  battle.send('end-round');
  await save();
}
