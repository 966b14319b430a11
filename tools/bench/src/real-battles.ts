import { readFileSync } from 'node:fs';
import { Ships } from 'enfilade/combat';
import {
  createBattle,
  openReplay,
  Rulebook,
  seededDice,
  type AnyRule,
  type Battle,
  type Data,
  type ParsedOrder,
} from 'enfilade/engine';
import { oddsOnWorkers } from 'enfilade/odds/node';
import { builtInRules, readScenario } from 'enfilade/scenario';
import { race } from './measure.ts';

const SEED = 'bench';
const COMMANDS = 1000;
const ROUNDS = 9;
const TRIALS = 30_000;

interface Order {
  readonly order: string;
  readonly data: Data;
}

/** An example's ships and orders, with every module that its ruleset can host. */
export class RealBattle {
  readonly orders: readonly Order[];
  readonly #rules: readonly AnyRule[];
  readonly #setup: Data;
  readonly #turnEnd: Order;

  constructor(file: string, turnEnd: Order) {
    const { rules, setup, orders } = readScenario(readFileSync(file), {
      file,
      rules: builtInRules,
    });
    this.#rules = hostedBy(rules);
    this.#setup = setup;
    this.#turnEnd = turnEnd;
    this.orders = orders.map(({ order, data }) => ({ order, data }));
  }

  start(): Battle {
    return createBattle({ ...this.#setup, rules: this.#rules, seed: SEED });
  }

  /** Plays the orders over and over, with the ships repaired in between, and gives those accepted. */
  playUntil(battle: Battle, enough: (events: number) => boolean): Order[] {
    const repairs = Ships.of(this.#setup).ships.map(({ id, ...fields }) => ({
      order: 'set',
      data: { ship: id, ...fields },
    }));
    const accepted: Order[] = [];
    while (!enough(battle.lastEvent())) {
      for (const each of [...this.orders, this.#turnEnd, ...repairs]) {
        if (battle.sendRaw(each.order, each.data).status === 'done') accepted.push(each);
      }
    }
    return accepted;
  }
}

function fit(rules: readonly AnyRule[]): boolean {
  try {
    return Boolean(new Rulebook(rules));
  } catch {
    return false;
  }
}

/** Every built-in module that can be loaded beside these. */
export const hostedBy = (rules: readonly AnyRule[]): AnyRule[] =>
  builtInRules.filter((rule) => fit([...rules, rule]));

export type RealBattles = Readonly<Record<'span' | 'impulse', RealBattle>>;

export const realBattles = (): RealBattles => ({
  span: new RealBattle('examples/five-rules.yaml', { order: 'end-round', data: {} }),
  impulse: new RealBattle('examples/battleship.yaml', { order: 'advance', data: { impulses: 32 } }),
});

export interface RealFigures {
  readonly modules: number;
  readonly eventsPerCommand: number;
  readonly microsecondsPerCommand: Readonly<Record<'live' | 'replay' | 'simulate', number>>;
}

export async function realFigures(real: RealBattle): Promise<RealFigures> {
  const model = real.start();
  const orders = real.playUntil(model, () => model.log.length >= COMMANDS);
  const text = model.save();
  const simulator = real.start().simulator();
  const parsed = orders.map(({ order, data }) => simulator.prepare(order, data) as ParsedOrder);

  const { live, replay, simulate } = await race<'live' | 'replay' | 'simulate', unknown>(
    {
      live() {
        const battle = real.start();
        return () => orders.map(({ order, data }) => battle.sendRaw(order, data).status);
      },
      replay: () => () => openReplay(text, { rules: builtInRules }).state,
      simulate() {
        const trial = simulator.trial(seededDice(SEED));
        return () => parsed.map((order) => trial.send(order));
      },
    },
    { rounds: ROUNDS },
  );
  const count = orders.length;
  return {
    modules: model.rulebook.modules.length,
    eventsPerCommand: model.lastEvent() / count,
    microsecondsPerCommand: {
      live: live / count,
      replay: replay / count,
      simulate: simulate / count,
    },
  };
}

/** How many times quicker a sample is on two workers than on one, their start included. */
export async function secondWorker(real: RealBattle): Promise<number> {
  const on = (workers: number) => () => () =>
    oddsOnWorkers(real.start(), real.orders, { workers, trials: TRIALS, sampled: true });
  const { one, two } = await race({ one: on(1), two: on(2) }, { rounds: 3, warmUp: 0 });
  return one / two;
}
