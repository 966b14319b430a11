import type { Command, Effects, Entry, Question, SentOrder, Terms } from 'enfilade/event-log';
import { defined } from '../battle/lines.ts';
import { onlyReseeds } from '../battle/periods.ts';
import { LIMITS } from '../limits.ts';
import { openAfter, progressOf, type OpenCommand } from '../questions/open-command.ts';
import { seenBy } from '../units/edits.ts';
import { ViewTerms } from './view-terms.ts';

/** What stands in a view for an order that is another side's secret. */
export const SECRET_ORDER = 'secret';

/**
 * Turns a log's entries, one by one, into those of one side's view. Everything is numbered afresh,
 * so that no gap gives away what is hidden. A sealed command is listed when it is revealed.
 */
export class ViewFilter {
  readonly #side: string;
  /** The full log's numbers to the view's. */
  readonly #commands = new Map<number, number>();
  readonly #events = new Map<number, number>();
  /** Other sides' sealed commands, and whether each is in force. */
  readonly #sealed = new Map<number, { readonly command: Command; inForce: boolean }>();
  #open: OpenCommand | undefined;
  /** The command that waits, as the view has it. */
  #shownOpen: OpenCommand | undefined;
  #length = 0;
  /** Its length after each entry of the full log. */
  readonly #lengths = [0];
  #terms: ViewTerms;
  /** The amendments that only this view has. */
  #amended = 0;

  constructor(side: string, terms: Terms) {
    this.#side = side;
    this.#terms = new ViewTerms(side, terms);
  }

  /** The view's position for one of the full log. */
  positionOf(position: number): number {
    return this.#lengths[position] ?? this.#length;
  }

