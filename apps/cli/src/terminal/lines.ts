import type { Replay } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import type { ToldLine } from 'enfilade/scenario';
import type { Colors, Screen } from './screen.ts';

const INKS = {
  heading: ({ bold, underline }, text) => bold(underline(text)),
  order: ({ bold }, text) => bold(text),
  plain: (_, text) => text,
  hit: ({ yellow }, text) => yellow(text),
  miss: ({ cyan }, text) => cyan(text),
  loss: ({ red }, text) => red(text),
  note: ({ dim }, text) => dim(text),
  quiet: ({ dim }, text) => dim(text),
} satisfies Record<ToldLine['tone'], (colors: Colors, text: string) => string>;

const STEP = 2;

/** What stands before a line's text. */
type Margin = (line: ToldLine, previous: ToldLine | undefined) => string;

const indented: Margin = ({ depth }) => ' '.repeat(depth * STEP);

/** A margin with `3.` before a command and `[12]` before an event, wide enough for this log. */
export function numbered(screen: Screen, replay: Replay): Margin {
  const commandWidth = `${replay.log.length}. `.length;
  const eventWidth = `[${replay.lastEvent()}] `.length;
  return ({ depth, command, event }, previous) => {
    if (depth === 0) return '';
    if (depth === 1) return `${command}. `.padStart(STEP + commandWidth);
    const label = event === undefined || event === previous?.event ? '' : `[${event}] `;
    const gutter = label.padStart(STEP + commandWidth + eventWidth);
    return screen.colors.dim(gutter) + ' '.repeat((depth - 2) * STEP);
  };
}

/** Told lines as a terminal shows them, with a gap before each heading but an opening one. */
export function* showLines(
  screen: Screen,
  lines: Iterable<ToldLine>,
  { margin = indented, opening = false } = {},
): Generator<string, void> {
  const { colors } = screen;
  let previous: ToldLine | undefined;
  for (const line of lines) {
    const { text, aside, tone } = line;
    if (tone === 'heading' && (previous || !opening)) yield '';
    // A plugin in JavaScript may make up a tone.
    const ink = Object.hasOwn(INKS, tone) ? INKS[tone] : INKS.plain;
    const after = aside === undefined ? '' : ` ${colors.dim(`(${tame(aside)})`)}`;
    yield screen.hanging(margin(line, previous), ink(colors, tame(text)) + after, STEP);
    previous = line;
  }
}

/** A heading, with a gap before it. */
export const showHeading = ({ colors }: Screen, text: string): string[] => [
  '',
  INKS.heading(colors, tame(text)),
];

/** Calls to paste, each under what it is for. A call is never wrapped, which would break it. */
export function showCalls(
  screen: Screen,
  calls: readonly (readonly [purpose: string, call: string])[],
): string[] {
  return calls.flatMap(([purpose, call]) => [screen.paragraph(purpose), `  ${tame(call)}`]);
}
