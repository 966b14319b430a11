import { FORMAT, type Data, type Entry, type Header } from './entries.ts';

/** Whether a value is a set of fields: an object, and not a list. */
export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// Checked by hand: this runs on every event of every replay, and must not copy them.

const isText = (value: unknown): value is string => typeof value === 'string';
const isTextOrAbsent = (value: unknown): boolean => value === undefined || isText(value);
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);
const orAbsent = (value: unknown, is: (value: unknown) => boolean): boolean =>
  value === undefined || is(value);
const isOption = (value: unknown): boolean => isText(value) || typeof value === 'number';
const isOptions = (value: unknown): boolean => isListOf(value, isOption);
const isTexts = (value: unknown): boolean => isListOf(value, isText);
const isTable = (value: unknown): boolean => value === 'all' || isTexts(value);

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
  return (
    isData(rule) &&
    isText(rule.id) &&
    isText(rule.version) &&
    isTextOrAbsent(rule.origin) &&
    isData(rule.options) &&
    orAbsent(rule.secrets, isSecrets)
  );
}

function hasTerms({ rules, dice, ask }: Data): boolean {
  return (
    isListOf(rules, isRule) &&
    isData(dice) &&
    SCHEMES.includes(dice.scheme) &&
    isTextOrAbsent(dice.seed) &&
    orAbsent(dice.table, isTable) &&
    orAbsent(ask, isTexts)
  );
}

const isSecret = (secret: unknown): boolean =>
  isData(secret) && isText(secret.side) && isOptions(secret.path) && isTextOrAbsent(secret.instead);
const isSecrets = (secrets: unknown): boolean => isListOf(secrets, isSecret);

function isEvent(event: unknown): boolean {
  return (
    isData(event) &&
    Number.isInteger(event.n) &&
    isText(event.type) &&
    isText(event.by) &&
    isListOf(event.causes, Number.isInteger) &&
    isTextOrAbsent(event.secretTo) &&
    orAbsent(event.secrets, isSecrets) &&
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

function isChoice(choice: unknown): boolean {
  return (
    isData(choice) &&
    [choice.by, choice.purpose, choice.side].every(isText) &&
    orAbsent(choice.options, isOptions) &&
    isOption(choice.answer) &&
    Number.isInteger(choice.event)
  );
}

function isSent({ order, data, side, player, note }: Data): boolean {
  return isText(order) && isData(data) && [side, player, note].every(isTextOrAbsent);
}

function hasEffects(line: Data): boolean {
  const { sealedTo, secretTo, secrets, unseals, key, events, choices, rolls } = line;
  return (
    isTextOrAbsent(sealedTo) &&
    isTextOrAbsent(secretTo) &&
    orAbsent(secrets, isSecrets) &&
    isTextOrAbsent(key) &&
    (unseals === undefined || unseals === true) &&
    isListOf(events, isEvent) &&
    (choices === undefined || isListOf(choices, isChoice)) &&
    isListOf(rolls, isRoll)
  );
}

function isDispatch(sent: unknown): boolean {
  const byPurpose = (lists: unknown): boolean =>
    isData(lists) && Object.values(lists).every(isOptions);
  return (
    isData(sent) &&
    isSent(sent) &&
    orAbsent(sent.rolls, byPurpose) &&
    orAbsent(sent.choices, byPurpose) &&
    orAbsent(sent.table, isTable) &&
    orAbsent(sent.ask, isTexts)
  );
}

function isAsked(asks: unknown): boolean {
  const isRequest = (each: unknown): each is Data =>
    isData(each) && [each.by, each.purpose, each.label].every(isText);
  return (
    isData(asks) &&
    isTextOrAbsent(asks.side) &&
    orAbsent(asks.players, isTexts) &&
    orAbsent(
      asks.roll,
      (roll) =>
        isRequest(roll) && isText(roll.dice) && [roll.min, roll.max].every(Number.isInteger),
    ) &&
    orAbsent(
      asks.choice,
      (each) => isRequest(each) && isOptions(each.options) && isOption(each.default),
    )
  );
}

export function isHeader(value: unknown): value is Header {
  return (
    isData(value) &&
    hasTerms(value) &&
    isData(value.setup) &&
    orAbsent(value.secrets, isSecrets) &&
    isTextOrAbsent(value.title) &&
    isTextOrAbsent(value.view)
  );
}

export function isEntry(value: unknown): value is Entry {
  if (!isData(value)) return false;
  switch (value.kind) {
    case 'command':
      return isSent(value) && hasEffects(value);
    case 'question':
      return orAbsent(value.opens, isDispatch) && isAsked(value.asks) && hasEffects(value);
    case 'answer':
      return isOption(value.value) && [value.side, value.player, value.key].every(isTextOrAbsent);
    case 'cancel':
    case 'take-back':
    case 'resume':
      return true;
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
