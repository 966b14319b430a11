import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { readLog, salvageLog } from 'enfilade/event-log';
import { chooser } from './log-mutations.fixture.ts';
import { launch, scratchFolder } from './log-process.fixture.ts';

const folder = scratchFolder();
const startLog = (path) => launch('await keep(start(), store)();', [path]).said;
const entriesOf = (log) => Array.from({ length: log.length }, (_, at) => log.entry(at + 1));

// It waits only a second for the lock, which its killed predecessor may have held.
const WRITER = `
  await import('fs-native-extensions');
  const bytes = await store.read();
  const { log, flaw } = bytes ? salvageLog(bytes) : { log: start() };
  if (flaw?.kind === 'damaged') throw new Error(flaw.message);
  const save = keep(log, fileStore(path, { lockTimeout: 1000 }), bytes && log);
  say('ready');
  for (;;) {
    add(log, { writer: arg, padding: '船'.repeat(log.length % 3 ? 10 : 9000) });
    await save();
    say(log.length + ' ' + log.head);
  }
`;

/** Kills ten writers of one log in turn, and gives what they acknowledged. */
async function killWriters(name) {
  const [path, { below }, promised] = [join(folder, name), chooser(name), []];
  for (let kill = 0; kill < 10; kill++) {
    const { child, spoke, said } = launch(WRITER, [path, String(kill)]);
    await spoke;
    await pause(below(40));
    child.kill('SIGKILL');
    promised.push(...(await said).slice(1));
    expect(child.signalCode).toBe('SIGKILL');
  }
  return { path, promised };
}

test('a writer killed at 200 random moments loses no acknowledged command', async () => {
  const killed = [];
  for (let n = 0; n < 20; n += 2) {
    killed.push(...(await Promise.all([n, n + 1].map((each) => killWriters(`killed-${each}`)))));
  }
  const acknowledged = killed.filter(({ promised }) => promised.length);
  expect(acknowledged).not.toEqual([]);
  for (const { path, promised } of acknowledged) {
    const { log, flaw } = salvageLog(fs.readFileSync(path));
    expect(flaw?.kind).not.toBe('damaged');
    const numbers = promised.map((line) => parseInt(line));
    expect(numbers.map((n) => `${n} ${log.upTo(n).head}`)).toEqual(promised);
  }
}, 300_000);

test('of racing writers, each command is saved once and each loser is told', async () => {
  const path = join(folder, 'raced.jsonl');
  await startLog(path);
  fs.symlinkSync(path, `${path}.link`);
  // All read the same head before any writes, so all but one must lose the first race.
  const racer = `
    let log = readLog(await store.read());
    say('ready');
    await process.stdin.toArray();
    for (let sent = 0; sent < 25; log = salvageLog(await store.read()).log) {
      const save = keep(log, store, log);
      add(log, { id: arg + sent });
      try {
        await save();
        say(log.length + ' ' + arg + sent++);
      } catch (error) {
        if (!isStale(error)) throw error;
        say('stale');
      }
    }
  `;
  const racers = [...'abcd'].map((id, at) => launch(racer, [at % 2 ? path : `${path}.link`, id]));
  await Promise.all(racers.map(({ spoke }) => spoke));
  for (const { child } of racers) child.stdin.end();
  const said = await Promise.all(racers.map((each) => each.said));

  expect(said.filter((lines) => lines[1] === 'stale')).toHaveLength(3);
  const saved = entriesOf(readLog(fs.readFileSync(path))).map(({ n, data }) => `${n} ${data.id}`);
  expect(saved).toHaveLength(100);
  expect(saved.sort()).toEqual(
    said
      .flat()
      .filter((line) => /^\d/.test(line))
      .sort(),
  );
});

/** Tries to add a long command, and then to replace the file, after a `first` step. */
const blocked = (first) => `
  await import('fs-native-extensions');
  const { log } = salvageLog(await store.read());
  const save = keep(log, store, log);
  add(log, { padding: 'x'.repeat(100_000) });
  ${first}
  for (const write of [save, () => writeWhole(path, log.text(), { force: true })]) {
    await write().catch((error) => say(error.name + ': ' + error.message));
  }
`;
const AS_A_USER = 'if (process.getuid() === 0) process.setuid(65534);';

test.each([
  ['a disk with no more room', { limit: 'ulimit -f 8', cause: 'larger than this system lets' }],
  ['a read-only log and folder', { first: AS_A_USER, modes: [0o555, 0o444], cause: 'permission' }],
  [
    'a read-only folder with nowhere for a torn tail',
    { first: AS_A_USER, modes: [0o555, 0o666], tail: '{"kind":"comm', cause: 'permission' },
  ],
])('%s gives a clear error, and leaves the log as it was', async (_, staged) => {
  const { limit, first = '', modes = [0o755, 0o644], tail = '', cause } = staged;
  const home = fs.mkdtempSync(join(folder, 'blocked-'));
  const path = join(home, 'log.jsonl');
  await startLog(path);
  fs.appendFileSync(path, tail);
  const before = fs.readFileSync(path, 'utf8');
  fs.chmodSync(folder, 0o755);
  for (const [at, each] of [home, path].entries()) fs.chmodSync(each, modes[at]);

  const said = await launch(blocked(first), [path], limit).said;
  fs.chmodSync(home, 0o755);
  const refusal = expect.stringMatching(`^LogError: Cannot write .*log.jsonl.*: .*${cause}`);
  expect(said).toEqual([refusal, refusal]);
  expect([fs.readFileSync(path, 'utf8'), fs.readdirSync(home)]).toEqual([before, ['log.jsonl']]);
});
