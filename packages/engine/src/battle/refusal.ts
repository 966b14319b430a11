import type { OpenCommand } from '../questions/open-command.ts';
import { whoIs } from '../questions/words.ts';
import type { Refused } from '../resolve/failure.ts';
import { mayAnswer, type Sender } from '../resolve/permission.ts';
import type { Replay } from './replay.ts';

/** A refusal by the engine itself. It names the first module, which the others stand on. */
export function refusal({ rulebook }: Replay, message: string): Refused {
  return { status: 'refused', rule: rulebook.modules[0]?.id ?? '', message };
}

/** While a command waits, a side's orders are refused. */
export function whileWaiting(
  view: Replay & { readonly open: OpenCommand | undefined },
  sender: Sender,
): Refused | undefined {
  if (sender.side === undefined || !view.open) return undefined;
  const { asks } = view.open.question;
  const wayOut = mayAnswer(asks, sender) ? 'Answer it first' : 'Wait for that';
  return refusal(view, `A command waits for an answer from ${whoIs(asks)}. ${wayOut}.`);
}
