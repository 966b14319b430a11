import { FORMAT, type Data, type Entry, type Header } from './entries.ts';

/** Whether a value is a set of fields: an object, and not a list. */
export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether this release reads a format. */
export const isFormat = (format: unknown): format is number =>
  Number.isInteger(format) && Number(format) >= 1 && Number(format) <= FORMAT;

/** The refusal of a line that a later release wrote, if one did. */
export function fromLaterRelease(record: Data | undefined): string | undefined {
  const format = record?.enfilade;
  if (typeof format !== 'number' || format <= FORMAT) return undefined;
  return `This log is in format ${format}, and this release reads up to format ${FORMAT}. Upgrade Enfilade to open it.`;
}

// Not zod's schemas: these run on every line of every replay, and must not copy it.

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === 'string';
const isOption: Test = (value) => isText(value) || typeof value === 'number';
const isWhole: Test = Number.isInteger;

function optional(is: Test): Test {
  return (value) => value === undefined || is(value);
}

function listOf(is: Test): Test {
  return (value) => Array.isArray(value) && value.every(is);
}

/** A set of fields with these among them. Others are let through. */
function having(fields: Readonly<Record<string, Test>>): Test {
  const tests = Object.entries(fields);
  return (value) => isData(value) && tests.every(([name, is]) => is(value[name]));
}

const [maybeText, isTexts, isOptions] = [optional(isText), listOf(isText), listOf(isOption)];
const isCauses = listOf(isWhole);
const maybeTable = optional((value) => value === 'all' || isTexts(value));
const maybeSecrets = optional(
  listOf(having({ side: isText, path: isOptions, instead: maybeText })),
);
const maybeByPurpose = optional((lists) => isData(lists) && Object.values(lists).every(isOptions));

// Events and rolls are most of a log, so their tests are spelt out, which is quicker than `having`.

const isEvent: Test = (event) =>
  isData(event) &&
  isWhole(event.n) &&
  isText(event.type) &&
  isText(event.by) &&
  isCauses(event.causes) &&
  maybeText(event.secretTo) &&
  maybeSecrets(event.secrets) &&
  isData(event.data);

const isRoll: Test = (roll) =>
  isData(roll) &&
  isText(roll.by) &&
  isText(roll.purpose) &&
  isText(roll.dice) &&
  isWhole(roll.total) &&
  isWhole(roll.event) &&
  (roll.from === undefined || roll.from === 'table' || roll.from === 'chance');

const SCHEMES: readonly unknown[] = ['hmac-sha256-1', 'alea-1', 'unpredictable'];
const RULE = { id: isText, version: isText, origin: maybeText, options: isData };
const TERMS = {
  rules: listOf(having({ ...RULE, secrets: maybeSecrets })),
  dice: having({ scheme: (name) => SCHEMES.includes(name), seed: maybeText, table: maybeTable }),
  ask: optional(isTexts),
};

const CHOICE = { by: isText, purpose: isText, side: isText, answer: isOption, event: isWhole };
const EFFECTS = {
  sealedTo: maybeText,
  secretTo: maybeText,
  secrets: maybeSecrets,
  key: maybeText,
  unseals: optional((flag) => flag === true),
  events: listOf(isEvent),
  choices: optional(listOf(having({ ...CHOICE, options: optional(isOptions) }))),
  rolls: listOf(isRoll),
};

const SENT = { order: isText, data: isData, side: maybeText, player: maybeText, note: maybeText };
const isDispatch = having({
  ...SENT,
  rolls: maybeByPurpose,
  choices: maybeByPurpose,
  table: maybeTable,
  ask: optional(isTexts),
});

const REQUEST = { by: isText, purpose: isText, label: isText };
const isAsked = having({
  side: maybeText,
  players: optional(isTexts),
  roll: optional(having({ ...REQUEST, dice: isText, min: isWhole, max: isWhole })),
  choice: optional(having({ ...REQUEST, options: isOptions, default: isOption })),
});

const ENTRIES = new Map<unknown, Test>([
  ['command', having({ ...SENT, ...EFFECTS })],
  ['question', having({ opens: optional(isDispatch), asks: isAsked, ...EFFECTS })],
  ['answer', having({ value: isOption, side: maybeText, player: maybeText, key: maybeText })],
  ['cancel', isData],
  ['take-back', isData],
  ['resume', isData],
  ['undo', having({ command: isWhole })],
  ['redo', having({ command: isWhole })],
  ['amendment', having({ ...TERMS, enfilade: optional(isFormat) })],
]);
const HEADER = { setup: isData, secrets: maybeSecrets, title: maybeText, view: maybeText };

export const isHeader = (value: unknown): value is Header => having({ ...TERMS, ...HEADER })(value);

export const isEntry = (value: unknown): value is Entry =>
  isData(value) && (ENTRIES.get(value.kind)?.(value) ?? false);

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
