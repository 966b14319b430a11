import { Clock } from 'enfilade/combat';
import type { Command, Entry, Replay, View } from 'enfilade/engine';
import type { ScenarioOrder } from '../reading/scenario.ts';
import { heading, type ToldLine } from './lines.ts';
import { termsBefore, termsChanged } from './terms.ts';

/** The line that a command's events are told under. */
export function tellHeadline(replay: Replay, command: Command): ToldLine {
  const sealed = command.sealedTo !== undefined && { aside: 'sealed' };
  return {
    text: replay.tellOrder(command),
    ...sealed,
    tone: 'order',
    depth: 1,
    command: command.n,
  };
}

/** One entry of a log in words: a command with its events, an undo, a redo or an amendment. */
export function tellEntry(replay: Replay, entry: Entry): ToldLine[] {
  const command = entry.n;
  if (entry.kind === 'command') {
    const events = entry.events.flatMap((event) =>
      replay
        .tell(event)
        .filter(({ tone }) => tone !== 'quiet')
        .map(({ text, tone }) => ({ text, tone, depth: 2, command, event: event.n })),
    );
    return [tellHeadline(replay, entry), ...events];
  }
  const told = (headline: string, notes: readonly string[]): ToldLine[] => [
    { text: headline, tone: 'order', depth: 1, command },
    ...notes.map((text): ToldLine => ({ text, tone: 'note', depth: 2, command })),
  ];
  if (entry.kind === 'amendment') {
    return told(
      'The terms change from here on.',
      termsChanged(termsBefore(replay, command), entry),
    );
  }
  if (entry.kind !== 'undo' && entry.kind !== 'redo') return [];
  const reversed = replay.entry(entry.command);
  const what = reversed.kind === 'command' ? `: ${replay.tellOrder(reversed)}` : '.';
  const verb = entry.kind === 'undo' ? 'takes back' : 'puts back';
  return told(`The referee ${verb} command ${entry.command}${what}`, []);
}

/** That an order of a file was skipped, and why. */
export function skipInWords({ number, order, rolls }: ScenarioOrder, reason: string): string {
  return `Order ${number} (${order}) is skipped${rolls ? ', with its rolls' : ''}: ${reason}`;
}

/** Tells a battle as it goes on, with a heading whenever the clock's changes. */
export class Narrator {
  readonly #replay: Replay;
  #heading: string | undefined;

  constructor(replay: Replay) {
    this.#replay = replay;
  }

  /** An entry, given the battle just before it. */
  entry(entry: Entry, before: View): ToldLine[] {
    return [...this.heading(before), ...tellEntry(this.#replay, entry)];
  }

  /** An order that events had overtaken. */
  skip(order: ScenarioOrder, reason: string, now: View): ToldLine[] {
    return [...this.heading(now), { text: skipInWords(order, reason), tone: 'note', depth: 1 }];
  }

  /** Something else has been told in between, so the heading is due again. */
  interrupt(): void {
    this.#heading = undefined;
  }

  /** The clock's heading, unless it is the one last told. */
  heading({ get }: View): ToldLine[] {
    const text = get(Clock, undefined)?.heading;
    if (text === undefined || text === this.#heading) return [];
    this.#heading = text;
    return [heading(text)];
  }
}

/** A command's headline with the rolls that it took from the table, which nothing can check. */
function marked(line: ToldLine, entry: Entry): ToldLine {
  if (entry.kind !== 'command' || line.tone !== 'order') return line;
  const totals = new Map<string, number[]>();
  for (const { from, purpose, total } of entry.rolls) {
    if (from === 'table' && !totals.get(purpose)?.push(total)) totals.set(purpose, [total]);
  }
  if (!totals.size) return line;
  const rolls = Array.from(totals, ([purpose, each]) => `${purpose} ${each.join(', ')}`);
  const aside = [line.aside ?? [], `from the table: ${rolls.join('; ')}`].flat().join('; ');
  return { ...line, aside };
}

/** A log's entries in words, from one to another, in constant memory. Rolls from the table are marked. */
export function* narrate(replay: Replay, from?: number, to?: number): Generator<ToldLine, void> {
  const narrator = new Narrator(replay);
  for (const { entry, before } of replay.walk(from, to)) {
    for (const line of narrator.entry(entry, before)) yield marked(line, entry);
  }
}
