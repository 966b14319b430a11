// Times one row of whole battles in one built checkout, and prints the figures as JSON.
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

/** One build's microseconds a command, in each way. */
async function figuresOf(row: Row, build: Build): Promise<Record<string, number>> {
  const battles = Object.entries(ORDERS[row]);
  const commands = battles.flatMap(([, orders]) => orders).length;
  const ways = battles.map(([seed, orders]) => waysOf(build, SCENARIOS[row], seed, orders));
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
  const figures: Record<string, number> = { 'commands a battle': commands / battles.length };
  for (const [column, way, rounds] of columns) {
    const all: Trial = () => {
      const works = ways.map((each) => each[way]());
      return () => works.forEach((work) => work());
    };
    figures[column] = (await race({ all }, rounds)).all / commands;
  }
  return figures;
}

const [row, checkout = '.'] = process.argv.slice(2);
console.log(JSON.stringify(await figuresOf(row as Row, await buildIn(checkout))));
