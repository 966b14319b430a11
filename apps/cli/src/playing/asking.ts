import { hyphenated } from 'enfilade/combat';
import { nearest, type Replay, type Rulebook, type SendOptions } from 'enfilade/engine';
import { tame, type LoggedEvent } from 'enfilade/event-log';
import type { RollAwaited, ScenarioOrder } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import { showLines } from '../terminal/lines.ts';
import type { Prompts } from '../terminal/prompts.ts';

/** The purposes that `--ask` names. A misspelt one would leave its rolls to the seed unnoticed. */
export async function purposesAsked(
  cli: Cli,
  ask: string | true,
  { modules }: Rulebook,
): Promise<NonNullable<SendOptions['table']>> {
  const typed = ask === true ? [] : ask.split(',').map(hyphenated).filter(Boolean);
  if (!typed.length || typed.includes('all')) return 'all';
  const known = modules.flatMap(({ rule }) => Object.keys(rule.rolls ?? {}));
  const purposes = typed.map((word) => known.find((each) => hyphenated(each) === word) ?? word);
  for (const purpose of purposes.filter((each) => !known.includes(each))) {
    const cause = `No rule of this battle lists rolls for "${purpose}".`;
    const guess = nearest(purpose, known);
    if (guess) throw new Complaint(`--ask: ${cause} Did you mean "${guess}"?`);
    // A plugin may roll for a purpose without listing it.
    await cli.warn(`${cause} They list ${known.join(', ')}.`);
  }
  return purposes;
}

/** Asks the people at the table for their dice, and remembers what they threw. */
export class Asker {
  readonly #thrown = new Map<number, Map<string, number[]>>();
  /** The order that was last asked about, its prompts so far, and how many events are told. */
  #order = 0;
  #asked = 0;
  #told = 0;

  /** `orders` is how many the file has. */
  constructor(
    private readonly cli: Cli,
    private readonly battle: Replay,
    private readonly orders: number,
    readonly prompts: Prompts,
  ) {}

  /** A total that the dice can show, or nothing if input has ended. */
  async ask({ order, roll, events }: RollAwaited): Promise<number | undefined> {
    const { dice, label, purpose, min, max } = roll;
    if (order.number !== this.#order) [this.#order, this.#asked, this.#told] = [order.number, 0, 0];
    await this.#tell(events);
    const place = `Order ${order.number} of ${this.orders}, roll ${++this.#asked}`;
    for (;;) {
      const answer = await this.prompts.ask(tame(`${place}, ${dice} for ${label}: `));
      if (answer === undefined) return undefined;
      const total = /^[+-]?\d+$/.test(answer) ? Number(answer) : NaN;
      if (total >= min && total <= max) {
        const rolls = this.#thrown.get(order.number) ?? new Map<string, number[]>();
        const earlier = rolls.get(purpose) ?? order.rolls?.[purpose] ?? [];
        this.#thrown.set(order.number, rolls.set(purpose, [...earlier, total]));
        return total;
      }
      const cause = answer ? `${dice} cannot show ${answer.slice(0, 20)}. ` : '';
      await this.cli.err.say(`${cause}Give a whole total from ${min} to ${max}.`);
    }
  }

  /** Tells how an order that was asked about came out, where its telling goes out of sight. */
  async finish({ number }: ScenarioOrder, events: readonly LoggedEvent[]): Promise<void> {
    const { stdout, stderr } = this.cli.surroundings;
    const unseen = this.cli.json || (stderr.isTTY && !stdout.isTTY);
    if (unseen && number === this.#order) await this.#tell(events);
  }

  /** What was thrown for the orders from this one on, ready to paste into them. */
  unsaved(from: number): string[] {
    const lines = [...this.#thrown]
      .filter(([number]) => number >= from)
      .map(([number, rolls]) => {
        const lists = [...rolls].map(([purpose, totals]) => `${purpose}: [${totals.join(', ')}]`);
        return `  order ${number}, rolls: { ${lists.join(', ')} }`;
      });
    return lines.length
      ? ['These dice are in no log. To keep them, add them to the file:', ...lines]
      : [];
  }

  /** Tells what has come of the order's rolls since the last prompt. */
  async #tell(events: readonly LoggedEvent[]): Promise<void> {
    const lines = events
      .slice(this.#told)
      .flatMap((event) => this.battle.tell(event))
      .flatMap((line) => (line.tone === 'quiet' ? [] : { ...line, depth: 1 }));
    this.#told = events.length;
    await this.cli.err.print(showLines(this.cli.err, lines));
  }
}
