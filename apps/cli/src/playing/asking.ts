import { createInterface, type Interface } from 'node:readline';
import { hyphenated } from 'enfilade/combat';
import { nearest, type Rulebook, type SendOptions } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import type { RollAwaited } from 'enfilade/scenario';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';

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
  readonly #cli: Cli;
  readonly #thrown = new Map<number, Map<string, number[]>>();
  #input: { readonly reader: Interface; readonly lines: AsyncIterator<string> } | undefined;
  #closed = false;

  constructor(cli: Cli) {
    this.#cli = cli;
  }

  /** A total that the dice can show, or nothing if input has ended. */
  async ask({ order, roll }: RollAwaited): Promise<number | undefined> {
    const { dice, label, purpose, min, max } = roll;
    for (;;) {
      const answer = await this.#line(tame(`Order ${order.number}, ${dice} for ${label}: `));
      if (answer === undefined) return undefined;
      const total = /^[+-]?\d+$/.test(answer) ? Number(answer) : NaN;
      if (total >= min && total <= max) {
        const rolls = this.#thrown.get(order.number) ?? new Map<string, number[]>();
        const earlier = rolls.get(purpose) ?? order.rolls?.[purpose] ?? [];
        this.#thrown.set(order.number, rolls.set(purpose, [...earlier, total]));
        return total;
      }
      const cause = answer ? `${dice} cannot show ${answer.slice(0, 20)}. ` : '';
      await this.#cli.err.say(`${cause}Give a whole total from ${min} to ${max}.`);
    }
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

  close(): void {
    this.#input?.reader.close();
  }

  async #line(prompt: string): Promise<string | undefined> {
    const { stdin: input, stderr: output } = this.#cli.surroundings;
    // As a terminal, readline takes Ctrl-C for the end of input, so what is finished is saved.
    const terminal = Boolean(input.isTTY && output.isTTY);
    if (!this.#input) {
      const reader = createInterface({ input, output, terminal, crlfDelay: Infinity });
      reader.on('close', () => (this.#closed = true));
      this.#input = { reader, lines: reader[Symbol.asyncIterator]() };
    }
    const { reader, lines } = this.#input;
    reader.setPrompt(prompt);
    // Piped input can end while answers are still waiting their turn.
    if (this.#closed) output.write(prompt);
    else reader.prompt();
    const { done, value } = await lines.next();
    const answer = done ? undefined : value.trim();
    // Only a terminal echoes, and the next line must not run on from the prompt.
    if (done || !input.isTTY) await this.#cli.err.say(answer?.slice(0, 20) ?? '');
    return answer;
  }
}
