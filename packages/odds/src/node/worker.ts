import { parentPort, threadId as thread } from 'node:worker_threads';
import { loadBattle } from 'enfilade/engine';
import { sampleOf } from '../counting/sample.ts';
import { Player } from '../playing/player.ts';
import type { WorkerTask, WorkerMessage } from './messages.ts';
import { batches } from './batches.ts';
import { openKit } from './kits.ts';

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

/** Plays batches of trials until none is left. */
export default async function play(task: WorkerTask): Promise<void> {
  const { plans, kit: source, measures: asked, seed, trials, claimed } = task;
  const { rules, measures: offered } = await openKit(source);
  const measures = Object.fromEntries(
    asked.map((name) => {
      const measure = Object.hasOwn(offered, name) && offered[name];
      if (!measure) throw new Error(`The kit lacks the measure "${name}". Add it there.`);
      return [name, measure];
    }),
  );
  const players = plans.map(
    ({ log, orders, vs }) =>
      new Player({ battle: loadBattle(log, { rules, standInSeed: seed }), orders }, measures, vs),
  );

  for (const batch of batches(claimed, trials)) {
    try {
      post({ thread, sample: sampleOf(players, seed, batch) });
    } catch {
      post({ thread, failed: batch });
      break;
    }
  }
}
