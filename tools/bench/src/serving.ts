import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBattle } from 'enfilade/engine';
import { createHost, type Invitation, type Invitations } from 'enfilade/host';
import { folderBattles } from 'enfilade/host/node';
import { span } from 'enfilade/rulesets/span';
import { createParser } from 'eventsource-parser';

const MAIN = 'dist/apps/cli/src/main.js';
const TELL_USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

const [BATTLES, SPECTATORS, ORDERS_A_SECOND, SECONDS] = [100, 4, 100, 20];
const SIDES = ['blue', 'red'] as const;
/** Each side's first ship has one player, and its other two have another. */
const playerOf = (side: string, file: number): string => `${side}-${file ? 'wing' : 'lead'}`;

/** Each player in turn fires and is ready, which ends the Round. */
function orderAt(step: number): { player: string; body: object } {
  const [side, enemy] = step % 8 < 4 ? SIDES : ([SIDES[1], SIDES[0]] as const);
  const file = step % 4 < 2 ? 0 : 1;
  const data = { ship: `${side}-${file}`, target: `${enemy}-${file}`, weapons: 'all' };
  const sent = step % 2 ? { order: 'ready' } : { order: 'fire', data };
  return { player: playerOf(side, file), body: { ...sent, key: `${step}` } };
}

async function startBattles(dir: string, count: number): Promise<Invitations[]> {
  const gun = { type: 'laser', mount: 'turret', damage: 3, range: [6, 12, 18] } as const;
  const weapons = ['a', 'b', 'c', 'd'].map((id) => ({ id, ...gun }));
  const ships = SIDES.flatMap((side, rank) =>
    [0, 1, 2].map((file) => ({
      ...{ id: `${side}-${file}`, side, at: [file, rank * 6] as const, weapons },
      ...{ initiative: 10 - rank, gunnery: 18, hull: 10_000, player: playerOf(side, file) },
    })),
  );
  const { log } = createBattle({ rules: [span], ships });
  const host = createHost({ store: folderBattles(dir), rules: [span], url: 'http://127.0.0.1' });
  const battles = [];
  while (battles.length < count) battles.push(await host.start(log));
  host.stop();
  return battles;
}

interface Run<Result> {
  readonly result: Result;
  readonly startMs: number;
  readonly peakMegabytes: number;
  readonly cpuSeconds: number;
}

/** Does some work against `enfilade serve`, in a process of its own on the loopback address. */
async function serving<Result>(
  dir: string,
  work: (url: string) => Promise<Result>,
): Promise<Run<Result>> {
  const began = performance.now();
  const call = ['--import', TELL_USAGE, MAIN, 'serve', '--json', '--port', '0', '--dir', dir];
  const server = spawn(process.execPath, call, { timeout: 120_000 });
  const told = text(server.stderr);
  const failed = told.then((err) => Promise.reject(new Error(`The server stopped: ${err}`)));
  const done = once(server.stdout, 'data').then(async ([line]) => ({
    startMs: performance.now() - began,
    result: await work(JSON.parse(line).url),
  }));
  const run = await Promise.race([done, failed]).finally(() => server.kill());
  const usage: NodeJS.ResourceUsage = JSON.parse((await told).trimEnd().split('\n').at(-1) ?? '');
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { ...run, peakMegabytes: usage.maxRSS / 1024, cpuSeconds };
}

