import { decideTask } from '#internal/captains';
import { loadBattle, verify, type Battle } from 'enfilade/engine';
import { messageOf, readLog } from 'enfilade/event-log';
import { captains, rules } from '../at-hand.ts';
import { forecasts, type Forecast } from '../command/forecast.ts';
import type { Numbered, WorkerReply, Request } from './messages.ts';

/** Milliseconds of work between looks for a newer request. */
const BUSY_MS = 40;

/** A side's view has no dice, so its odds are worked out with some that stand in. */
function battleIn(text: string): Battle {
  const log = readLog(text);
  return loadBattle(log, { rules, standInSeed: log.header.view });
}

/** Runs the rules for the page, off its thread. */
export function serve(): void {
  let battle: Battle | undefined;
  let latest = 0;

  async function* repliesTo(request: Numbered<Request>): AsyncGenerator<WorkerReply> {
    if (request.kind === 'verify') yield { done: true, verdict: verify(request.log, { rules }) };
    if (request.kind === 'decide') {
      yield { done: true, decision: decideTask(request, rules, captains) };
    }
    if (request.kind !== 'forecast') return;
    if (request.log !== undefined) battle = battleIn(request.log);
    let forecast: Forecast | undefined;
    let pausedAt = performance.now();
    for (const found of battle ? forecasts(battle, request.question) : []) {
      if (found) yield { done: false, forecast: (forecast = found) };
      if (performance.now() - pausedAt < BUSY_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      if (latest !== request.id) return;
      pausedAt = performance.now();
    }
    yield { done: true, forecast };
  }

  addEventListener('message', async ({ data: request }: MessageEvent<Numbered<Request>>) => {
    const id = (latest = request.id);
    try {
      for await (const reply of repliesTo(request)) postMessage({ ...reply, id });
    } catch (error) {
      postMessage({ id, done: true, trouble: messageOf(error) } satisfies Numbered<WorkerReply>);
    }
  });
}
