import { Command } from 'commander';
import { counted, listed, nameOfSeat, seatsAwaited, showEnding, whoseMove } from 'enfilade/combat';
import { isLogError, loadBattle, type Battle, type Sender } from 'enfilade/engine';
import {
  questionOf,
  reportAt,
  sidesOf,
  standingOf,
  tellOpening,
  type Standing,
} from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { VIEW_SEED, type SavedLog } from '../files/logs.ts';
import { openLogAs, playerOption, sideOption } from '../files/sides.ts';
import { wholeNumber } from '../options.ts';
import { untoldOrders, withOrders } from '../playing/may-act.ts';
import { showWaiting } from '../playing/waiting.ts';
import { showPairs } from '../terminal/columns.ts';
import { showHeading, showLines } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';
import { showShips } from '../terminal/ships.ts';
import { showTargets, sightingsIn } from '../terminal/targets.ts';

interface Flags extends Sender {
  readonly at?: number;
  readonly ship?: string;
}

/** The names of the seats that are waited for, and of those among them that can act now. */
interface Awaited {
  readonly all: readonly string[];
  readonly now: readonly string[];
}

function awaitedInWords({ all, now }: Awaited): string {
  const behind = all.filter((name) => !now.includes(name));
  return `Waiting for ${listed(now)}${behind.length ? `, and after that for ${listed(behind)}` : ''}.`;
}

function showWhoMayAct(
  screen: Screen,
  { mayAct, outcome }: Standing,
  awaited: Awaited,
  hasPlugins: boolean,
): string[] {
  const sentence = (text: string): string => screen.paragraph(text, '  ');
  if (outcome) return [...showHeading(screen, 'The battle is over'), sentence(showEnding(outcome))];
  const pairs = mayAct.map(({ ship, may }) => [ship, may.join('; ')] as const);
  const none = hasPlugins
    ? 'No ship, until the clock moves on.'
    : 'That is unknown without its plugins.';
  const lines = pairs.length ? showPairs(screen, pairs) : [sentence(none)];
  const waits = awaited.all.length ? [sentence(awaitedInWords(awaited))] : [];
  return [...showHeading(screen, 'Who may act'), ...lines, ...waits];
}

/** One battle serves both to show and to try orders in. A log that lacks a plugin can only be replayed. */
function playable({ log, rules }: SavedLog): Battle | undefined {
  try {
    return loadBattle(log, { rules, standInSeed: VIEW_SEED });
  } catch (error) {
    if (isLogError(error)) return undefined;
    throw error;
  }
}

async function showStatus(cli: Cli, file: string, { at, ship, ...seat }: Flags): Promise<void> {
  const { out } = cli;
  const saved = await openLogAs(cli, file, seat, { upTo: at, flag: '--at' });
  const { log, rules } = saved;
  const live = at === undefined ? await saved.namingFile(() => playable(saved)) : undefined;
  const battle = live ?? (await saved.replay());
  const commands = at ?? battle.log.length;
  const state = await saved.namingFile(() => battle.at(commands));
  const standing = standingOf(state);
  const { clock, panels, outcome } = standing;
  const waiting = battle.waiting(commands);
  const hasPlugins = !battle.missing.length;
  const untold = hasPlugins && !outcome && !waiting ? untoldOrders(battle.rulebook) : [];
  const mayAct = await saved.namingFile(() => {
    if (!untold.length) return standing.mayAct;
    const then = live ?? loadBattle(log.upTo(commands), { rules, standInSeed: VIEW_SEED });
    return withOrders(standing.mayAct, then, untold);
  });
  const question = waiting && questionOf(waiting.asks);
  const seats = sidesOf(state).length ? seatsAwaited(battle, commands) : [];
  const now = seats.length > 1 ? whoseMove(battle, commands) : seats;
  const awaited = { all: seats.map(nameOfSeat), now: now.map(nameOfSeat) };
  const targets = sidesOf(state).length ? sightingsIn(state, ship) : [];
  const fields = {
    commands,
    clock,
    mayAct,
    waitingFor: [...new Set(seats.map(({ side }) => side))],
    waitingForPlayers: seats.flatMap(({ player }) => player ?? []),
    whoseMove: awaited.now,
    question,
    targets,
    ...(panels.length > 0 && { panels }),
  };
  if (cli.json) return out.json({ ...fields, ...reportAt(state) });

  const after = `after ${counted(commands, 'command')}`;
  await out.print(
    showLines(out, tellOpening(battle, commands), { opening: true }),
    showShips(out, `${clock?.label ?? 'The battle'}, ${after}`, standing),
    showTargets(out, state, targets),
    waiting
      ? showWaiting(cli, battle, commands, { file, ...saved.sender })
      : showWhoMayAct(out, { ...standing, mayAct }, awaited, hasPlugins),
  );
}

export const status: Subcommand = (cli) =>
  new Command('status')
    .description('show where a saved battle stands: the ships, the clock, who may act')
    .argument('<log>', 'a saved battle')
    .option('--at <command>', 'as it stood after that command; 0 is the setup', wholeNumber(0))
    .option('--ship <ship>', 'list every target of this ship, with its range and bearing')
    .addOption(sideOption())
    .addOption(playerOption())
    .action((file: string, flags: Flags) => showStatus(cli, file, flags));
