/** How a line should strike its reader. A `quiet` one is left out of narration, but explains. */
export type Tone = 'plain' | 'hit' | 'miss' | 'loss' | 'note' | 'quiet';

/** A line of narration. */
export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

/** An event in words. A bare string is a `plain` line. */
export type Telling = string | Line | readonly (string | Line)[];

/** Lines by tone: `say.miss('…')`. */
export const say: Readonly<Record<Tone, (text: string) => Line>> = {
  plain: (text) => ({ text, tone: 'plain' }),
  hit: (text) => ({ text, tone: 'hit' }),
  miss: (text) => ({ text, tone: 'miss' }),
  loss: (text) => ({ text, tone: 'loss' }),
  note: (text) => ({ text, tone: 'note' }),
  quiet: (text) => ({ text, tone: 'quiet' }),
};
