import { playOut, tactician } from 'enfilade/captains';
import { Vessels } from 'enfilade/combat';
import {
  openReplay,
  seededDice,
  type Battle,
  type Command,
  type ParsedOrder,
} from 'enfilade/engine';
import { victory } from 'enfilade/rules/victory';
import { builtInRules } from 'enfilade/scenario';
import { example, EXAMPLES } from './examples.ts';
import { race } from './measure.ts';

const SEEDS = ['first', 'second', 'third'];
const ROUNDS = 15;
const TURNS = 10;

/** A battle that the tactician has played for every side, and the way to start it again. */
interface Played {
  readonly seed: string;
  readonly text: string;
  readonly commands: readonly Command[];
  start(): Battle;
}

function played(file: string, seed: string): Played {
  const { start: startWith } = example(file);
  const start = (): Battle => startWith(seed, [victory.with({ turns: TURNS })]);
  const battle = start();
  const captains = Object.fromEntries(
    battle.state.read(Vessels).map(({ side }) => [side, tactician]),
  );
  const { status } = playOut(battle, { captains });
  if (status !== 'over') throw new Error(`The captains did not finish ${file}: ${status}.`);
  const commands = battle.inForce().map((n) => battle.entry(n) as Command);
  return { seed, start, commands, text: battle.save() };
}

function readyToPlay({ start, commands }: Played): () => void {
  const battle = start();
  return () => {
    for (const { order, data, side } of commands) {
      const { status } = battle.sendRaw(order, data, { side });
      if (status !== 'done') throw new Error(`Played again, "${order}" was ${status}.`);
    }
  };
}

function readyToSimulate({ seed, start, commands }: Played): () => void {
  const simulator = start().simulator();
  const orders = commands.map(({ order, data, side }) => simulator.prepare(order, data, side));
  const trial = simulator.trial(seededDice(seed));
  return () => {
    for (const order of orders) {
      const failure = trial.send(order as ParsedOrder);
      if (failure) throw new Error(failure.message);
    }
  };
}

async function figuresOf(file: string): Promise<Record<string, number>> {
  const battles = SEEDS.map((seed) => played(file, seed));
  const each = (ready: (battle: Played) => () => unknown) => () => {
    const works = battles.map(ready);
    return () => works.forEach((work) => work());
  };
  const { live, replay, simulate } = await race(
    {
      live: each(readyToPlay),
      replay: each(
        ({ text }) =>
          () =>
            openReplay(text, { rules: builtInRules }).state,
      ),
      simulate: each(readyToSimulate),
    },
    { rounds: ROUNDS },
  );
  const commands = battles.flatMap((battle) => battle.commands);
  const count = commands.length;
  return {
    'commands a battle': count / battles.length,
    'events a command': commands.flatMap(({ events }) => events).length / count,
    live: live / count,
    replay: replay / count,
    simulate: simulate / count,
  };
}

/** The cost of the orders that captains gave in whole battles, without their thinking. */
export async function realBattles(): Promise<Record<string, object>> {
  return { span: await figuresOf(EXAMPLES.span), impulse: await figuresOf(EXAMPLES.impulse) };
}
