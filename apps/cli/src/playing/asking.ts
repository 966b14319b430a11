import { hyphenated } from 'enfilade/combat';
import { mayAnswer, nearest, Speller } from 'enfilade/engine';
import type { Asked, ChoiceRequest, Option, RollRequest, Rulebook, Sender } from 'enfilade/engine';
import { tame } from 'enfilade/event-log';
import type { Cli } from '../cli.ts';
import { Complaint } from '../complaint.ts';
import type { Prompts } from '../terminal/prompts.ts';

/** What `--ask` names. */
export interface Purposes {
  readonly dice: 'all' | readonly string[];
  readonly choices: readonly string[];
}

/** The purposes that `--ask` names. A misspelt one would leave its rolls to the seed unnoticed. */
export async function purposesAsked(
  cli: Cli,
  ask: string | true,
  rulebook: Rulebook,
): Promise<Purposes> {
  const typed = ask === true ? [] : ask.split(',').map(hyphenated).filter(Boolean);
  const [rolls, choices] = [rulebook.purposes('rolls'), rulebook.purposes('choices')];
  const known = [...rolls, ...choices];
  const purposes = typed
    .filter((word) => word !== 'all')
    .map((word) => known.find((each) => hyphenated(each) === word) ?? word);
  for (const purpose of purposes.filter((each) => !known.includes(each))) {
    const cause = `No rule of this battle lists rolls or choices for "${purpose}".`;
    const guess = nearest(purpose, known);
    if (guess) throw new Complaint(`--ask: ${cause} Did you mean "${guess}"?`);
    // A plugin may roll for a purpose without listing it.
    await cli.warn(`${cause} They list ${known.join(', ')}.`);
  }
  const dice = purposes.filter((each) => rolls.includes(each) || !choices.includes(each));
  return {
    dice: !typed.length || typed.includes('all') ? 'all' : dice,
    choices: purposes.filter((each) => choices.includes(each)),
  };
}

/** The option that was typed, in any letter case. */
export function optionTyped({ options }: ChoiceRequest, typed: string): Option | undefined {
  const word = new Speller(options.map(String)).find(typed.trim());
  return options.find((option) => String(option) === word);
}

/** Puts a command's questions to the people at the table. */
export class Asker {
  /** The order that was last asked about, and its prompts so far. */
  #place = '';
  #asked = { roll: 0, choice: 0 };

  constructor(
    private readonly cli: Cli,
    readonly purposes: Purposes,
    readonly prompts: Prompts,
    /** Who is at the keyboard. A player is not asked a friend's question. */
    private readonly sender: Sender,
  ) {}

  /** Whether this call prompts for that question. Any dice that reach it are the table's. */
  takes(asks: Asked): boolean {
    const { roll, choice } = asks;
    if (!mayAnswer(asks, this.sender)) return false;
    return choice ? this.purposes.choices.includes(choice.purpose) : roll !== undefined;
  }

  /** An answer that fits, or nothing if input has ended. `place` names the order. */
  async ask({ side, players, roll, choice }: Asked, place: string): Promise<Option | undefined> {
    if (place !== this.#place) [this.#place, this.#asked] = [place, { roll: 0, choice: 0 }];
    const who = this.sender.player ?? players?.join(' or ');
    if (roll)
      return this.#roll(`${place}, roll ${++this.#asked.roll}${who ? ` by ${who}` : ''}`, roll);
    const lead = `${place}, choice ${++this.#asked.choice}, ${who || `side ${side}`} chooses`;
    return choice && this.#choice(lead, choice);
  }

  async #roll(lead: string, { dice, label, min, max }: RollRequest): Promise<number | undefined> {
    for (;;) {
      const answer = await this.prompts.ask(tame(`${lead}, ${dice} for ${label}: `));
      if (answer === undefined) return undefined;
      const total = /^[+-]?\d+$/.test(answer) ? Number(answer) : NaN;
      if (total >= min && total <= max) return total;
      const cause = answer ? `${dice} cannot show ${answer.slice(0, 20)}. ` : '';
      await this.cli.err.say(`${cause}Give a whole total from ${min} to ${max}.`);
    }
  }

  async #choice(lead: string, choice: ChoiceRequest): Promise<Option | undefined> {
    const options = choice.options.join(', ');
    for (;;) {
      const answer = await this.prompts.ask(tame(`${lead} ${choice.label} (${options}): `));
      if (answer === undefined) return undefined;
      const option = optionTyped(choice, answer);
      if (option !== undefined) return option;
      const cause = answer ? `"${answer.slice(0, 20)}" is not an option. ` : '';
      await this.cli.err.say(`${cause}Give one of ${options}.`);
    }
  }
}
