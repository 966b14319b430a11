import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TransformOptions, TransformResult } from 'jiti';
import { attempt } from '#internal/event-log';
import { cacheFolder } from './cache-folder.ts';
import { fromJiti, manifest } from './installation.ts';

const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/**
 * Compiles one of a user's files, or takes the result of an earlier call, since the compiler is
 * slow to load. A saved result starts with a hash of itself and its source, so one that is stale,
 * damaged or half written is made again. jiti's own cache would run a damaged one.
 */
export function compile(options: TransformOptions): TransformResult {
  const folder = cacheFolder();
  const file = folder && join(folder, hashOf(options.filename, options.async));
  const signed = (code: string): string => `${hashOf(manifest.version, options, code)}\n${code}`;
  const saved = (file && attempt(() => readFileSync(file, 'utf8'))) ?? '';
  const code = saved.slice(saved.indexOf('\n') + 1);
  if (saved === signed(code)) return { code };
  const result: TransformResult = fromJiti('babel.cjs')(options);
  // On a full disk, the next call compiles it again.
  if (file) attempt(() => writeFileSync(file, signed(result.code)));
  return result;
}
