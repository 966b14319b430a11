import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';

// Contenders read this as they load, so no measure is imported before it is set.
process.env.NODE_ENV = 'production';

interface Settings {
  readonly battles: number;
  readonly match: string | undefined;
  readonly release: string | undefined;
}

/** Tables of figures, by title. */
type Tables = Readonly<Record<string, object>>;

/** The measures, by flag. */
const MEASURES: Readonly<Record<string, (settings: Settings) => Promise<Tables>>> = {
  'start-up': async ({ release }) => (await import('./start-up.ts')).startUp(release),
  contest: async () => (await import('./contest.ts')).contest(),
  scaling: async () => (await import('./scaling.ts')).scaling(),
  'real-battles': async () => ({
    'Whole battles, in microseconds a command': await (
      await import('./real-battles.ts')
    ).realBattles(),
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
  async captains({ battles, match }) {
    const { captainFigures } = await import('./captains/figures.ts');
    const { matches, slowestDecision } = await captainFigures(battles, match);
    return {
      'The tactician, against': matches,
      'Its slowest decision for six ships, in CPU seconds': slowestDecision,
    };
  },
};

const flag = { type: 'boolean' } as const;
const { values } = parseArgs({
  options: {
    ...Object.fromEntries(Object.keys(MEASURES).map((name) => [name, flag])),
    json: flag,
    battles: { type: 'string', default: '200' },
    match: { type: 'string' },
    release: { type: 'string' },
  },
});

const battles = Number(values.battles);
if (!Number.isInteger(battles) || battles < 1) {
  console.error('--battles takes a whole number from 1 up, such as 20.');
  process.exit(2);
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

const processor = cpus()[0]?.model.replace('unknown', '') || process.arch;
const machine = `${availableParallelism()} cores (${processor}), ${process.platform}, Node ${process.versions.node}`;
if (!values.json) console.log(machine);

/** One measure's heap would slow the next, and count toward the memory of the processes that it starts. */
function inOwnProcess(name: string): Tables {
  const { match, release } = values;
  const settings = Object.entries({ battles, match, release }).flatMap(([key, value]) =>
    value === undefined ? [] : `--${key}=${value}`,
  );
  const call = [import.meta.filename, `--${name}`, '--json', ...settings];
  return JSON.parse(execFileSync(process.execPath, call, { stdio: 'pipe' }).toString())[name];
}

const named = Object.entries(MEASURES).filter(([name]) => name in values);
const all: Record<string, Tables> = {};
for (const [name, measure] of named.length ? named : Object.entries(MEASURES)) {
  console.error(`Measuring ${name}…`);
  const figures =
    named.length === 1
      ? await measure({ battles, match: values.match, release: values.release })
      : inOwnProcess(name);
  all[name] = JSON.parse(JSON.stringify(figures, rounded)) as Tables;
  for (const [title, table] of values.json ? [] : Object.entries(all[name])) {
    console.log(title);
    console.table(table);
  }
}
if (values.json) console.log(JSON.stringify({ machine, ...all }));
