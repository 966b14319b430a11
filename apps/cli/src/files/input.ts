import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { FileContent } from 'enfilade/scenario';
import { startsLikeLog } from '#internal/event-log';
import type { Cli } from '../cli.ts';
import { complaintAt } from '../complaint.ts';
import { insistOnSize, unreadable } from './reading.ts';

const STDIN = '-';

async function* chunksOf(file: string, stream: Readable): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of stream) yield Buffer.from(chunk);
  } catch (error) {
    throw unreadable(file, error);
  }
}

/** What to call an input in a message. */
export const inputName = (path: string): string => (path === STDIN ? 'standard input' : path);

/** A scenario or a list of orders that the user named: a file, a pipe, or `-` for standard input. */
export async function readInput(cli: Cli, path: string): Promise<FileContent> {
  const file = inputName(path);
  if (path !== STDIN) cli.inputs.push(path);
  const stream = path === STDIN ? cli.io.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file, stream)) {
    if (size === 0 && startsLikeLog(chunk)) {
      throw complaintAt(
        { file },
        'This is a saved log, where a scenario or orders are due. "enfilade replay" tells a log, "enfilade continue LOG ORDERS" adds to it, and "enfilade odds ORDERS --from LOG" looks ahead from it.',
      );
    }
    insistOnSize(file, (size += chunk.length));
    chunks.push(chunk);
  }
  const source = Buffer.concat(chunks);
  if (path === STDIN || !statSync(path).isFile()) cli.piped.push(source);
  return { file, source };
}
