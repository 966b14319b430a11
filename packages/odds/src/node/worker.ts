import { parentPort, threadId as thread } from 'node:worker_threads';
import { builtInCaptains } from 'enfilade/captains';
import { loadBattle } from 'enfilade/engine';
import { finish, Match, playTrial, type PlayedTrial } from '../auto/match.ts';
import { sampleOf, type Sample } from '../counting/sample.ts';
import { Player } from '../playing/player.ts';
import { byName } from '../summing/ships.ts';
import { batches, type Batch } from './batches.ts';
import { openKit } from './kits.ts';
import type { WorkerMessage, WorkerTask } from './messages.ts';

type Results = Sample | PlayedTrial[];

const post = (message: WorkerMessage<Results>): void => parentPort?.postMessage(message);

function lacks(what: string, name: string): never {
  throw new Error(`The kit lacks the ${what} "${name}". Add it there.`);
}

/** Loads the task's battles, and gives the function that plays a batch of their trials. */
async function prepare(task: WorkerTask): Promise<(batch: Batch) => Results> {
  const { seed, measures = [], captains } = task;
  const kit = await openKit();
  const plans = task.plans.map(({ log, ...plan }) => ({
    ...plan,
    battle: loadBattle(log, { rules: kit.rules, standInSeed: seed }),
  }));
  if (!captains) {
    const offered = new Map(Object.entries(kit.measures));
    const found = byName(measures, (name) => offered.get(name) ?? lacks('measure', name));
    const players = plans.map((plan) => new Player(plan, found, plan.vs));
    return (batch) => sampleOf(players, seed, batch);
  }
  const bySide = captains.map(({ side, id, homebrew }) => {
    const offered = homebrew ? kit.captains : builtInCaptains;
    return [side, offered.find((each) => each.id === id) ?? lacks('captain', id)];
  });
  const matches = plans.map(
    (plan, at) =>
      new Match(plan, {
        captains: Object.fromEntries(bySide),
        forbid: task.forbid?.[at],
        vs: plan.vs,
      }),
  );
  return ([from, to]) =>
    Array.from({ length: to - from }, (_, at) => finish(playTrial(matches, seed, from + at)));
}

/** Plays batches of trials, until none is left or one fails. */
export default async function work(task: WorkerTask): Promise<void> {
  const play = await prepare(task);
  for (const batch of batches(task.claimed, task.trials)) {
    try {
      post({ thread, batch, results: play(batch) });
    } catch {
      return post({ thread, batch });
    }
  }
}
