import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { readLog } from 'enfilade/event-log';
import { stringify } from 'yaml';
import { runCli } from './program.ts';

/** Gives each test of the file an empty folder to work in. */
export function inScratchFolder() {
  const home = process.cwd();
  beforeEach(() => process.chdir(mkdtempSync(join(tmpdir(), 'enfilade-'))));
  afterEach(() => {
    const folder = process.cwd();
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
}

function outlet(terminal) {
  const chunks = [];
  const write = (chunk, _, done) => done(void chunks.push(chunk));
  const text = () => Buffer.concat(chunks).toString();
  return Object.assign(new Writable({ write }), terminal && { isTTY: true, ...terminal }, { text });
}

/** Calls the command line in this process. A string of arguments is split at its spaces. */
export async function enfilade(
  call,
  { input = '', terminal = undefined, env = {}, keyboard = '' } = {},
) {
  const [stdout, stderr] = [outlet(terminal), outlet(undefined)];
  const stdin = Readable.from([input].flat());
  const argv = typeof call === 'string' ? call.split(' ') : call;
  const openKeyboard = () => (keyboard ? Readable.from([keyboard]) : undefined);
  const code = await runCli(argv, { stdin, stdout, stderr, env, openKeyboard });
  const [out, err] = [stdout.text(), stderr.text()];
  return { code, out, err, json: () => JSON.parse(out) };
}

export const read = (file) => readFileSync(file, 'utf8');

/** Every entry of a saved log. */
export function entriesIn(file) {
  const log = readLog(read(file));
  return Array.from({ length: log.length }, (_, at) => log.entry(at + 1));
}

/** A saved log's finished commands, without the numbers that questions and answers move on. */
export const commandsIn = (file) =>
  entriesIn(file).flatMap(({ kind, n, ...command }) => (kind === 'command' ? command : []));

export const write = (file, data) =>
  writeFileSync(
    file,
    typeof data === 'string' ? data : stringify(data, { aliasDuplicateObjects: false }),
  );

const gun = { id: 'gun', type: 'laser', mount: 'turret', damage: 5, range: [10, 20, 30] };
const vessel = { gunnery: 18, hull: 40, weapons: [gun] };
export const ships = [
  { id: 'wren', side: 'blue', at: [0, 0], initiative: 9, ...vessel },
  { id: 'tern', side: 'blue', at: [1, 0], initiative: 6, ...vessel },
  { id: 'skua', side: 'red', at: [0, 6], initiative: 2, armor: 10, ...vessel },
];

/** A shot at TN 18. On skua, a roll of 14 does 10 hull, and each point less does 5 more. */
export const fire = (ship, roll?, target = 'skua') => ({
  fire: { ship, target, weapons: ['gun'] },
  ...(roll && { rolls: { gunnery: [roll] } }),
});

/** Writes battle.yaml. */
export const scenario = (orders, more = {}) =>
  write('battle.yaml', { seed: 'reef', rules: ['span'], ships, orders, ...more });

/** Saves three commands in battle.jsonl, which leave skua 30 hull after the first and 15 in the end. */
export async function savedBattle() {
  scenario([fire('wren', 14), fire('tern', 13), 'end-round']);
  await enfilade('run battle.yaml --log battle.jsonl');
  return read('battle.jsonl');
}

/** The line of a file on which some text first stands. */
export const lineOf = (file, text) =>
  read(file)
    .split('\n')
    .findIndex((line) => line.includes(text)) + 1;
