import { Clock } from 'enfilade/combat';
import { grouped, type Command, type Entry, type Replay, type View } from 'enfilade/engine';
import type { SentOrder } from 'enfilade/event-log';
import type { ScenarioOrder } from '../reading/scenario.ts';
import { heading, type ToldLine } from './lines.ts';
import { QuietRun } from './quiet-run.ts';
import { askedInWords, choiceInWords, recallInWords } from './questions.ts';
import { termsBefore, termsChanged } from './terms.ts';

/** A command, or as much of one as there is while it waits. */
type CommandSoFar = SentOrder & Pick<Command, 'n' | 'sealedTo' | 'events' | 'choices'>;

/** The line that a command's events are told under. */
export function tellHeadline(replay: Replay, command: CommandSoFar): ToldLine {
  const { player, sealedTo } = command;
  const text = replay.tellOrder(command);
  const by = player === undefined || text.startsWith(`${player} `) ? [] : [`by ${player}`];
  const aside = [...by, ...(sealedTo === undefined ? [] : ['sealed'])].join('; ');
  return { text, ...(aside && { aside }), tone: 'order', depth: 1, command: command.n };
}

/** A command's events, with each choice where it was made. `told` is a part that has been told. */
function tellEffects(replay: Replay, whole: CommandSoFar, told?: CommandSoFar): ToldLine[] {
  const { n: command, note } = whole;
  const events: (ToldLine & { readonly event: number })[] = [];
  for (const event of whole.events.slice(told?.events.length)) {
    for (const { text, tone } of replay.tell(event)) {
      if (tone !== 'quiet') events.push({ text, tone, depth: 2, command, event: event.n });
    }
  }
  if (!note && !whole.choices) return events;
  const aside = (text: string): ToldLine => ({ text, tone: 'note', depth: 2, command });
  const choices = (whole.choices ?? []).slice(told?.choices?.length).map((choice) => ({
    at: choice.event + (choice.unclaimed ? 0.5 : -0.5),
    line: aside(choiceInWords(choice)),
  }));
  const lines = [...events.map((line) => ({ at: line.event, line })), ...choices]
    .sort((one, other) => one.at - other.at)
    .map(({ line }) => line);
  return note && !told ? [aside(`Note: ${note}`), ...lines] : lines;
}

/** Who is waited for after that many entries, and for what. Nothing, if no command waits. */
export function tellQuestion(replay: Replay, position = replay.log.length): ToldLine[] {
  const asks = replay.waiting(position)?.asks;
  const text = asks && `It waits for ${askedInWords(asks)}.`;
  return text ? [{ text, tone: 'plain', depth: 2, command: position }] : [];
}

/**
 * One entry of a log in words. A question or an answer has none of its own, unless a deadline gave
 * it: the command that it is a step of tells it.
 */
export function tellEntry(replay: Replay, entry: Entry): ToldLine[] {
  const command = entry.n;
  if (entry.kind === 'command') return [tellHeadline(replay, entry), ...tellEffects(replay, entry)];
  const told = (headline: string, notes: readonly string[]): ToldLine[] => [
    { text: headline, tone: 'order', depth: 1, command },
    ...notes.map((text): ToldLine => ({ text, tone: 'note', depth: 2, command })),
  ];
  if (entry.kind === 'answer' && entry.late) {
    const label = replay.waiting(command - 1)?.asks.choice?.label ?? 'an answer';
    return told(`The time to choose ${label} has run out, so it is ${entry.value}.`, []);
  }
  if (entry.kind === 'amendment') {
    const headline = entry.reseeds ? 'The dice are fresh' : 'The terms change';
    const changes = [
      ...(entry.enfilade ? [`The log goes on in format ${entry.enfilade}.`] : []),
      ...termsChanged(termsBefore(replay, command), entry),
    ];
    if (!changes.length && !entry.reseeds && replay.log.header.view !== undefined)
      changes.push('What differs is withheld from this side, as a new seed is.');
    return told(`${headline} from here on.`, changes);
  }
  if (entry.kind === 'cancel' || entry.kind === 'take-back') {
    const [headline, ...notes] = recallInWords(replay, entry);
    return headline === undefined ? [] : told(headline, notes);
  }
  if (entry.kind !== 'undo' && entry.kind !== 'redo') return [];
  const reversed = replay.entry(entry.command);
  const what = reversed.kind === 'command' ? `: ${replay.tellOrder(reversed)}` : '.';
  const verb = entry.kind === 'undo' ? 'takes back' : 'puts back';
  return told(`The referee ${verb} command ${entry.command}${what}`, []);
}

