import { counted } from 'enfilade/combat';
import type { AutoProgress } from 'enfilade/odds';
import type { WorkerProgress } from 'enfilade/odds/node';
import type { Cli } from '../cli.ts';
import { withCommas } from './numbers.ts';

const REDRAW_MS = 200;
const ERASE_LINE = '\r\x1b[K';

type Progress = AutoProgress &
  Partial<Pick<WorkerProgress, 'method'>> & { readonly threads: number };

interface ProgressLine {
  readonly show: (progress: Progress) => void;
  readonly clear: () => void;
}

function inWords({ method, played, of, threads }: Progress): string {
  if (of === undefined) return `${counted(played, 'trial')} so far. Ctrl-C stops early.`;
  if (method === 'exact')
    return `${withCommas(played)} ways for the dice to fall, of ${withCommas(of)} found`;
  const share = Math.floor((played / of) * 100);
  const where = threads > 1 ? ` on ${threads} threads` : '';
  return `${share}%: ${withCommas(played)} of ${withCommas(of)} trials${where}. Ctrl-C stops early.`;
}

/** A line on standard error that is drawn over and over, if that is a terminal and the run is long. */
export function progressLine({ io: { stderr, env }, err }: Cli): ProgressLine {
  const visible = stderr.isTTY && env.TERM !== 'dumb';
  let last = performance.now();
  let drawn = false;
  return {
    show: (progress) => {
      if (!visible || performance.now() - last < REDRAW_MS) return;
      [last, drawn] = [performance.now(), true];
      stderr.write(ERASE_LINE + inWords(progress).slice(0, err.width - 1));
    },
    clear: () => void (drawn && stderr.write(ERASE_LINE)),
  };
}
