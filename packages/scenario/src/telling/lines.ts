import type { Tone } from 'enfilade/engine';

/** One line of narration or of a report. Its text holds users' names as they are, so escape it for its medium. */
export interface ToldLine {
  readonly text: string;
  /** A remark in the margin, such as a modifier's rule and clause. */
  readonly aside?: string;
  readonly tone: Tone | 'heading' | 'order';
  /** 0 for a heading, 1 for an order, 2 for an event, and more for an event's working. */
  readonly depth: number;
  /** The entry of the log that it tells of. */
  readonly command?: number;
  readonly event?: number;
}

export const heading = (text: string): ToldLine => ({ text, tone: 'heading', depth: 0 });
