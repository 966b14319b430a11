import { counted, listed, nameOfSeat, seatsAwaited } from 'enfilade/combat';
import type { Asked } from 'enfilade/engine';
import { askedInWords, questionOf, reportAt, standingOf } from 'enfilade/scenario';
import type { PlayOptions, ScenarioOrder } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { Prompts } from '../terminal/prompts.ts';
import type { Screen } from '../terminal/screen.ts';
import { showAftermath } from '../terminal/ships.ts';
import { Asker, purposesAsked, type Purposes } from './asking.ts';
import { answersFor } from './options.ts';
import { PlayLoop, type PlayJob } from './play-loop.ts';
import { howToAnswerUnsaved, notPlayedInWords, showHowToAnswer } from './waiting.ts';

const CAPTAINS_WAY_ON =
  'The log has all that came before. "enfilade continue LOG --auto SIDE", with no file of orders, goes on from there.';

function optionsFor(
  { battle, orders, flags, driver }: PlayJob,
  asked: Purposes | undefined,
): PlayOptions {
  const { trace } = flags;
  if (trace !== undefined && trace > orders.length) {
    const range = `The file has ${counted(orders.length, 'order')}, counted from 1.`;
    throw new Complaint(`--trace: There is no order ${trace}. ${range}`);
  }
  if (!asked) return { trace };
  const { dice, choices } = asked;
  const own = battle.terms.dice.table;
  if (battle.sender !== undefined && dice.length && !own) {
    throw new Complaint(
      'A side is asked only for dice that the log leaves to the table, and this one leaves none. Give --ask only choices, or leave out --ask or --side.',
    );
  }
  if (driver && dice.length && !own && !orders.length && !battle.waiting()) {
    throw new Complaint(
      'A captain throws only the dice that the log leaves to the table, and this one leaves none. Give --ask only choices, or start the battle with "run --auto --ask".',
    );
  }
  const table = dice === 'all' || own === 'all' ? 'all' : [...(own ?? []), ...dice];
  return { trace, ...(dice.length > 0 && { table }), ...(choices.length > 0 && { ask: choices }) };
}

/** What is left to do after a question: the answer, and then the rest of the file. */
function showWayOn(
  cli: Cli,
  screen: Screen,
  { battle, saver, wayOn }: PlayJob,
  asks: Asked,
  rest: readonly ScenarioOrder[],
): string[] {
  const file = saver?.file;
  const say = (...sentences: string[]): string => screen.paragraph(sentences.join(' '));
  return [
    ...(cli.json ? [say(`The battle waits for ${askedInWords(asks)}.`)] : []),
    ...(file === undefined
      ? [say(howToAnswerUnsaved(asks))]
      : showHowToAnswer(cli, screen, asks, { file, side: battle.sender, player: battle.playedBy })),
    ...(rest.length ? [say(notPlayedInWords(rest), ...(file === undefined ? [] : [wayOn]))] : []),
  ];
}

function showWhoIsNext(screen: Screen, { battle, driver }: PlayJob): string[] {
  if (driver?.stop?.status === 'out-of-turns') {
    return [
      screen.paragraph('The captains have played their turns, and nothing ends this battle.'),
    ];
  }
  if (driver?.stop?.status !== 'waiting') return [];
  const seats = seatsAwaited(battle);
  const whom = seats.length ? listed(seats.map(nameOfSeat)) : 'the referee';
  return [screen.paragraph(`The battle waits for ${whom}.`)];
}

async function playAndSave(cli: Cli, job: PlayJob, asker: Asker | undefined): Promise<void> {
  const { out, err, json } = cli;
  const { battle, orders, saver } = job;
  const loop = new PlayLoop(cli, job, asker);
  const complaint = await loop.play(optionsFor(job, asker?.purposes));
  const { commentary, unanswered, questioned, handedOver, done, next } = loop;
  const rest = orders.slice(next - 1);
  const screen = json ? err : out;

  // A file that must be mended is played again from its start, but not a side's: a deliberate
  // mistake would then undo its bad rolls.
  const mustMend = loop.unplayed.some(
    ({ status }) => status === 'miswritten' || status === 'fault',
  );
  const keepsOrders = done.length > 0 && (!mustMend || battle.sender !== undefined);
  // A call that got nowhere is no reason to replace a log, nor to keep an undo that it began with.
  const isKept = !complaint || questioned || handedOver || keepsOrders;
  if (isKept) {
    await saver?.save(loop);
    const saved = (await saver?.close(loop.unplayed)) ?? [];
    commentary.flush();
    await commentary.tell();
    if (!json) await out.print(showAftermath(out, standingOf(battle.state)));
    const wayOn = unanswered
      ? showWayOn(cli, screen, job, unanswered, rest)
      : showWhoIsNext(screen, job);
    if (saved.length || wayOn.length) await screen.print(json ? [] : [''], saved, wayOn);
  }
  const waits = unanswered && {
    question: questionOf(unanswered),
    notPlayed: rest.map(({ number }) => number),
  };
  if (!complaint) return json ? out.json({ ...reportAt(battle.state), ...waits }) : undefined;

  if (!json && commentary.begun) await out.print(['']);
  if (waits) throw new Complaint(complaint.lines, { ...complaint.fields, ...waits });
  if (!saver) throw complaint;
  if (!isKept) throw complaint.adding('Nothing was saved.');
  if (handedOver) throw complaint.adding(...(saver.file ? [CAPTAINS_WAY_ON] : []));
  const before = `The log has all that came before order ${next}. ${job.wayOn}`;
  throw complaint.adding(battle.waiting() ? 'The log has all that came before this.' : before);
}

async function askerFor(cli: Cli, { battle, path, flags }: PlayJob): Promise<Asker | undefined> {
  if (flags.ask === undefined) return undefined;
  const purposes = await purposesAsked(cli, flags.ask, battle.rulebook);
  const prompts = new Prompts(cli, answersFor(cli, path));
  return new Asker(cli, purposes, prompts, { side: battle.sender, player: battle.playedBy });
}

/** Plays a file's orders at the command line: putting questions, telling, saving and summing up. */
export async function playThrough(cli: Cli, job: PlayJob): Promise<void> {
  const asker = await askerFor(cli, job);
  const release = job.driver?.catchCtrlC();
  try {
    await playAndSave(cli, job, asker);
  } finally {
    release?.();
    // Prompts close only after the save, so that a second Ctrl-C cannot cut it short.
    asker?.prompts.close();
  }
}
