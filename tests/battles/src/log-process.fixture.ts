import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PRELUDE = `
  import * as fs from 'node:fs';
  import { isStale, keep, Log, readLog, salvageLog } from 'enfilade/event-log';
  import { fileStore, writeWhole } from 'enfilade/event-log/node';
  const [path, arg] = process.argv.slice(1);
  const store = fileStore(path);
  const say = (line) => fs.writeSync(1, line + '\\n');
  const start = () => Log.start({ rules: [], dice: { scheme: 'unpredictable' }, setup: {} });
  const add = (log, data) =>
    log.append({ kind: 'command', n: log.length + 1, order: 'note', data, events: [], rolls: [] });
`;

/** Runs a script against the built package, in a process with a 512 MB heap and a shell `limit`. */
export function launch(script, args, limit = 'true') {
  const node = [process.execPath, '--max-old-space-size=512', '--input-type=module', '-e'];
  const child = spawn(
    'sh',
    ['-c', `${limit} && exec "$@"`, 'sh', ...node, PRELUDE + script, ...args],
    {
      cwd: join(__dirname, '../../..'),
    },
  );
  const output = { stdout: '', stderr: '' };
  for (const name in output) child[name].on('data', (chunk) => (output[name] += chunk));
  const said = once(child, 'close').then(() => {
    if (output.stderr) throw new Error(output.stderr);
    return output.stdout.split('\n').slice(0, -1);
  });
  return { child, said, spoke: Promise.race([once(child.stdout, 'data'), said]) };
}

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'enfilade-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
