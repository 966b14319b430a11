import { parseDice, type DiceSpec } from '../dice/notation.ts';
import { LIMITS } from '../limits.ts';
import type { Module } from '../load/module.ts';
import type { Dice, Label, Whom } from '../plugin/context.ts';
import { spelt } from '../questions/words.ts';
import { sketch } from './blame.ts';
import type { CurrentCommand } from './current.ts';
import { invalid } from './failure.ts';
import { isForFriend, sideOf } from './permission.ts';

const PURPOSE = /^[a-z][a-z0-9-]*$/;

/** One module's dice. Each roll is drawn from the current command's roller, and noted in it. */
export function diceFor(module: Module, current: CurrentCommand): Dice {
  const by = module.id;
  const specs = new Map<string, DiceSpec | undefined>();
  let last: { notation: string; purpose: string; dice: DiceSpec } | undefined;
  const fault = (mistake: string): never => current.blame.on(module, mistake);

  function specOf(notation: string, purpose: string): DiceSpec {
    if (last && last.notation === notation && last.purpose === purpose) return last.dice;
    if (typeof purpose !== 'string' || !PURPOSE.test(purpose)) {
      fault(`rolled for ${sketch(purpose)}. Name a purpose as in "critical-hit".`);
    }
    const dice = specs.get(notation) ?? specs.set(notation, parseDice(`${notation}`)).get(notation);
    if (!dice) return fault(`rolled ${sketch(notation)}. Write dice as "2d6" or "1d6+1".`);
    last = { notation, purpose, dice };
    return dice;
  }

  function roll(notation: string, purpose: string, label: Label = purpose, whom?: Whom): number {
    current.heed();
    const { transaction, queries } = current;
    const { roller, tally } = transaction.start;
    const dice = specOf(notation, purpose);
    if (transaction.rolls.length >= LIMITS.rollsInCommand) {
      fault(`took this command past ${LIMITS.rollsInCommand} rolls, and seems not to stop.`);
    }

    const count = tally.slot(by, purpose);
    const wanted = { dice, by, purpose, nth: count.value };
    let draw = roller.draw(wanted, sideOf(whom), isForFriend(queries.view, transaction, whom));
    if (draw === 'ask') {
      const { min, max } = dice;
      const roll = { by, purpose, dice: dice.notation, min, max, label: spelt(label) };
      draw = { total: Number(current.answerTo({ roll }, whom)), from: 'table' };
    }
    if ('message' in draw) return current.halt(invalid([draw]));

    const { total, from } = draw;
    const made = { by, purpose, dice: dice.notation, total, event: transaction.trigger?.n ?? 0 };
    count.value++;
    transaction.rolls.push(transaction.decided(from ? { ...made, from } : made));
    return total;
  }

  // Each die is a roll of its own, so scripts, questions, odds and the log need nothing more.
  function pool(notation: string, purpose: string, label: Label = purpose, whom?: Whom): number[] {
    if (/^0d\d+$/i.test(notation)) return [];
    const { count, sides, bonus } = specOf(notation, purpose);
    if (bonus) fault(`rolled a pool of ${notation}. Write it as "4d6", and add to what it gives.`);
    return Array.from({ length: count }, (_, at) =>
      roll(`1d${sides}`, purpose, () => `${spelt(label)} (die ${at + 1} of ${count})`, whom),
    );
  }

  return { roll, pool };
}
