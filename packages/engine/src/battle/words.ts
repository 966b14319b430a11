import type { Data, LoggedEvent, SentOrder } from 'enfilade/event-log';
import type { Rulebook } from '../load/rulebook.ts';
import { say, type Line, type Telling } from '../plugin/telling.ts';
import { eventDeclaration, orderDeclaration } from '../units/declarations.ts';
import { unmarked } from '../units/marks.ts';
import type { Naming } from '../units/naming.ts';
import { SECRET_ORDER } from '../views/view-filter.ts';

function listFields(type: string, data: Data): string {
  const fields = Object.entries(data).map(
    ([name, value]) => `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return fields.length ? `${type}: ${fields.join(', ')}` : type;
}

/** A module's own words, if it is at hand and has some that work. */
function attempt(
  tell: ((data: never) => Telling | undefined) | undefined,
  data: Data,
): Line[] | undefined {
  try {
    const told = tell?.(data as never);
    const parts: readonly (Line | string | undefined)[] = Array.isArray(told) ? told : [told];
    const lines = parts.map((each) => (typeof each === 'string' ? say.plain(each) : each));
    if (!lines.every((line): line is Line => typeof line?.text === 'string')) return undefined;
    return lines.map((line) => ({ ...line, text: unmarked(line.text) }));
  } catch {
    return undefined;
  }
}

export function eventInWords(rulebook: Rulebook, naming: Naming, event: LoggedEvent): Line[] {
  const { type, by } = event;
  const data = naming.inData(rulebook, event.data, eventDeclaration(rulebook, type));
  return (
    attempt(rulebook.events.get(type)?.tell, data) ?? [
      say.note(`${listFields(type, data)} (${by})`),
    ]
  );
}

export function orderInWords(rulebook: Rulebook, naming: Naming, sent: SentOrder): string {
  const { order, side, player } = sent;
  const { orders } = rulebook;
  if (order === SECRET_ORDER && !orders.has(order)) {
    return side === undefined ? 'A secret order is given.' : `Side ${side} gives a secret order.`;
  }
  const data = naming.inData(rulebook, sent.data, orderDeclaration(rulebook, order));
  const tell = orders.get(order)?.type.tell;
  return (
    attempt((given) => tell?.(given, side, player), data)?.[0]?.text ?? listFields(order, data)
  );
}
