import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { playedAs } from '#internal/engine';
import { counted, nameOfSeat } from 'enfilade/combat';
import type { Battle, Sender, SideView } from 'enfilade/engine';
import { type ScenarioOrder } from 'enfilade/scenario';
import type { Cli, Subcommand } from '../cli.ts';
import { Complaint, complaintAt, complaintOf } from '../complaint.ts';
import { openLog } from '../files/logs.ts';
import { loadSaved, openOrders, warnOfIdlePlugins } from '../files/scenarios.ts';
import { playerOption, seatFlagIn, seatTyped, senderOf } from '../files/sides.ts';
import { gathered } from '../options.ts';
import { answerFlagIn, dealWithQuestion, type AnswerFlags } from '../playing/answering.ts';
import { Bookmarks } from '../playing/bookmarks.ts';
import { captainOption, captainsFor, endingOf, type CaptainFlags } from '../playing/captains.ts';
import { continuing } from '../playing/continuing.ts';
import { CaptainDriver } from '../playing/captain-driver.ts';
import { askOption, countOption, traceOption, type PlayFlags } from '../playing/options.ts';
import { playThrough } from '../playing/play-through.ts';
import { hasReversed, playedInWords, resumptionOf } from '../playing/resuming.ts';

interface Flags extends PlayFlags, Sender, AnswerFlags, CaptainFlags<readonly string[]> {
  readonly undo?: number;
  readonly redo?: number;
}

/** What a call adds is written in one piece, which must fit in a small heap. */
const MOST_MEGABYTES = 50;
const REVERSALS = ['undo', 'redo'];
const FOR_THE_REFEREE = [...REVERSALS, 'trace', 'cancel', 'takeBack'];

/** A side may not pick its own dice. */
function insistOnFairDice(orders: readonly ScenarioOrder[], flag: string | undefined): void {
  if (!flag) return;
  const message = `A side cannot script its rolls. Remove them, or send the order without ${flag}.`;
  const scripted = orders.filter(({ rolls }) => rolls);
  if (!scripted.length) return;
  throw complaintOf(scripted.map((order) => ({ ...order.locate(['rolls']), message })));
}

function reverse(battle: Battle, file: string, { undo, redo }: Flags): void {
  const [verb, count] = undo ? (['undo', undo] as const) : (['redo', redo ?? 0] as const);
  for (let made = 0; made < count; made++) {
    if (battle[verb]()) continue;
    const none = undo
      ? 'No command is in force to undo.'
      : 'There is nothing to redo: only what was just undone can be.';
    const few = `Only ${counted(made, 'command')} can be ${verb}ne, not ${count}. Nothing was saved.`;
    throw complaintAt({ file }, made ? few : none);
  }
}

/** Gives a battle an ending. An amendment would cancel a command that waits, so that comes first. */
async function readyForCaptains(cli: Cli, battle: Battle, driver: CaptainDriver): Promise<Battle> {
  if (!(await endingOf(cli, battle)).length) return battle;
  while (driver.isAsked && driver.move());
  const rules = await endingOf(cli, battle);
  return battle.waiting() ? battle : battle.fork({ rules });
}

async function goOn(cli: Cli, file: string, path: string | undefined, flags: Flags): Promise<void> {
  const { undo, redo, ask, auto } = flags;
  const answerFlag = answerFlagIn(flags);
  const saved = await openLog(cli, file);
  let battle = await loadSaved(saved);
  if (path === undefined && !(undo ?? redo ?? answerFlag ?? auto) && !(ask && battle.waiting())) {
    const other = battle.waiting() ? '--answer or --cancel' : '--undo or --redo';
    throw new Complaint(
      `Give a file of orders, - for standard input, or ${other}. --auto SIDE lets a captain play.`,
    );
  }
  await warnOfIdlePlugins(cli, battle, '"enfilade fork --rule" adds a rule to a battle.');
  const { side, player } = senderOf(battle, flags);
  const seen = (): Battle | SideView => playedAs(battle, { side, player });
  const seats = (auto ?? []).map((name) => nameOfSeat(seatTyped(battle, name, 'captains', seen())));
  const captains = await captainsFor(cli, seats, flags.captain);
  const since = seen().state;

  const call = { file: path ? resolve(path) : '', side, player, reversals: redo ?? -(undo ?? 0) };
  const bookmarks = await Bookmarks.beside(file, saved.log, call);
  const reversedBefore = hasReversed(battle, bookmarks);
  // The orders may name a weapon that only the undo brings back, or a ship that the answer launches.
  if (!reversedBefore) reverse(battle, file, flags);
  dealWithQuestion(battle, seen(), file, flags);
  if (auto) battle = await readyForCaptains(cli, battle, new CaptainDriver(cli, battle, captains));
  const orders = path === undefined ? [] : await openOrders(cli, path, seen());
  insistOnFairDice(orders, seatFlagIn(flags));
  const answering = answerFlag !== undefined || path === undefined;
  const resumption = resumptionOf(battle, bookmarks, orders, { reversedBefore, answering });
  const played = resumption.commands.length;
  if (played) await cli.err.say(`From an earlier try, ${playedInWords(played)}.`);

  const again = answerFlag ? `given again without ${answerFlag}` : 'given again';
  await playThrough(cli, {
    battle: seen(),
    since,
    orders,
    path,
    played,
    answering,
    flags,
    mostMegabytes: MOST_MEGABYTES,
    hidesUnsaved: true,
    driver: auto && new CaptainDriver(cli, battle, captains, side),
    saver: continuing(cli, battle, saved, {
      ...resumption,
      orders,
      bookmarks,
      uncounted: auto !== undefined && side !== undefined,
    }),
    wayOn: `The same command, ${again}, goes on from there.`,
  });
}

export const continueLog: Subcommand = (cli) =>
  new Command('continue')
    .description('play more orders or answer a question, and append to a log')
    .argument('<log>', 'a saved battle')
    .argument('[orders]', 'a YAML or JSON list of orders, or - for standard input')
    .addOption(
      new Option(
        '--side <side>',
        'send them as that side, and tell only what it may see',
      ).conflicts(FOR_THE_REFEREE),
    )
    .addOption(playerOption().conflicts(FOR_THE_REFEREE))
    .addOption(
      countOption('undo', 'first take back the latest command, or that many').conflicts('redo'),
    )
    .addOption(countOption('redo', 'first put back the command last undone, or that many'))
    .addOption(
      new Option('--answer <value>', 'first answer the question that waits').conflicts(REVERSALS),
    )
    .addOption(
      new Option(
        '--take-back',
        'first take back the last answer to the command that waits',
      ).conflicts(REVERSALS),
    )
    .addOption(
      new Option('--cancel', 'first cancel the command that waits').conflicts([
        'answer',
        'takeBack',
        ...REVERSALS,
      ]),
    )
    .option('--auto <name>', 'then let a captain play that side or player (repeatable)', gathered)
    .addOption(captainOption())
    .addOption(askOption())
    .addOption(traceOption())
    .action((file: string, path: string | undefined, flags: Flags) => goOn(cli, file, path, flags));
