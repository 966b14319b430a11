import { hashOf, Log, sealJson } from 'enfilade/event-log';
import alea from 'seedrandom/lib/alea.js';

/** Seeded choices. */
export function chooser(seed) {
  const next = alea(seed);
  const below = (count) => Math.floor(next() * count);
  return { below, pick: (items) => items[below(items.length)] };
}

const INSERTS = ['\n', '\r\n', '\ufeff', '\0', '"', '\\', '{', '[', '}', '<<<<<<< HEAD\n', '> '];

/** The file after an accident to its bytes. */
export function mangleBytes(file, { below, pick }) {
  const somewhere = () => pick([below(file.length), file.indexOf('\n', below(file.length)) + 1]);
  const [at, other] = [somewhere(), somewhere()];
  const [added, removed] = pick([
    [Buffer.of(below(256)), 1],
    [Buffer.from(pick(INSERTS)), 0],
    [Buffer.alloc(512), 512],
    [file.subarray(other, file.indexOf('\n', other) + 1), 0],
    [Buffer.of(), Math.abs(other - at)],
    [Buffer.of(), file.length],
  ]);
  return Buffer.concat([file.subarray(0, at), added, file.subarray(at + removed)]);
}

const deep = (depth) => JSON.parse('{"a":'.repeat(depth) + '1' + '}'.repeat(depth));
// prettier-ignore
const ODD_VALUES = [
  null, true, false, 0, -1, 0.5, 1e9, -1e9, 2 ** 53, 1e308,
  '', '__proto__', 'constructor', 'all', 'blue', 'red', 'table', 'chance', '\u001b[2J',
  [], {}, [null], [[]], { length: 1e9 }, { toString: 1, valueOf: 1 }, deep(150), deep(480),
];
// prettier-ignore
const ODD_KEYS = [
  '__proto__', 'constructor', 'toString', 'length', 'modifiers', 'hash',
  'view', 'side', 'sealedTo', 'secretTo', 'unseals', 'from', 'table', 'seed', 'command',
];

/** Every field within a value, as its holder and its key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ]);

const clone = (value) => JSON.parse(JSON.stringify(value));
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value: clone(value), enumerable: true, configurable: true });

function mangleRecord(record, all, { below, pick }) {
  // By name first, so that a field that stands once is tried as often as one in every event.
  const places = placesIn(record);
  const name = pick([...new Set(places.map((place) => place[1]))]);
  const [holder, key] = pick(places.filter((place) => place[1] === name));
  const elsewhere = placesIn(pick(all));
  const [from, its] = pick(elsewhere.filter((place) => place[1] === key)) ?? pick(elsewhere);
  const isList = Array.isArray(holder);
  pick([
    () => put(holder, key, pick(ODD_VALUES)),
    () => put(holder, key, pick(ODD_VALUES)),
    () => put(holder, key, from[its]),
    () => put(holder, key, typeof holder[key] === 'number' ? holder[key] + below(5) - 2 : 1),
    () => (isList ? holder.splice(key, 1) : Reflect.deleteProperty(holder, key)),
    () =>
      isList ? holder.push(clone(holder[key])) : put(holder, pick(ODD_KEYS), pick(ODD_VALUES)),
  ])();
}

/** The log with fields or entries changed, and hashed afresh so that its chain holds. */
export function mangleRecords(log, choose) {
  const { below, pick } = choose;
  const header = clone(log.header);
  const entries = Array.from({ length: log.length }, (_, at) => log.entry(at + 1));
  const inField = (record) => mangleRecord(record, [header, ...entries], choose);
  pick([
    () => inField(header),
    () => inField(header),
    ...Array(5).fill(() => inField(pick(entries))),
    () => inField(pick(entries.filter(({ kind }) => kind !== 'command'))),
    () => entries.splice(below(entries.length), 1),
    () => entries.splice(below(entries.length), 0, pick(entries)),
  ])();
  const lines = [Log.start(header).line(0)];
  for (const entry of entries) {
    lines.push(sealJson(JSON.stringify({ ...entry, n: lines.length }), hashOf(lines.at(-1))));
  }
  return `${lines.join('\n')}\n`;
}