function ask(
  url: string,
  battle: Invitations,
  seat: Invitation | undefined,
  path: string,
  body?: object,
): Promise<Response> {
  return fetch(`${url}/battles/${battle.id}/${path}`, {
    headers: { Authorization: `Bearer ${seat?.token}` },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
}

/** Milliseconds from when each order is due to be sent until the last stream has its line, if ever. */
async function delays(url: string, battles: readonly Invitations[]): Promise<number[]> {
  const due = new Map<string, { readonly at: number; unheard: number }>();
  const heard: number[] = [];
  const seatsAt = ({ players, spectator }: Invitations): Invitation[] => [
    ...Object.values(players),
    ...Array<Invitation>(SPECTATORS).fill(spectator),
  ];
  for (const battle of battles) {
    for (const seat of seatsAt(battle)) {
      const parser = createParser({
        onEvent({ id }) {
          const order = due.get(`${battle.id}/${id}`);
          if (order && !--order.unheard) heard.push(performance.now() - order.at);
        },
      });
      const { body } = await ask(url, battle, seat, 'events');
      const sink = new WritableStream<string>({ write: (piece) => parser.feed(piece) });
      // A stream that breaks shows as orders that never arrive.
      body
        ?.pipeThrough(new TextDecoderStream())
        .pipeTo(sink)
        .catch(() => undefined);
    }
  }

  const began = performance.now();
  const replies: Promise<string>[] = [];
  for (let step = 0; replies.length < ORDERS_A_SECOND * SECONDS; step++) {
    for (const battle of battles) {
      const at = began + (replies.length * 1000) / ORDERS_A_SECOND;
      await sleep(Math.max(0, at - performance.now()));
      const { player, body } = orderAt(step);
      due.set(`${battle.id}/${step + 2}`, { at, unheard: seatsAt(battle).length });
      // A slow server must not let an order overtake the one before it. The wait counts as delay.
      const before = Promise.resolve(replies.at(-battles.length));
      const reply = before.then(() => ask(url, battle, battle.players[player], 'orders', body));
      replies.push(reply.then((response) => response.text(), String));
    }
  }
  // An order that made no line would put every later line against the wrong order.
  const failed = (await Promise.all(replies)).find(
    (reply) => !reply.startsWith('{"status":"done"'),
  );
  if (failed) throw new Error(`An order was not carried out: ${failed}`);
  await sleep(1000);
  const lost = Array<number>(due.size - heard.length).fill(Infinity);
  return [...heard, ...lost].sort((one, other) => one - other);
}

async function inFolder<Result>(work: (dir: string) => Promise<Result>): Promise<Result> {
  const dir = mkdtempSync(join(tmpdir(), 'enfilade-bench-'));
  return work(dir).finally(() => rmSync(dir, { recursive: true }));
}

type Kept = Omit<Run<unknown>, 'result'>;

/** The median of five starts on a folder of that many battles, one of which is then read. */
const withKept = (count: number): Promise<Kept> =>
  inFolder(async (dir) => {
    const [battle] = (await startBattles(dir, 1)) as [Invitations];
    for (let n = 1; n < count; n++) {
      for (const end of ['jsonl', 'seats.json']) {
        copyFileSync(join(dir, `${battle.id}.${end}`), join(dir, `copy-${n}.${end}`));
      }
    }
    const runs: Kept[] = [];
    while (runs.length < 5) {
      runs.push(
        await serving(dir, async (url) => (await ask(url, battle, battle.spectator, 'log')).text()),
      );
    }
    const median = (name: keyof Kept): number =>
      runs.map((run) => run[name]).sort((one, other) => one - other)[2] ?? NaN;
    return {
      startMs: median('startMs'),
      peakMegabytes: median('peakMegabytes'),
      cpuSeconds: median('cpuSeconds'),
    };
  });

export interface ServingFigures {
  readonly load: Readonly<
    Record<'orders' | 'medianMs' | 'p99Ms' | 'peakMegabytes' | 'cpuSeconds', number>
  >;
  readonly tenKept: Kept;
  readonly tenThousandKept: Kept;
}

/** `serve` under load, and with many battles kept, on the folder store. */
export async function servingFigures(): Promise<ServingFigures> {
  const { result, peakMegabytes, cpuSeconds } = await inFolder(async (dir) => {
    const battles = await startBattles(dir, BATTLES);
    return serving(dir, (url) => delays(url, battles));
  });
  const at = (share: number): number => result[Math.ceil(result.length * share) - 1] ?? NaN;
  return {
    load: { orders: result.length, medianMs: at(0.5), p99Ms: at(0.99), peakMegabytes, cpuSeconds },
    tenKept: await withKept(10),
    tenThousandKept: await withKept(10_000),
  };
}
