import type { TestEvent } from 'node:test/reporters';
import { fileURLToPath } from 'node:url';
import { messageOf } from 'enfilade/event-log';
import type { Cli } from '../cli.ts';
import { placeOfThrow } from '../files/homebrew.ts';

const HOST = fileURLToPath(new URL('host.js', import.meta.url));

/** What came of one test. */
export interface TestResult {
  readonly file: string;
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly message?: string;
  readonly line?: number | undefined;
}

type Ended = Extract<TestEvent, { type: 'test:pass' | 'test:fail' }>;

function resultOf(file: string, { type, data }: Ended): TestResult | undefined {
  // The runner reports the host itself when the file has no tests, or ends its own process.
  const name = data.name === HOST ? 'the file runs its tests' : data.name;
  if (data.skip || data.todo) return { file, name, status: 'skipped' };
  if (type === 'test:pass') {
    if (data.name === HOST) return { file, name, status: 'failed', message: 'It has none.' };
    return data.details.type === 'suite' ? undefined : { file, name, status: 'passed' };
  }
  const { error } = data.details;
  if ('failureType' in error && error.failureType === 'subtestsFailed') return undefined;
  const cause = error.cause ?? error;
  return { name, status: 'failed', message: messageOf(cause), ...placeOfThrow(cause, file) };
}

/** Runs a file of `node:test` tests, loaded as a plugin would be. What they print goes to stderr. */
export async function* runTests(cli: Cli, file: string): AsyncGenerator<TestResult, void> {
  const { run } = await import('node:test');
  process.env.ENFILADE_TEST_FILE = file;
  // With this set, as it is when a test calls the command line, the runner would run nothing.
  delete process.env.NODE_TEST_CONTEXT;
  for await (const event of run({ files: [HOST] }) as AsyncIterable<TestEvent>) {
    if (event.type === 'test:stdout' || event.type === 'test:stderr') {
      await cli.err.say(...event.data.message.trimEnd().split('\n'));
    } else if (event.type === 'test:pass' || event.type === 'test:fail') {
      const result = resultOf(file, event);
      if (result) yield result;
    }
  }
}
