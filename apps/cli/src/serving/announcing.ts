import { counted, listed, showEnding } from 'enfilade/combat';
import { salvageLog, tame } from 'enfilade/event-log';
import type { BattleStore, KeptBattle, SomeInvitations } from 'enfilade/host';
import type { Cli } from '../cli.ts';
import { showPairs } from '../terminal/columns.ts';

/** How many battles a restart names, so that it takes no longer with thousands. */
const NAMED = 20;

/** Prints new links, and then `last`. `auto` are the seats that captains have just taken. */
export function announceLinks(
  cli: Cli,
  links: SomeInvitations & { readonly url: string },
  last: string,
  auto: readonly string[] = [],
): Promise<void> {
  if (cli.json) return cli.out.print([tame(JSON.stringify(links))]);
  const { id, sides, players, referee, spectator } = links;
  const label = (name: string): string =>
    auto.includes(name) ? `${name}, to watch its captain` : name;
  const lines = [
    ...Object.entries(sides).map(([side, seat]) => [label(side), seat] as const),
    ...Object.entries(players).map(([name, seat]) => [`player ${label(name)}`, seat] as const),
    ['the referee', referee] as const,
    ['spectators', spectator] as const,
    // A link that was wrapped could not be copied.
  ].flatMap(([name, seat]) => (seat ? `  ${tame(name)}: ${seat.link}` : []));
  const lead =
    lines.length > 1
      ? 'Send each player one link, and keep them: they are shown only now.'
      : 'This link replaces the old one, and is shown only now. The others are unchanged.';
  return cli.out.print([`Battle ${id}. ${lead}`, '', ...lines, '', cli.out.paragraph(last)]);
}

/** Only the header is parsed. A battle that cannot be read is still named, by its id. */
async function titleOf(store: BattleStore, id: string): Promise<string | null> {
  try {
    const source = (await store.log(id).read()) ?? '';
    const end = typeof source === 'string' ? source.indexOf('\n') : source.indexOf(0x0a);
    return salvageLog(source.slice(0, end + 1)).log.header.title ?? null;
  } catch {
    return null;
  }
}

/** Names the battles that a server has found in its store, and then prints `last`. */
export async function announceKept(
  cli: Cli,
  store: BattleStore,
  url: string,
  last: string,
): Promise<void> {
  const ids = ((await store.list?.()) ?? []).sort();
  const battles: Pick<KeptBattle, 'id' | 'title'>[] = [];
  for (const id of ids.slice(0, NAMED)) battles.push({ id, title: await titleOf(store, id) });
  if (cli.json) return cli.out.print([tame(JSON.stringify({ url, kept: ids.length, battles }))]);
  const named = battles.map(({ id, title }) => [id, title ?? ''] as const);
  const more = ids.length - named.length;
  return cli.out.print([
    ids.length
      ? `It holds ${counted(ids.length, 'battle')}:`
      : 'It holds no battle yet. "enfilade serve FILE --add" adds one.',
    ...showPairs(cli.out, named),
    ...(more ? [`  and ${more} more, which --list shows`] : []),
    '',
    cli.out.paragraph(last),
  ]);
}

function showStanding(battle: KeptBattle): string {
  const { outcome, closed, error, waitingFor, waitingForPlayers: players } = battle;
  if (error !== undefined) return `It cannot be read. ${error}`;
  if (outcome) return `${closed ? 'Closed' : 'Over'}. ${showEnding(outcome)}`;
  if (closed) return 'Closed, with no outcome.';
  const who = waitingFor.length ? listed(waitingFor) : 'the referee';
  return `Waits for ${who}${players.length ? `. Players awaited: ${listed(players)}` : ''}.`;
}

/** What `--list` prints: a line for each battle, those still in play first. */
export function announceList(cli: Cli, battles: KeptBattle[], where: string): Promise<void> {
  if (cli.json) return cli.out.json({ battles });
  if (!battles.length) return cli.out.say(`No battle is kept in ${where}.`);
  const rank = ({ closed, outcome }: KeptBattle): number => (closed ? 2 : outcome ? 1 : 0);
  const pairs = battles
    .toSorted((a, b) => rank(a) - rank(b))
    .map((each) => [each.id, `${each.title ?? '(untitled)'}: ${showStanding(each)}`] as const);
  return cli.out.print(showPairs(cli.out, pairs, ''));
}
