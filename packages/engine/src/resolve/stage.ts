import { parseDice, type DiceSpec } from '../dice/notation.ts';
import { LIMITS } from '../limits.ts';
import { showProblem, type Problem } from '../load/problems.ts';
import type { Module, Rulebook } from '../load/rulebook.ts';
import type { Context, Objection, Path } from '../plugin/context.ts';
import type { Fault, Halt, Invalid } from './failure.ts';
import { Inquiry, sketch } from './inquiry.ts';
import type { OpenRoll, Transaction } from './transaction.ts';

const PURPOSE = /^[a-z][a-z0-9-]*$/;

export const invalid = (problems: readonly Problem[]): Invalid => ({
  status: 'invalid',
  message: problems.map(showProblem).join('\n'),
  problems,
});

/** What rules act on during a command: it gives each module its `Context`, and can halt. */
export class Stage extends Inquiry {
  protected current: Transaction | undefined;
  readonly #contexts: readonly Context[];
  readonly #dice = new Map<string, DiceSpec | undefined>();
  readonly #purposes = new Set<string>();
  readonly #unwind = new Error('The command has been stopped. Let this error pass.');

  constructor(rulebook: Rulebook) {
    super(rulebook, {});
    this.#contexts = rulebook.modules.map((module) => this.#contextFor(module));
  }

  protected get transaction(): Transaction {
    if (this.current) return this.current;
    throw new Error('A rule used its context after its command had ended.');
  }

  protected contextOf({ rank }: Module): Context {
    return this.#contexts[rank] as Context;
  }

  /** Stops the command. The first reason stands. */
  protected halt(halt: Halt): never {
    this.transaction.halt ??= halt;
    throw this.#unwind;
  }

  /** A rule may have caught the error that a halt throws. */
  protected heed(): void {
    if (this.transaction.halt) throw this.#unwind;
  }

  protected override fault(fault: Fault): never {
    return this.halt(fault);
  }

  /** Who fails on a replaced step's result, or as a core module on a rule's output, is not at fault. */
  protected override suspect(module: Module, mistake: string, cause?: unknown): never {
    const { sponsor, replacer } = this.transaction;
    const giver = replacer ?? (module.core ? sponsor : undefined);
    if (!giver || giver === module) return this.blame(module, mistake, cause);
    return this.blame(giver, `gave ${module.id} what it cannot use, and it ${mistake}`, cause);
  }

  protected uphold(objections: readonly (Objection | undefined)[]): void {
    if (!objections.some(Boolean)) return;
    for (const { id } of this.rulebook.modules) {
      const objection = objections.find((each) => each?.rule === id);
      if (objection) this.halt({ status: 'refused', rule: id, message: objection.reason });
    }
    throw new TypeError('an objection must name a loaded module as its rule');
  }

  #contextFor(module: Module): Context {
    const rule = module.id;
    const { view } = this;
    return {
      ...view,
      get sender() {
        return view.sender;
      },
      dice: { roll: (dice, purpose, label) => this.#roll(module, dice, purpose, label) },
      refuse: (message) => this.halt({ status: 'refused', rule, message }),
      uphold: (objections) => this.uphold(objections),
      moot: (message) => this.halt({ status: 'moot', rule, message }),
      invalid: (message, path = []) => this.#invalid(module, message, path),
      seal: (side) => {
        this.transaction.sealedTo = side;
      },
      unseal: () => {
        this.transaction.unseals = true;
      },
    };
  }

  /** Past the order's own handler, a wrong name is a module's mistake and not the sender's. */
  #invalid(module: Module, message: string, path: Path): never {
    const { order, trigger } = this.transaction;
    if (!trigger) return this.halt(invalid([{ path: [order, ...path], message }]));
    return this.suspect(module, `could not take "${trigger.type}": ${message}`);
  }

  #specOf(module: Module, notation: string, purpose: string): DiceSpec {
    let dice = this.#dice.get(notation);
    if (!dice) this.#dice.set(notation, (dice = parseDice(String(notation))));
    if (!dice) this.blame(module, `rolled ${sketch(notation)}. Write dice as "2d6" or "1d6+1".`);
    if (this.#purposes.has(purpose)) return dice;
    if (typeof purpose !== 'string' || !PURPOSE.test(purpose)) {
      this.blame(module, `rolled for ${sketch(purpose)}. Name a purpose as in "critical-hit".`);
    }
    this.#purposes.add(purpose);
    return dice;
  }

  #roll(module: Module, notation: string, purpose: string, label = purpose): number {
    this.heed();
    const { transaction } = this;
    const { cup, tally } = transaction.start;
    const by = module.id;
    const dice = this.#specOf(module, notation, purpose);
    if (transaction.rolls.length >= LIMITS.rollsInCommand) {
      this.blame(
        module,
        `took this command past ${LIMITS.rollsInCommand} rolls, and seems not to stop.`,
      );
    }

    const count = tally.slot(by, purpose);
    const draw = cup.draw({ dice, by, purpose, nth: count.value });
    if (draw === 'ask') {
      const { min, max } = dice;
      const roll = { by, purpose, dice: dice.notation, min, max, label };
      return this.halt({ status: 'needs-roll', roll });
    }
    if ('message' in draw) return this.halt(invalid([draw]));

    const event = transaction.trigger?.n ?? 0;
    const roll: OpenRoll = { by, purpose, dice: dice.notation, total: draw.total, event };
    if (draw.from) roll.from = draw.from;
    count.value++;
    transaction.rolls.push(roll);
    if (transaction.loose) transaction.loose.push(roll);
    else transaction.loose = [roll];
    return draw.total;
  }
}
