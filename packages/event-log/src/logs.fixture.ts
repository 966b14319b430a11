import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Log } from './index.ts';

export const header = {
  title: 'Схватка у 船 🚀',
  dice: { scheme: 'alea-1', seed: 'fixture' },
  rules: [{ id: 'notes', version: '1.0.0', options: {} }],
  setup: {},
};

export const note = (n, data = { text: `note ${n}` }) => ({
  kind: 'command',
  n,
  order: 'note',
  data,
  events: [{ n, type: 'noted', by: 'notes', causes: [], data }],
  rolls: [],
});

/** A log with that many commands, or with one for each of these payloads. */
export function logOf(commands) {
  const log = Log.start(header);
  for (const data of Array.isArray(commands) ? commands : Array(commands)) {
    log.append(note(log.length + 1, data));
  }
  return log;
}

export const bytesOf = (text) => new TextEncoder().encode(text);

/** Matches a `LogError`. */
export const logError = (message, line = undefined) =>
  expect.objectContaining({ name: 'LogError', message: expect.stringMatching(message), line });

/** Gives each test an empty folder. The result makes paths within it. */
export function scratch() {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'enfilade-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));
  return (...names) => join(folder, ...names);
}
