import { parseDice, type DiceSpec } from '../dice/notation.ts';
import { LIMITS } from '../limits.ts';
import type { Module } from '../load/module.ts';
import type { Dice } from '../plugin/context.ts';
import { sketch } from './blame.ts';
import type { CurrentCommand } from './current.ts';
import { invalid } from './failure.ts';
import type { OpenRoll } from './transaction.ts';

const PURPOSE = /^[a-z][a-z0-9-]*$/;

/** One module's dice. Each roll is drawn from the current command's roller, and noted in it. */
export function diceFor(module: Module, current: CurrentCommand): Dice {
  const by = module.id;
  const specs = new Map<string, DiceSpec | undefined>();
  const purposes = new Set<string>();
  const fault = (mistake: string): never => current.blame.on(module, mistake);

  function specOf(notation: string, purpose: string): DiceSpec {
    if (!purposes.has(purpose) && (typeof purpose !== 'string' || !PURPOSE.test(purpose))) {
      fault(`rolled for ${sketch(purpose)}. Name a purpose as in "critical-hit".`);
    }
    purposes.add(purpose);
    const dice = specs.get(notation) ?? specs.set(notation, parseDice(`${notation}`)).get(notation);
    return dice ?? fault(`rolled ${sketch(notation)}. Write dice as "2d6" or "1d6+1".`);
  }

  function roll(notation: string, purpose: string, label = purpose): number {
    current.heed();
    const { transaction } = current;
    const { roller, tally } = transaction.start;
    const dice = specOf(notation, purpose);
    if (transaction.rolls.length >= LIMITS.rollsInCommand) {
      fault(`took this command past ${LIMITS.rollsInCommand} rolls, and seems not to stop.`);
    }

    const count = tally.slot(by, purpose);
    const draw = roller.draw({ dice, by, purpose, nth: count.value });
    if (draw === 'ask') {
      const { min, max } = dice;
      const roll = { by, purpose, dice: dice.notation, min, max, label };
      return current.halt({ status: 'needs-roll', roll });
    }
    if ('message' in draw) return current.halt(invalid([draw]));

    const event = transaction.trigger?.n ?? 0;
    const made: OpenRoll = { by, purpose, dice: dice.notation, total: draw.total, event };
    if (draw.from) made.from = draw.from;
    count.value++;
    transaction.rolls.push(made);
    (transaction.loose ??= []).push(made);
    return draw.total;
  }

  return { roll };
}
