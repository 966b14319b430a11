import type { Command } from './entries.ts';

// A command says the same few names over and over, and JSON.stringify quotes each afresh.
// Remembering them halves the cost of writing a line.

const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 100;
const remembered = new Map<string, string>();

function quoted(text: string): string {
  let json = remembered.get(text);
  if (json !== undefined) return json;
  json = JSON.stringify(text);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (text.length <= LONGEST_REMEMBERED) remembered.set(text, json);
  return json;
}

function written(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Number.isFinite(value)) return `${value}`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  let json = '';
  if (Array.isArray(value)) {
    for (const item of value) json += json ? `,${written(item)}` : written(item);
    return `[${json}]`;
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) json += `${json && ','}${quoted(key)}:${written(item)}`;
  }
  return `{${json}}`;
}

const field = (name: string, value: unknown): string =>
  value === undefined ? '' : `,"${name}":${written(value)}`;

/** A command as JSON, with its fields in the format's order. */
export function commandJson(command: Command): string {
  let events = '';
  for (const { n, type, by, causes, data, secretTo } of command.events) {
    events += `${events && ','}{"n":${n},"type":${quoted(type)},"by":${quoted(by)},"causes":${written(causes)},"data":${written(data)}${field('secretTo', secretTo)}}`;
  }
  let rolls = '';
  for (const { by, purpose, dice, total, event, from } of command.rolls) {
    rolls += `${rolls && ','}{"by":${quoted(by)},"purpose":${quoted(purpose)},"dice":${quoted(dice)},"total":${total},"event":${event}${field('from', from)}}`;
  }
  const { n, order, data, side, sealedTo, unseals } = command;
  const sender = field('side', side) + field('sealedTo', sealedTo) + field('unseals', unseals);
  return `{"kind":"command","n":${n},"order":${quoted(order)},"data":${written(data)}${sender},"events":[${events}],"rolls":[${rolls}]}`;
}

const ROLLS = ',"rolls":[';

/** A command's line with its rolls cut out, if they stand last, as they are written. */
export function withoutRolls(line: string, end: number): string {
  const at = line.lastIndexOf(ROLLS);
  return at > 0 && line.indexOf(']', at) === end - 1 ? `${line.slice(0, at)}${ROLLS}]}` : line;
}
