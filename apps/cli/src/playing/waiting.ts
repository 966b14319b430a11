import { listed } from 'enfilade/combat';
import { mayAnswer, type Asked, type Replay, type Sender } from 'enfilade/engine';
import { Narrator, tellQuestion, type ScenarioOrder } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { pasteable, unlikeAnOption } from '../files/installation.ts';
import { showCalls, showHeading, showLines } from '../terminal/lines.ts';
import type { Screen } from '../terminal/screen.ts';

/** A long file's orders are named by their range. */
const MOST_NAMED = 12;

/** A log's file, and who its reader is. */
interface LogReader extends Sender {
  readonly file: string;
}

/** How to answer the question that waits in a log. */
export function showHowToAnswer(
  cli: Cli,
  screen: Screen,
  asks: Asked,
  { file, side, player }: LogReader,
): string[] {
  const { roll, choice } = asks;
  if (!(roll ?? choice) || !mayAnswer(asks, { side, player })) return [];
  const value = choice ? String(choice.default) : 'TOTAL';
  const name = player ?? side;
  const as = name === undefined ? [] : [player === undefined ? '--side' : '--player', name];
  const call = pasteable(
    ['continue', unlikeAnOption(file), ...as, '--answer', value],
    cli.pluginOptions,
  );
  return showCalls(screen, [[choice ? 'To answer, here with the default:' : 'To answer:', call]]);
}

/** The command that waits after that many entries: what it has done so far, and its question. */
export function showWaiting(
  cli: Cli,
  replay: Replay,
  position: number,
  reader: LogReader,
): string[] {
  const { out } = cli;
  const sofar = new Narrator(replay).waiting(position).filter(({ depth }) => depth > 0);
  // A view that has been exported cannot be continued, and neither can the past.
  const current = position === replay.log.length && replay.log.header.view === reader.side;
  const asks = current ? replay.waiting(position)?.asks : undefined;
  return [
    ...showHeading(out, 'A command waits'),
    ...showLines(out, [...sofar, ...tellQuestion(replay, position)]),
    ...showHowToAnswer(cli, out, asks ?? {}, reader),
  ];
}

/** How to answer where no log is kept to hold the question. */
export function howToAnswerUnsaved({ roll, choice }: Asked): string {
  const purpose = (roll ?? choice)?.purpose;
  const beside = choice
    ? `choices: { ${purpose}: [${choice.default}] }`
    : `rolls: { ${purpose}: [TOTAL] }`;
  return `To answer, write "${beside}" beside the order, or give --ask ${purpose}. With --log FILE the question is kept, for "enfilade continue FILE --answer".`;
}

/** Names the orders that come after the one that waits. */
export function notPlayedInWords(orders: readonly ScenarioOrder[]): string {
  const names = orders.map(({ number, order }) => `${number} (${order})`);
  if (names.length === 1) return `Order ${names[0]} was not played.`;
  const all = names.length > MOST_NAMED ? `${names[0]} to ${names.at(-1)}` : listed(names);
  return `Orders ${all} were not played.`;
}
