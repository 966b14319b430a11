import { parentPort, workerData } from 'node:worker_threads';
import { loadBattle } from 'enfilade/engine';
import { builtInRules } from 'enfilade/scenario';
import { sampleOf } from '../counting/sample.ts';
import { Player } from '../playing/player.ts';
import type { Briefing, Dispatch, Kit } from './briefing.ts';
import { shifts } from './shifts.ts';

const { plans, kit: source, measures: asked, seed, trials, claimed } = workerData as Briefing;
const post = (dispatch: Dispatch): void => parentPort?.postMessage(dispatch);

const kit: Kit = source ? await (await import(source.module)).default(source.argument) : {};
const { rules: homebrew = [], measures: offered = {} } = kit;
const rules = [...new Map([...builtInRules, ...homebrew].map((rule) => [rule.id, rule])).values()];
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

for (const span of shifts(claimed, trials)) {
  try {
    post({ sample: sampleOf(players, seed, span) });
  } catch {
    post({ failed: span });
    break;
  }
}
