import { parentPort, threadId as thread } from 'node:worker_threads';
import { random, tactician } from 'enfilade/captains';
import { loadBattle } from 'enfilade/engine';
import { Match, playTrial, type Played } from '../auto/match.ts';
import { claim } from './batches.ts';
import { openKit } from './kits.ts';
import type { AutoMessage, AutoTask } from './messages.ts';

function playedOrNot(moves: Generator<void, Played, void>): Played | undefined {
  try {
    for (;;) {
      const step = moves.next();
      if (step.done) return step.value;
    }
  } catch {
    return undefined;
  }
}

/** Has captains play trials, until none is left or one fails. */
export default async function play(task: AutoTask): Promise<void> {
  const { plans, seed, trials, claimed } = task;
  const { rules, captains: offered } = await openKit(task.kit);
  const captains = Object.fromEntries(
    task.captains.map(({ side, id, homebrew }) => {
      const captain = (homebrew ? offered : [tactician, random]).find((each) => each.id === id);
      if (!captain) throw new Error(`The kit lacks the captain "${id}". Add it there.`);
      return [side, captain];
    }),
  );
  const matches = plans.map(
    ({ log, orders, vs }) =>
      new Match({ battle: loadBattle(log, { rules, standInSeed: seed }), orders }, captains, vs),
  );
  for (let trial = claim(claimed); trial < trials; trial = claim(claimed)) {
    const played = playedOrNot(playTrial(matches, seed, trial));
    parentPort?.postMessage({ thread, trial, played } satisfies AutoMessage);
    if (!played) return;
  }
}
