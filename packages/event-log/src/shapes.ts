import { FORMAT, type Data, type Entry, type Header } from './entries.ts';

// Checked by hand: this runs on every event of every replay, and must not copy them.

const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isTextOrAbsent = (value: unknown): boolean => value === undefined || isText(value);
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const SCHEMES: readonly unknown[] = ['hmac-sha256-1', 'alea-1', 'unpredictable'];

/** Whether this release reads a format. */
export const isFormat = (format: unknown): format is number =>
  Number.isInteger(format) && Number(format) >= 1 && Number(format) <= FORMAT;

/** The refusal of a line that a later release wrote, if one did. */
export function fromLaterRelease(record: Data | undefined): string | undefined {
  const format = record?.enfilade;
  if (typeof format !== 'number' || format <= FORMAT) return undefined;
  return `This log is in format ${format}, and this release reads up to format ${FORMAT}. Upgrade Enfilade to open it.`;
}

function isRule(rule: unknown): boolean {
  return isData(rule) && isText(rule.id) && isText(rule.version) && isData(rule.options);
}

function hasTerms({ rules, dice }: Data): boolean {
  return (
    isListOf(rules, isRule) &&
    isData(dice) &&
    SCHEMES.includes(dice.scheme) &&
    isTextOrAbsent(dice.seed) &&
    (dice.table === undefined || dice.table === 'all' || isListOf(dice.table, isText))
  );
}

function isEvent(event: unknown): boolean {
  return (
    isData(event) &&
    Number.isInteger(event.n) &&
    isText(event.type) &&
    isText(event.by) &&
    isListOf(event.causes, Number.isInteger) &&
    isTextOrAbsent(event.secretTo) &&
    isData(event.data)
  );
}

function isRoll(roll: unknown): boolean {
  return (
    isData(roll) &&
    isText(roll.by) &&
    isText(roll.purpose) &&
    isText(roll.dice) &&
    Number.isInteger(roll.total) &&
    Number.isInteger(roll.event) &&
    (roll.from === undefined || roll.from === 'table' || roll.from === 'chance')
  );
}

export function isHeader(value: unknown): value is Header {
  return (
    isData(value) &&
    hasTerms(value) &&
    isData(value.setup) &&
    isTextOrAbsent(value.title) &&
    isTextOrAbsent(value.view)
  );
}

export function isEntry(value: unknown): value is Entry {
  if (!isData(value)) return false;
  switch (value.kind) {
    case 'command':
      return (
        isText(value.order) &&
        isData(value.data) &&
        isTextOrAbsent(value.side) &&
        isTextOrAbsent(value.sealedTo) &&
        (value.unseals === undefined || value.unseals === true) &&
        isListOf(value.events, isEvent) &&
        isListOf(value.rolls, isRoll)
      );
    case 'undo':
    case 'redo':
      return Number.isInteger(value.command);
    case 'amendment':
      return hasTerms(value) && (value.enfilade === undefined || isFormat(value.enfilade));
    default:
      return false;
  }
}

/** The record on a line, without its hash, or nothing if the line is not a JSON object. */
export function recordOn(line: string): Data | undefined {
  try {
    const record = JSON.parse(line) as Record<string, unknown>;
    delete record.hash;
    return record;
  } catch {
    return undefined;
  }
}
