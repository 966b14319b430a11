// Makes the everyday calls on the bundle, and saves the code that V8 compiled for them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';

// What grew hot here would be turned into machine code in every call, however short.
setFlagsFromString('--no-sparkplug');

const { openBundle } = await import(pathToFileURL('dist/apps/cli/src/bundle.js').href);
const { program, saveCompiled } = openBundle();

async function call(...words) {
  const stdout = new Writable({ write: (_, __, done) => done() });
  const around = { stdin: Readable.from([]), stdout, stderr: process.stderr, env: {} };
  const code = await program.runCli(words, around);
  if (code !== 0) throw new Error(`"enfilade ${words.join(' ')}" exited with ${code}.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'enfilade-build-'));
try {
  for (const [example, order] of Object.entries({ bastion: 'end-round', battleship: 'advance' })) {
    const [log, orders] = ['jsonl', 'yaml'].map((ending) => join(scratch, `${example}.${ending}`));
    writeFileSync(orders, `- ${order}`);
    await call('run', `examples/${example}.yaml`, '--log', log);
    await call('continue', log, orders);
    for (const command of ['status', 'replay', 'verify']) await call(command, log);
  }
  // Compiled code is taken only under the flags that it was saved under.
  setFlagsFromString('--sparkplug');
  saveCompiled();
} finally {
  rmSync(scratch, { recursive: true });
}
