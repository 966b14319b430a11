import { counted } from 'enfilade/combat';
import type { AutoProgress } from 'enfilade/odds';
import type { WorkerProgress } from 'enfilade/odds/node';
import type { Cli } from '../cli.ts';
import { withCommas } from './numbers.ts';

const REDRAW_MS = 200;
const NEW_LINE_MS = 10_000;
const ERASE_LINE = '\r\x1b[K';

type Progress = AutoProgress &
  Partial<Pick<WorkerProgress, 'method'>> & { readonly threads: number };

interface ProgressLine {
  readonly show: (progress: Progress) => void;
  readonly clear: () => void;
}

function timeLeft(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

function inWords({ method, played, of, threads }: Progress, spent: number): string {
  if (of === undefined) return `${counted(played, 'trial')} so far. Ctrl-C stops early.`;
  if (method === 'exact')
    return `${withCommas(played)} ways for the dice to fall, of ${withCommas(of)} found`;
  const share = Math.floor((played / of) * 100);
  const where = threads > 1 ? ` on ${threads} threads` : '';
  const left = played ? `, about ${timeLeft((spent / played) * (of - played))} left` : '';
  return `${share}%: ${withCommas(played)} of ${withCommas(of)} trials${where}${left}. Ctrl-C stops early.`;
}

/** A line on standard error, once a run is long. A terminal has it drawn over, and a file gets a new one. */
export function progressLine({ io: { stderr, env }, err }: Cli): ProgressLine {
  const redraws = stderr.isTTY && env.TERM !== 'dumb';
  const began = performance.now();
  let last = began;
  return {
    show: (progress) => {
      const now = performance.now();
      // Only captains take long enough to be worth lines in a file.
      const pause = redraws ? REDRAW_MS : progress.method ? Infinity : NEW_LINE_MS;
      if (now - last < pause) return;
      last = now;
      const words = inWords(progress, now - began);
      stderr.write(redraws ? ERASE_LINE + words.slice(0, err.width - 1) : `${words}\n`);
    },
    clear: () => void (redraws && last > began && stderr.write(ERASE_LINE)),
  };
}
