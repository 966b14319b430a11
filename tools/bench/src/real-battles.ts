import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Engine from 'enfilade/engine';
import type * as Victory from 'enfilade/rules/victory';
import type * as Scenario from 'enfilade/scenario';
import { EXAMPLES } from './examples.ts';
import { race, type Trial } from './measure.ts';

const TURNS = 10;
const FRESH = { rounds: 15 };
/** About so many commands are simulated before the warm rounds, and in them. */
const WARM = { commands: 50_000, timed: 15_000 };

const SCENARIOS = { ...EXAMPLES, cruisers: 'tools/bench/cruisers.yaml' };

type Row = keyof typeof SCENARIOS;
type Order = readonly [side: string, order: string, data: object];

/** By row and seed, the orders that version 0.2.0's tactician gave in a whole battle. */
const ORDERS = JSON.parse(readFileSync('tools/bench/real-battles.json', 'utf8')) as Record<
  Row,
  Record<string, readonly Order[]>
>;

type Build = typeof Engine & typeof Scenario & typeof Victory;
type Ways = Record<'live' | 'replay' | 'simulate', Trial>;

async function buildIn(checkout: string): Promise<Build> {
  const require = createRequire(resolve(checkout, 'package.json'));
  const parts = ['engine', 'scenario', 'rules/victory'].map(
    (name) => import(pathToFileURL(require.resolve(`enfilade/${name}`)).href),
  );
  return Object.assign({}, ...(await Promise.all(parts))) as Build;
}

function playLive(battle: Engine.Battle, orders: readonly Order[]): Engine.Battle {
  for (const [side, order, data] of orders) {
    const { status } = battle.sendRaw(order, data, { side });
    if (status !== 'done') throw new Error(`Played again, "${order}" was ${status}.`);
  }
  return battle;
}

/** The three ways in which one build goes through one battle. */
function waysOf(build: Build, file: string, seed: string, orders: readonly Order[]): Ways {
  const atHand = { rules: build.builtInRules };
  const { rules, setup } = build.readScenario(readFileSync(file), {
    file,
    ...atHand,
    readFile: (named) => ({ file: named, source: readFileSync(join(dirname(file), named)) }),
  });
  const start = (): Engine.Battle =>
    build.createBattle({ ...setup, rules: [...rules, build.victory.with({ turns: TURNS })], seed });
  const text = playLive(start(), orders).save();
  const simulator = start().simulator();
  const parsed = orders.map(([side, order, data]) => simulator.prepare(order, data, side));
  return {
    live() {
      const battle = start();
      return () => playLive(battle, orders);
    },
    replay: () => () => build.openReplay(text, atHand).state,
    simulate: () => () => {
      const trial = simulator.trial(build.seededDice(seed));
      for (const order of parsed) {
        const failure = trial.send(order as Engine.ParsedOrder);
        if (failure) throw new Error(failure.message);
      }
    },
  };
}

/** A row of figures for each build. The builds take their rounds in turn. */
async function rowsOf(row: Row, builds: Record<string, Build>): Promise<object> {
  const battles = Object.entries(ORDERS[row]);
  const commands = battles.flatMap(([, orders]) => orders).length;
  const rows = Object.entries(builds).map(([suffix, build]) => ({
    name: row + suffix,
    ways: battles.map(([seed, orders]) => waysOf(build, SCENARIOS[row], seed, orders)),
    figures: { 'commands a battle': commands / battles.length } as Record<string, number>,
  }));
  const warm = {
    rounds: Math.ceil(WARM.timed / commands),
    warmUp: Math.ceil(WARM.commands / commands),
  };
  const columns = [
    ['live', 'live', FRESH],
    ['replay', 'replay', FRESH],
    ['simulate', 'simulate', FRESH],
    ['simulate, warm', 'simulate', warm],
  ] as const;
  for (const [column, way, rounds] of columns) {
    const trials = rows.map(({ name, ways }): [string, Trial] => [
      name,
      () => {
        const works = ways.map((each) => each[way]());
        return () => works.forEach((work) => work());
      },
    ]);
    const times = await race(Object.fromEntries(trials), rounds);
    for (const { name, figures } of rows) figures[column] = (times[name] ?? NaN) / commands;
  }
  return Object.fromEntries(rows.map(({ name, figures }) => [name, figures]));
}

/** The cost of the orders of whole battles. `release` is another built checkout to time too. */
export async function realBattles(release: string | undefined): Promise<object> {
  const builds = {
    '': await buildIn('.'),
    ...(release !== undefined && { ', by the release': await buildIn(release) }),
  };
  const table = {};
  for (const row of Object.keys(SCENARIOS) as Row[])
    Object.assign(table, await rowsOf(row, builds));
  return table;
}
