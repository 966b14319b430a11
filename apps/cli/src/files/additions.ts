import { counted, listed } from 'enfilade/combat';
import type { Replay } from 'enfilade/engine';
import type { Entry, LoggedRoll } from 'enfilade/event-log';

/** Something added to a log that the rules allow, but that rests on its sender's word. */
export type Notice = { readonly command: number; readonly text: string } & (
  | { readonly kind: 'undo' | 'redo' | 'amendment' }
  | { readonly kind: 'correction'; readonly order: string }
  | ({ readonly kind: 'table' } & Pick<LoggedRoll, 'purpose' | 'dice' | 'total'>)
);

/** What a log has gained, for `--json` and in sentences. */
export interface Additions {
  readonly fields: { readonly added: number; readonly notices: readonly Notice[] };
  readonly sentences: readonly string[];
}

const KINDS = {
  correction: 'a correction',
  table: 'a roll from the table',
  undo: 'an undo',
  redo: 'a redo',
  amendment: 'a change of rules or dice',
} satisfies Record<Notice['kind'], string>;

/** An order whose plugin is absent may be a correction, whoever its line says sent it. */
function asCorrection(replay: Replay, order: string): string | undefined {
  const type = replay.rulebook.orders.get(order)?.type;
  if (!type) return `may be a correction (${order}), since its plugin is absent`;
  return type.units || type.clock ? undefined : `is a correction (${order})`;
}

function* noticesOf(replay: Replay, entry: Entry): Generator<Notice, void> {
  const command = entry.n;
  if (entry.kind !== 'command') {
    if (entry.kind !== 'undo' && entry.kind !== 'redo' && entry.kind !== 'amendment') return;
    const { kind } = entry;
    const of = entry.kind === 'amendment' ? '' : ` of command ${entry.command}`;
    return yield { command, kind, text: `Command ${command} is ${KINDS[kind]}${of}.` };
  }
  const { order } = entry;
  const correction = asCorrection(replay, order);
  if (correction) {
    const text = `Command ${command} ${correction}: ${replay.tellOrder(entry)}`;
    yield { command, kind: 'correction', order, text };
  }
  for (const { from, purpose, dice, total } of entry.rolls) {
    if (from !== 'table') continue;
    const text = `Command ${command} has ${KINDS.table}: ${total} on ${dice}, for ${purpose}.`;
    yield { command, kind: 'table', purpose, dice, total, text };
  }
}

/** What a log adds to the first `length` commands, which are those of the file `earlier`. */
export function additionsTo(earlier: string, length: number, replay: Replay): Additions {
  const added = replay.log.length - length;
  const notices = Array.from({ length: added }, (_, at) => [
    ...noticesOf(replay, replay.entry(length + 1 + at)),
  ]).flat();
  const kinds = [...new Set(notices.map(({ kind }) => KINDS[kind]))];
  const among = kinds.length ? `, including ${listed(kinds)}` : '';
  const summary = `It only adds to ${earlier}: ${counted(added, 'command')}${among}.`;
  return { fields: { added, notices }, sentences: [summary, ...notices.map(({ text }) => text)] };
}