  pass(entry: Entry): Entry[] {
    const waited = this.#open !== undefined;
    this.#open = openAfter(this.#open, entry);
    const shown = this.#shown(entry);
    if (waited && entry.kind === 'command' && !this.#commands.has(entry.n)) {
      shown.push({ kind: 'resume', n: ++this.#length });
    }
    const events = shown.flatMap((each) => (each.kind === 'command' ? each.events : []));
    if (
      entry.kind === 'command' &&
      this.#terms.meets(events) &&
      this.#amended++ < LIMITS.amendments
    ) {
      shown.push({ kind: 'amendment', n: ++this.#length, ...this.#terms.shown });
    }
    this.#shownOpen = shown.reduce(openAfter, this.#shownOpen);
    this.#lengths.push(this.#length);
    return shown;
  }

  #shown(entry: Entry): Entry[] {
    switch (entry.kind) {
      case 'command':
        if (this.#sees(entry.sealedTo)) return [...this.#reveal(entry), ...this.#command(entry)];
        this.#sealed.set(entry.n, { command: entry, inForce: true });
        return [];
      case 'question':
        return this.#question(entry);
      case 'answer': {
        const { value, side, player, late } = entry;
        if (this.#open?.question.asks.side !== this.#side) return [];
        return [defined({ kind: 'answer', n: ++this.#length, value, side, player, late })];
      }
      case 'amendment':
        // A fresh seed would give away the undo of a hidden command.
        if (onlyReseeds(this.#terms.whole, entry)) return [];
        this.#terms = new ViewTerms(this.#side, entry);
        return [{ ...entry, n: ++this.#length, ...this.#terms.shown }];
      case 'undo':
      case 'redo': {
        const sealed = this.#sealed.get(entry.command);
        if (sealed) sealed.inForce = entry.kind === 'redo';
        const command = this.#commands.get(entry.command);
        return command === undefined ? [] : [{ kind: entry.kind, n: ++this.#length, command }];
      }
      case 'take-back':
        // If the view's command opened after the question that comes back, it opens again.
        return this.#shownOpen?.answered.length === 0 && this.#open
          ? this.#question(this.#open.question, true)
          : [{ kind: entry.kind, n: ++this.#length }];
      default:
        return [{ kind: entry.kind, n: ++this.#length }];
    }
  }

  #sees(only: string | undefined): boolean {
    return only === undefined || only === this.#side;
  }

  #reveal({ unseals, sealedTo }: Effects): Command[] {
    if (!unseals || !this.#sees(sealedTo)) return [];
    const revealed = [...this.#sealed.values()].filter(({ inForce }) => inForce);
    // What was undone before now can never be redone, so it stays unknown for good.
    this.#sealed.clear();
    return revealed.flatMap(({ command }) => this.#command(command));
  }

  #command(command: Command): Command[] {
    const effects = this.#effects(command, this.#events, 0);
    const open = this.#sees(command.secretTo);
    if (!open && !effects.events.length) return [];
    this.#commands.set(command.n, ++this.#length);
    return [
      defined({
        kind: 'command',
        n: this.#length,
        ...this.#order(command, open, command.secrets, effects.events),
        ...effects,
      }),
    ];
  }

  /** Every side learns who is waited for, since none may give orders meanwhile. */
  #question(question: Question, afresh = false): Entry[] {
    const revealed = this.#reveal(question);
    const open = this.#open;
    if (!open) return revealed;
    const { asks, sealedTo, secretTo, unseals } = question;
    const asked = asks.side === this.#side;
    const soFar = this.#sees(sealedTo)
      ? this.#effects({ ...question, ...progressOf(open) }, new Map(), this.#events.size)
      : { events: [], rolls: [] };

    // An order that has shown nothing yet may still turn out to be a secret one.
    const isKnown = asked || unseals || soFar.events.length || open.dispatch.side === this.#side;
    const order = this.#order(
      open.dispatch,
      this.#sees(sealedTo ?? secretTo) && Boolean(isKnown),
      question.secrets,
      soFar.events,
    );
    const before = this.#shownOpen;
    const opens =
      afresh || question.opens || revealed.length || before?.dispatch.order !== order.order;
    const since = opens || !before ? undefined : progressOf(before);
    const answered = soFar.choices?.slice(since?.choices.length);
    const line: Question = defined({
      kind: 'question',
      n: ++this.#length,
      opens: opens ? defined(order) : undefined,
      asks: asked ? asks : defined({ side: asks.side }),
      events: soFar.events.slice(since?.events.length),
      choices: answered?.length ? answered : undefined,
      rolls: soFar.rolls.slice(since?.rolls.length),
    });
    return [...revealed, line];
  }

  #order(
    { order, data, side, player, note }: SentOrder,
    seen: boolean,
    secrets: Effects['secrets'],
    events: Effects['events'],
  ): SentOrder {
    if (!seen) return { order: SECRET_ORDER, data: {}, side };
    const shown = seenBy(this.#side, data, secrets);
    if (side === this.#side) return { order, data: shown, side, player, note };
    // Who gave an order could betray a loan, or a player who has only hidden ships.
    const isNamed = player !== undefined && events.some((event) => event.data.player === player);
    return { order, data: shown, side, player: isNamed ? player : undefined };
  }

  /** The events that the side may see, numbered on from `base` in `numbers`, with what decided them. */
  #effects(effects: Effects, numbers: Map<number, number>, base: number): Effects {
    const { sealedTo, secretTo, unseals } = effects;
    const numberOf = (n: number): number | undefined => numbers.get(n) ?? this.#events.get(n);
    const events = effects.events
      .filter((event) => this.#sees(event.secretTo))
      .map(({ secrets, ...event }) => {
        const n = base + numbers.size + 1;
        numbers.set(event.n, n);
        const causes = event.causes.flatMap((each) => numberOf(each) ?? []);
        return { ...event, n, causes, data: seenBy(this.#side, event.data, secrets) };
      });

    const rolls = effects.rolls.flatMap((roll) => {
      const event = roll.event && numberOf(roll.event);
      return event === undefined || roll.unclaimed ? [] : { ...roll, event };
    });
    const choices = (effects.choices ?? []).flatMap(({ options, ...choice }) => {
      const event = choice.event && numberOf(choice.event);
      if (choice.side === this.#side) return { ...choice, options, event: event ?? 0 };
      return event === undefined || choice.unclaimed ? [] : { ...choice, event };
    });
    return {
      sealedTo,
      secretTo,
      unseals,
      events,
      choices: choices.length ? choices : undefined,
      rolls,
    };
  }
}
