import { loadBattle, openReplay, type Replay } from 'enfilade/engine';
import { messageOf, salvageLog } from 'enfilade/event-log';
import { showMistake, tellMissing } from 'enfilade/scenario';
import { rules } from '../at-hand.ts';
import { LogIndex, type Story } from '../story/story.ts';
import type { Source } from './source.ts';

/** A battle that is ready to show. */
export interface Opened {
  readonly file: string;
  readonly title: string;
  readonly story: Story;
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
  /** Whether the file goes on past a flaw, so that only its start is here. */
  readonly flawed: boolean;
  /** Why the rules cannot run on it, if they cannot. */
  readonly unplayable: string | undefined;
  /** Whether it has just been set up in the page, and waits to be told who plays. */
  readonly isNew?: boolean;
}

function whyUnplayable({ log, missing }: Replay): string | undefined {
  if (missing.length) {
    const needed = missing.map(({ id, version }) => `${id} ${version}`).join(', ');
    return `This log needs ${needed}, which this page does not hold. Write a page that does with "enfilade view LOG --plugin NAME".`;
  }
  try {
    loadBattle(log, { rules, fork: { at: 0 } });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Reads and indexes a log as far as it is whole, pausing with the share that is done. */
export function* opening(source: Source): Generator<number, Opened, void> {
  const { file, notes = [] } = source;
  const { log, flaw } = salvageLog(source.log);
  const replay = openReplay(log, { rules });
  const index = new LogIndex();
  for (const n of index.extend(replay)) yield n / log.length;
  const flaws = [source.flaw, flaw].flatMap((each) => (each ? showMistake({ file, ...each }) : []));
  return {
    file,
    title: log.header.title || file,
    story: { replay, index },
    warnings: [...flaws, ...(source.warnings ?? []), ...replay.missing.map(tellMissing)],
    notes,
    flawed: flaws.length > 0,
    unplayable: whyUnplayable(replay),
  };
}
