import { Option } from 'commander';
import { exportLog, openReplay, suggest, type Replay } from 'enfilade/engine';
import type { Log } from 'enfilade/event-log';
import { sidesOf } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { filledIn } from '../options.ts';
import { openLog, SavedLog, type PartNeeded } from './logs.ts';

/** A view has no seed. With this in its place, what a side is told depends on its view alone. */
export const VIEW_SEED = 'stand-in';

/** A misspelt side would quietly be taken for one that has no ships. */
export function insistOnSide(replay: Replay, side: string, flag = '--side'): void {
  const sides = [...new Set([replay.at(0), replay.state].flatMap(sidesOf))];
  if (sides.includes(side)) return;
  throw new Complaint(`${flag}: This battle has no side "${side}". ${suggest(side, sides)}`);
}

/** The option by which a command that reads a log shows only one side's part of it. */
export const sideOption = (): Option =>
  new Option('--side <side>', 'use only what that side may see, as in its export').argParser(
    filledIn,
  );

/** A side's view of a log, or of its first commands. Its own view is left as it is. */
export async function viewOf(cli: Cli, saved: SavedLog, side: string, to?: number): Promise<Log> {
  const rules = await cli.rules();
  return saved.namingFile(() => {
    const log = saved.log.upTo(to ?? saved.log.length);
    if (log.header.view === side) return log;
    insistOnSide(openReplay(log, { rules }), side);
    return exportLog(log, side);
  });
}

/** Reads a log. Given a side, it gives only that side's view, so a command cannot leak the rest. */
export async function openLogAs(
  cli: Cli,
  file: string,
  side: string | undefined,
  need: PartNeeded,
): Promise<SavedLog> {
  if (side === undefined) return openLog(cli, file, need);
  return new SavedLog(file, await viewOf(cli, await openLog(cli, file, {}), side), undefined);
}
