import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';

// Contenders read this as they load, so no measure is imported before it is set.
process.env.NODE_ENV = 'production';

interface Settings {
  readonly battles: number;
  readonly match: string | undefined;
  readonly release: string | undefined;
  readonly captain: string | undefined;
  readonly first: number;
  readonly save: string | undefined;
}

/** Tables of figures, by title. */
type Tables = Readonly<Record<string, object>>;

/** The measures, by flag. */
const MEASURES: Readonly<Record<string, (settings: Settings) => Promise<Tables>>> = {
  'start-up': async ({ release }) => (await import('./start-up.ts')).startUp(release),
  contest: async () => (await import('./contest.ts')).contest(),
  scaling: async () => (await import('./scaling.ts')).scaling(),
  'real-battles': async ({ release }) => ({
    'Whole battles, in microseconds a command': await (
      await import('./real-battles.ts')
    ).realBattles(release),
  }),
  odds: async ({ release }) => (await import('./odds.ts')).oddsFigures(release),
  orders: async () => ({
    'Listing the orders of a side of twelve ships': await (
      await import('./order-lists.ts')
    ).orderLists(),
  }),
  'under-way': async () => ({
    'A turn of twelve ships and thirty seekers': await (
      await import('./under-way.ts')
    ).turnUnderWay(),
  }),
  growth: async () => (await import('./growth.ts')).growth(),
  serving: async () => ({
    'The server, under load and with many battles kept': await (
      await import('./serving.ts')
    ).servingFigures(),
  }),
  captains: async (settings) => (await import('./captains/figures.ts')).captainFigures(settings),
};

const flag = { type: 'boolean' } as const;
const { values } = parseArgs({
  options: {
    ...Object.fromEntries(Object.keys(MEASURES).map((name) => [name, flag])),
    json: flag,
    battles: { type: 'string', default: '200' },
    match: { type: 'string' },
    release: { type: 'string' },
    captain: { type: 'string' },
    first: { type: 'string', default: '0' },
    save: { type: 'string' },
  },
});

function wholeNumber(name: 'battles' | 'first', least: number): number {
  const number = Number(values[name]);
  if (Number.isInteger(number) && number >= least) return number;
  console.error(`--${name} takes a whole number from ${least} up, such as 20.`);
  process.exit(2);
}

const { match, release, captain, save } = values;
const [battles, first] = [wholeNumber('battles', 1), wholeNumber('first', 0)];
const settings: Settings = { battles, first, match, release, captain, save };

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

const processor = cpus()[0]?.model.replace('unknown', '') || process.arch;
const machine = `${availableParallelism()} cores (${processor}), ${process.platform}, Node ${process.versions.node}`;
if (!values.json) console.log(machine);

/** One measure's heap would slow the next, and count toward the memory of the processes that it starts. */
function inOwnProcess(name: string): Tables {
  const flags = Object.entries(settings).flatMap(([key, value]) =>
    value === undefined ? [] : `--${key}=${value}`,
  );
  const call = [import.meta.filename, `--${name}`, '--json', ...flags];
  return JSON.parse(execFileSync(process.execPath, call, { stdio: 'pipe' }).toString())[name];
}

const named = Object.entries(MEASURES).filter(([name]) => name in values);
const all: Record<string, Tables> = {};
for (const [name, measure] of named.length ? named : Object.entries(MEASURES)) {
  console.error(`Measuring ${name}…`);
  const figures = named.length === 1 ? await measure(settings) : inOwnProcess(name);
  all[name] = JSON.parse(JSON.stringify(figures, rounded)) as Tables;
  for (const [title, table] of values.json ? [] : Object.entries(all[name])) {
    console.log(title);
    console.table(table);
  }
}
if (values.json) console.log(JSON.stringify({ machine, ...all }));
