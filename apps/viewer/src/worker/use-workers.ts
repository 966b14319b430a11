import type { CaptainTask } from '#internal/captains';
import type { Decision } from 'enfilade/captains';
import type { Replay } from 'enfilade/engine';
import { useEffect, useState } from 'react';
import type { Question } from '../command/forecast.ts';
import type { Reply, Request } from './messages.ts';

const WORKING: Reply = { done: false };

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

/** Sends a request, and hears the replies to it until the function that it returns is called. */
function ask(
  worker: Worker,
  request: (id: number) => Request,
  hear: (reply: Reply) => void,
): () => void {
  const id = ++requests;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => data.id === id && hear(data);
  worker.onerror = () => hear({ done: true, trouble: 'This browser would not start a worker.' });
  worker.postMessage(request(id));
  return () => worker.postMessage({ kind: 'stop', id: ++requests } satisfies Request);
}

/** Whether the rules give this log again. Without a log, nothing is asked. */
export function useVerdict(replay: Replay | undefined): Reply {
  const [heard, setHeard] = useState<{ replay: Replay; reply: Reply }>();
  useEffect(() => {
    if (!replay) return undefined;
    const worker = startWorker();
    ask(
      worker,
      (id) => ({ kind: 'verify', id, log: replay.save() }),
      (reply) => {
        setHeard({ replay, reply });
        worker.terminate();
      },
    );
    return () => worker.terminate();
  }, [replay]);
  return heard && heard.replay === replay ? heard.reply : WORKING;
}

/** Seconds that a captain has for one decision. */
const PATIENCE = 20;

let idleWorker: Worker | undefined;

/** A captain's decision. One that stalls is ended with its worker. */
export function askInWorker(task: CaptainTask): Promise<Decision> {
  // The worker is taken while it works, so that two battles never share one.
  const worker = idleWorker ?? startWorker();
  idleWorker = undefined;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      worker.terminate();
      reject(new Error(`did not decide within ${PATIENCE} seconds.`));
    }, PATIENCE * 1000);
    ask(
      worker,
      (id) => ({ ...task, kind: 'decide', id }),
      ({ decision, trouble }) => {
        clearTimeout(timer);
        idleWorker?.terminate();
        idleWorker = worker;
        if (decision) resolve(decision);
        else reject(new Error(trouble));
      },
    );
  });
}

/** The worker for odds, and the head of the log that it has loaded. */
let oddsmaker: { readonly worker: Worker; head?: string } | undefined;

/** The odds of an order, rough at first. Those of an earlier question are never shown. */
export function useForecast(battle: Replay, question: Question | undefined): Reply {
  const { head } = battle.log;
  const key = JSON.stringify([head, question]);
  const [heard, setHeard] = useState<{ key: string; reply: Reply }>();
  useEffect(() => {
    if (!question) return undefined;
    oddsmaker ??= { worker: startWorker() };
    const log = oddsmaker.head === head ? {} : { log: battle.save() };
    oddsmaker.head = head;
    return ask(
      oddsmaker.worker,
      (id) => ({ kind: 'forecast', id, question, ...log }),
      (reply) => setHeard({ key, reply }),
    );
  }, [key]);
  return heard?.key === key ? heard.reply : WORKING;
}
