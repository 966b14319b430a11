import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { verify } from 'enfilade/engine';
import { readLog } from 'enfilade/event-log';
import { builtInRules } from 'enfilade/scenario';
import { startWith } from './spawn.fixture.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'enfilade-serve-'));
export const DUEL = join(scratch, 'duel.json');

const weapons = [{ id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [10, 20, 30] }];
const ships = [
  { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, gunnery: 18, hull: 40, weapons },
  { id: 'skua', side: 'red', at: [0, 6], initiative: 2, gunnery: 18, hull: 40, weapons },
];
writeFileSync(DUEL, JSON.stringify({ seed: 'reef', rules: ['span'], ships }));

const running = new Set();
afterEach(() => Promise.all([...running].map((stop) => stop('SIGKILL'))));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Starts `serve` on a free port of the loopback address, and gives its JSON line. */
export async function serve(call, env = {}) {
  const child = startWith(env, `serve --json --port 0 ${call}`);
  const closed = once(child, 'close');
  let err = '';
  child.stderr.on('data', (chunk) => (err += chunk));
  const stop = async (signal = 'SIGTERM') => {
    running.delete(stop);
    child.kill(signal);
    return (await closed)[0];
  };
  running.add(stop);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
  if (!String(line).startsWith('{"url"')) throw new Error(`serve did not start: ${err}`);
  return { ...JSON.parse(line), stop, err: () => err };
}

/** The same seat at whichever server is given. */
export const seatAt = ({ url }, { id }, { token }) => ({ api: `${url}/battles/${id}`, token });

export const get = ({ api, token }, path) =>
  fetch(`${api}/${path}`, { headers: { Authorization: `Bearer ${token}` } });

export async function order({ api, token }, body) {
  const headers = { Authorization: `Bearer ${token}` };
  const init = { method: 'POST', headers, body: JSON.stringify(body) };
  const response = await fetch(`${api}/orders`, { ...init, signal: AbortSignal.timeout(20_000) });
  return { code: response.status, ...(await response.json()) };
}

/** The entries of the referee's log, which must verify. */
export async function verified(referee) {
  const log = readLog(await (await get(referee, 'log')).text());
  expect(verify(log, { rules: builtInRules }).status).toBe('verified');
  return Array.from({ length: log.length }, (_, at) => log.entry(at + 1));
}

export async function eventually(condition, seconds = 40) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(10)) {
    if (await condition()) return;
  }
  throw new Error(`This never came true: ${condition}`);
}
