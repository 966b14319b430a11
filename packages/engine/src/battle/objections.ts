// Why an order or an answer is not taken. `view` is the battle as its sender sees it.
import type { Dispatch, Option } from 'enfilade/event-log';
import { DiceRoller } from '../dice/roller.ts';
import { middlingDice } from '../dice/sources.ts';
import { byPurpose } from '../grouped.ts';
import { LIMITS } from '../limits.ts';
import { parseAnswer } from '../questions/answer.ts';
import { Chooser, type UnusedAnswer } from '../questions/chooser.ts';
import type { OpenCommand } from '../questions/open-command.ts';
import { whoIs } from '../questions/words.ts';
import { invalid, type Failure, type Refused, type Tracer } from '../resolve/failure.ts';
import { mayAnswer, notOfSide, type Sender } from '../resolve/permission.ts';
import type { Live } from './live.ts';
import { refusal, whileWaiting } from './refusal.ts';
import type { Replay } from './replay.ts';

export const TOO_MANY_QUESTIONS = `One command may ask at most ${LIMITS.questionsInCommand} questions, and this needs more. Send the order with its "rolls" and "choices", or in smaller parts, or leave more to the battle's own dice.`;

export const ownerOfOrder = ({ rulebook }: Replay, order: string): string =>
  rulebook.orders.get(order)?.module.id ?? order;

/** A side may bring totals only for the rolls that the battle leaves to the table. */
export function forbiddenRolls(
  view: Replay,
  { order, side, rolls }: Dispatch,
): Refused | undefined {
  const { table = [] } = view.terms.dice;
  if (side === undefined || !rolls || table === 'all') return undefined;
  const purpose = Object.keys(rolls).find((each) => !table.includes(each));
  if (purpose === undefined) return undefined;
  const message = `Side ${side} may not choose its "${purpose}" rolls, which this battle does not leave to the table. Leave them out, or let the referee send the order.`;
  return { status: 'refused', rule: ownerOfOrder(view, order), message };
}

/** The failure that an order's unused answers come to, if it has any. */
export function failureFor(view: Replay, unused: UnusedAnswer[] = []): Failure | undefined {
  const foreign = unused.find((each) => each.foreign);
  if (foreign) return refusal(view, foreign.message);
  if (!unused.length) return undefined;
  return invalid(unused.map(({ path, message }) => ({ path, message })));
}

/** Why a side may not send an order: what a rehearsal in its own view finds, and nothing else. */
export function objectionTo(
  view: Live<unknown>,
  dispatch: Dispatch,
  trace?: Tracer,
): Failure | undefined {
  const { side, choices, rolls } = dispatch;
  const { resolver } = view;
  const refused = forbiddenRolls(view, dispatch) ?? whileWaiting(view, dispatch);
  if (refused) return refused;
  const chooser = choices && new Chooser(choices, [], side);
  const tried = resolver.resolveOrder(dispatch, view.start({ chooser }));
  if (tried.halt && trace) resolver.resolveOrder(dispatch, view.start({ trace }));
  // Real dice and sealed orders may yet bring the choice that an answer is meant for.
  if (tried.halt || tried.unseals) return tried.halt as Failure | undefined;
  const unused = chooser?.unused(true).filter(({ foreign }) => foreign || !tried.rolls.length);
  const failure = failureFor(view, unused);
  if (failure || !rolls) return failure;

  const roller = new DiceRoller({ source: middlingDice }, rolls, side);
  resolver.resolveOrder(dispatch, view.start({ roller }));
  const purpose = roller.usurped();
  const others = dispatch.player === undefined ? "another side's" : "anyone else's";
  const message = `Only the referee may give ${others} "${purpose}" rolls. Leave them out.`;
  return purpose ? refusal(view, message) : undefined;
}

/** Whether a rehearsal asks the table for too many rolls, so that none need be thrown in vain. */
export function asksTooMuch(view: Live<unknown>, dispatch: Dispatch): boolean {
  const { side, rolls: given = {} } = dispatch;
  const table = (side === undefined ? dispatch.table : undefined) ?? view.terms.dice.table;
  if (!table) return false;
  const roller = new DiceRoller({ source: middlingDice }, dispatch.rolls);
  const { rolls } = view.resolver.resolveOrder(dispatch, view.start({ roller }));
  const toAsk = Object.entries(byPurpose(rolls, ({ total }) => total))
    .filter(([purpose]) => table === 'all' || table.includes(purpose))
    .map(([purpose, { length }]) => Math.max(0, length - (given[purpose]?.length ?? 0)));
  return toAsk.reduce((sum, count) => sum + count, 0) > LIMITS.questionsInCommand;
}

/** An answer as the log would hold it, with the command that it is for, if this side may give it. */
export function checkAnswer(
  view: Live<unknown>,
  given: unknown,
  sender: Sender,
): { readonly value: Option; readonly open: OpenCommand } | Failure {
  const { open } = view;
  if (!open) return refusal(view, 'No question waits for an answer. Send an order instead.');
  const { asks } = open.question;
  const { side, player } = sender;
  const stranger = side && player && notOfSide(view.state, side, player);
  if (stranger) return refusal(view, stranger);
  if (!mayAnswer(asks, sender)) {
    return refusal(view, `This question is for ${whoIs(asks)}. Wait for its answer.`);
  }
  const value = parseAnswer(asks, given);
  return typeof value === 'object' ? value : { value, open };
}
