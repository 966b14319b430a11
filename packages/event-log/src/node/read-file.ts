import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { LOG_LIMITS, OVER_LIMIT } from '../limits.ts';
import { cannot, ignoring, insistOnFile } from './trouble.ts';

function insistOnSize(path: string, size: number): void {
  if (size <= LOG_LIMITS.fileBytes) return;
  throw cannot(
    'read',
    path,
    `it is ${OVER_LIMIT.fileBytes}. Check that this is the file you meant.`,
  );
}

async function readPipe(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    insistOnSize(path, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file or a pipe, or nothing if there is none. A device might never end. */
export async function bytesAt(path: string): Promise<Uint8Array | undefined> {
  const stats = await stat(path).catch(ignoring('ENOENT'));
  if (!stats) return undefined;
  if (stats.isFIFO()) return readPipe(path);
  insistOnFile('read', path, stats);
  insistOnSize(path, stats.size);
  return readFile(path).catch(ignoring('ENOENT'));
}