/** That an order of a file was skipped, and why. */
export function skipInWords(
  { number, order, rolls, choices }: ScenarioOrder,
  reason: string,
): string {
  const unused = [rolls && 'rolls', choices && 'choices'].filter(Boolean).join(' and ');
  return `Order ${number} (${order}) is skipped${unused && `, with its ${unused}`}: ${reason}`;
}

/** Tells a battle as it goes on, with a heading whenever the clock gives a new one. */
export class Narrator {
  readonly #replay: Replay;
  #heading: string | undefined;
  /** What has been told of a command that waits, and whether its headline is the last one told. */
  #begun: { readonly told: CommandSoFar; readonly headed: boolean } | undefined;

  readonly #quietRun: QuietRun | undefined;

  /** With `brief`, a run of quiet impulses is held back, to be told in one line. End with `flush`. */
  constructor(replay: Replay, { brief = false }: { readonly brief?: boolean } = {}) {
    this.#replay = replay;
    this.#quietRun = brief ? new QuietRun(replay) : undefined;
  }

  /** An entry, given the battle just before it. */
  entry(entry: Entry, before: View): ToldLine[] {
    if (entry.kind === 'question' || (entry.kind === 'answer' && !entry.late)) return [];
    const lines = entry.kind === 'command' ? this.#untold(entry) : tellEntry(this.#replay, entry);
    this.#begun =
      entry.kind === 'answer' && this.#begun ? { ...this.#begun, headed: false } : undefined;
    if (!lines.length) return [];
    const headed = [...this.heading(before), ...lines];
    return this.#quietRun?.pass(entry, headed) ?? headed;
  }

  /** What a `brief` narrator has held back. */
  flush(): ToldLine[] {
    return this.#quietRun?.end() ?? [];
  }

  /** What is not yet told of the command that waits after that many entries, short of its question. */
  waiting(position = this.#replay.log.length): ToldLine[] {
    const waiting = this.#replay.waiting(position);
    if (!waiting) return [];
    const told = { ...waiting, n: position };
    const lines = this.#untold(told);
    this.#begun = { told, headed: true };
    return [...this.flush(), ...this.heading(this.#replay.at(position)), ...lines];
  }

  /** Skips the events so far of the command that waits there, which the reader has seen, but not its headline. */
  takeUp(position: number): void {
    const waiting = this.#replay.waiting(position);
    this.#begun = waiting && { told: { ...waiting, n: position }, headed: false };
  }

  /** An order that was skipped, since earlier events left it nothing to do. */
  skip(order: ScenarioOrder, reason: string, now: View): ToldLine[] {
    const note: ToldLine = { text: skipInWords(order, reason), tone: 'note', depth: 1 };
    return [...this.flush(), ...this.heading(now), note];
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

  /** A command's lines, less any that were told while it waited. */
  #untold(command: CommandSoFar): ToldLine[] {
    const headline = tellHeadline(this.#replay, command);
    const begun = this.#begun;
    // A view may show another command first, or reveal what this one is.
    const same = begun && this.#replay.tellOrder(begun.told) === headline.text;
    const effects = tellEffects(this.#replay, command, same ? begun.told : undefined);
    return same && begun.headed ? effects : [headline, ...effects];
  }
}

/** A command's headline with the rolls that it took from the table, which nothing can check. */
function withTableRolls(line: ToldLine, entry: Entry): ToldLine {
  if (entry.kind !== 'command' || line.tone !== 'order' || line.command !== entry.n) return line;
  const thrown = entry.rolls.filter(({ from }) => from === 'table');
  if (!thrown.length) return line;
  const rolls = [...grouped(thrown, ({ purpose }) => purpose)].map(
    ([purpose, each]) => `${purpose} ${each.map(({ total }) => total).join(', ')}`,
  );
  const aside = [line.aside ?? [], `from the table: ${rolls.join('; ')}`].flat().join('; ');
  return { ...line, aside };
}

/**
 * A log's entries in words, from one to another, in constant memory. Rolls from the table are
 * marked, and quiet impulses share a line. It ends with a command that waits there, as far as its question.
 */
export function* narrate(replay: Replay, from?: number, to?: number): Generator<ToldLine, void> {
  const narrator = new Narrator(replay, { brief: true });
  for (const { entry, before } of replay.walk(from, to)) {
    for (const line of narrator.entry(entry, before)) yield withTableRolls(line, entry);
  }
  yield* narrator.flush();
  yield* narrator.waiting(to);
  yield* tellQuestion(replay, to);
}
