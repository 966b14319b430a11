import type { CaptainTask } from '#internal/captains';
import type { Decision } from 'enfilade/captains';
import type { Replay } from 'enfilade/engine';
import { useEffect, useState } from 'preact/compat';
import { finalize, first, firstValueFrom, Observable, timeout } from 'rxjs';
import type { ForecastRequest } from '../command/forecast.ts';
import type { Numbered, WorkerReply, Request } from './messages.ts';

const WORKING: WorkerReply = { done: false };

let source: string | undefined;

/** A worker that runs the page's own scripts: its plugins, and itself. */
function startWorker(): Worker {
  const scripts = Array.from(
    document.querySelectorAll('script:not([type])'),
    (each) => each.textContent,
  );
  source ??= URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
  return new Worker(source);
}

let requests = 0;

/** Sends a request, and gives the replies to it. Unsubscribing stops the work. */
const ask = (worker: Worker, request: Request): Observable<WorkerReply> =>
  new Observable((replies) => {
    const id = ++requests;
    worker.onmessage = ({ data }: MessageEvent<Numbered<WorkerReply>>) =>
      data.id === id && replies.next(data);
    worker.onerror = () =>
      replies.next({ done: true, trouble: 'This browser would not start a worker.' });
    worker.postMessage({ ...request, id });
    return () => worker.postMessage({ kind: 'stop', id: ++requests } satisfies Numbered<Request>);
  });

/** The latest reply to what `start` asks. It asks again for each new `key`, and shows no older reply. */
function useReply(key: unknown, start: () => Observable<WorkerReply> | undefined): WorkerReply {
  const [latest, setLatest] = useState<{ key: unknown; reply: WorkerReply }>();
  useEffect(() => {
    const subscription = start()?.subscribe((reply) => setLatest({ key, reply }));
    return () => subscription?.unsubscribe();
  }, [key]);
  return latest && latest.key === key ? latest.reply : WORKING;
}

/** Whether the rules give this log again. Without a log, nothing is asked. */
export const useVerdict = (replay: Replay | undefined): WorkerReply =>
  useReply(replay, () => {
    if (!replay) return undefined;
    const worker = startWorker();
    const replies = ask(worker, { kind: 'verify', log: replay.save() });
    return replies.pipe(
      first(),
      finalize(() => worker.terminate()),
    );
  });

/** Seconds that a captain has for one decision. */
const DECISION_SECONDS = 20;

const idleWorkers: Worker[] = [];

/** A captain's decision. One that stalls is ended with its worker. */
export async function askInWorker(task: CaptainTask): Promise<Decision> {
  // The worker is taken while it works, so that two battles never share one.
  const worker = idleWorkers.pop() ?? startWorker();
  const giveUp = (): never => {
    worker.terminate();
    throw new Error(`did not decide within ${DECISION_SECONDS} seconds.`);
  };
  const replies = ask(worker, { ...task, kind: 'decide' });
  const { decision, trouble } = await firstValueFrom(
    replies.pipe(timeout({ first: DECISION_SECONDS * 1000, with: giveUp })),
  );
  idleWorkers.push(worker);
  if (!decision) throw new Error(trouble);
  return decision;
}

/** A worker for each use of odds, and the head of the log that it has loaded. */
const oddsWorkers = new Map<string, { readonly worker: Worker; head?: string }>();

/** The odds of an order, rough at first. Those of an earlier question are never shown. */
export function useForecast(
  battle: Replay,
  question: ForecastRequest | undefined,
  use = 'order',
): WorkerReply {
  const { head } = battle.log;
  return useReply(JSON.stringify([head, question]), () => {
    if (!question) return undefined;
    const oddsWorker = oddsWorkers.get(use) ?? { worker: startWorker() };
    oddsWorkers.set(use, oddsWorker);
    const log = oddsWorker.head === head ? {} : { log: battle.save() };
    oddsWorker.head = head;
    return ask(oddsWorker.worker, { kind: 'forecast', question, ...log });
  });
}
