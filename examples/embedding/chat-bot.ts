import { Vessels } from 'enfilade/combat';
import { byId, loadBattle, type NeedsRoll, type Outcome } from 'enfilade/engine';
import { keep, readLog, type LogStore } from 'enfilade/event-log';
import { rules, skirmish } from './skirmish.ts';

/** What a chat service hands a bot: who spoke, and what they said. */
export type Handler = (user: string, message: string) => Promise<string>;

const HELP = 'Say !fire SHIP TARGET, !roll TOTAL or !hull SHIP. The referee: !end or !undo.';

/**
 * A referee for one channel. `sides` gives each player's side, and `referee` ends the Rounds.
 * Players throw their own gunnery dice, and a reply is sent only once its command is stored.
 */
export async function refereeBot(
  store: LogStore,
  referee: string,
  sides: ReadonlyMap<string, string>,
): Promise<Handler> {
  const stored = await store.read();
  const log = stored === undefined ? undefined : readLog(stored);
  const battle = log
    ? loadBattle(log, { rules })
    : skirmish({ dice: 'unpredictable', table: ['gunnery'] });
  const save = keep(battle.log, store, log);
  const waiting = new Map<string, NeedsRoll>();

  function reply(user: string, outcome: Outcome): string {
    if (outcome.status === 'needs-roll') waiting.set(user, outcome);
    if (outcome.status !== 'done') return outcome.message;
    waiting.delete(user);
    const lines = outcome.events.flatMap((event) => battle.tell(event));
    const told = lines.filter(({ tone }) => tone !== 'quiet').map(({ text }) => text);
    return [battle.tellOrder(outcome.command), ...told].join('\n');
  }

  function obey(user: string, [word, first = '', second = '']: string[]): string {
    const side = sides.get(user);
    const asked = waiting.get(user);
    if (word === '!fire' && side !== undefined) {
      const order = { ship: first, target: second, weapons: 'all' } as const;
      return reply(user, battle.side(side).send('fire', order));
    }
    if (word === '!roll' && asked) return reply(user, asked.answer(Number(first)));
    if (word === '!end' && user === referee) return reply(user, battle.send('end-round'));
    if (word === '!undo' && user === referee) return battle.undo() ? 'Undone.' : 'Nothing to undo.';
    const vessel = word === '!hull' ? byId(battle.state.read(Vessels), first) : undefined;
    return vessel ? `${vessel.id} has ${vessel.hull} hull.` : HELP;
  }

  return async (user, message) => {
    const answer = obey(user, message.trim().split(/\s+/));
    await save();
    return answer;
  };
}
