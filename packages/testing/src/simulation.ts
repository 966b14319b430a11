import { byPurpose, CameToNothing, seededDice } from 'enfilade/engine';
import type { Battle, Command, Outcome, Simulator, Trial } from 'enfilade/engine';
import { expectSame } from './expectation.ts';
import type { ScriptedOrder } from './script.ts';

/** Whether a trial cannot repeat it: a trial asks no other side, and does not know what a side sees. */
function isBeyondTrials({ side, player, choices = [], events }: Command): boolean {
  // The log does not say which of a side's choices were a friend's.
  const foreign = side !== undefined && choices.some((choice) => player || choice.side !== side);
  return foreign || events.some((event) => CameToNothing.is(event));
}

/** Throws unless the fast path, given the same dice and answers, comes to the same state. */
export function checkSimulation(
  battle: Battle,
  orders: readonly ScriptedOrder[],
  outcomes: readonly Outcome[],
): void {
  const from = (at: number): [Simulator, Trial] => {
    const simulator = battle.fork({ at }).simulator();
    return [simulator, simulator.trial(seededDice(battle.terms.dice.seed ?? ''))];
  };
  let [simulator, trial] = from(0);
  const compareAt = (position: number): void =>
    expectSame(
      'A simulation with the same dice came out differently. Read state again after each yield, and give event schemas no defaults.',
      battle.at(position).slices,
      trial.state.slices,
    );

  for (const [at, { order, data, side, player, rolls }] of orders.entries()) {
    const outcome = outcomes[at];
    const sender = outcome?.status === 'done' ? outcome.command.side : side;
    const parsed = simulator.prepare(order, data, sender, player);
    if (parsed.status !== 'parsed' || !outcome) continue;
    if (outcome.status !== 'done') {
      // What the rules stopped must leave no trace in a trial either.
      const stopped = outcome.status === 'refused' || outcome.status === 'moot';
      if (stopped && (side ?? player) === undefined) trial.send(parsed, rolls);
    } else if (isBeyondTrials(outcome.command)) {
      compareAt(outcome.command.n - 1);
      [simulator, trial] = from(outcome.command.n);
    } else {
      const { rolls: made, choices = [] } = outcome.command;
      const thrown = made.filter((roll) => roll.from === 'table');
      const totals = byPurpose(thrown, ({ total }) => total);
      const answers = byPurpose(choices, ({ answer }) => answer);
      trial.send(parsed, totals, answers);
    }
  }
  compareAt(battle.log.length);
}
