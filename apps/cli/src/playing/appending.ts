import type { Battle } from 'enfilade/engine';
import { isStale, keep, type ReadonlyLog } from 'enfilade/event-log';
import { fileStore } from 'enfilade/event-log/node';
import type { Cli } from '../cli.ts';
import { complaintAt } from '../complaint.ts';

/** Gives the function that appends to a file what a battle has logged since it held `stored`. */
export function appending(
  cli: Cli,
  battle: Battle,
  file: string,
  stored: Pick<ReadonlyLog, 'length' | 'head'>,
): () => Promise<void> {
  const save = keep(battle.log, fileStore(file), stored);
  return async () => {
    const { setAside } = await save().catch((error: unknown) => {
      throw isStale(error) ? complaintAt({ file }, error.message) : error;
    });
    if (setAside) await cli.warn(`The torn last line of ${file} is now in ${setAside}.`);
  };
}
