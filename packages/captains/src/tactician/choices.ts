import {
  byPurpose,
  seededDice,
  type ChoiceRequest,
  type Option,
  type Waiting,
} from 'enfilade/engine';
import type { Situation } from '../captain.ts';
import { Appraiser } from './worth.ts';

const SAMPLES = 4;

/**
 * Plays the command that waits again with each option. Where that tells nothing, as when the command
 * rests on orders that the side has not seen, the default stands.
 */
export function bestOption(choice: ChoiceRequest, situation: Situation, waiting: Waiting): Option {
  const { side, view, simulator, random } = situation;
  // Only the referee may bring answers to another side's order.
  const parsed = simulator.prepare(
    waiting.order,
    waiting.data,
    waiting.side === side ? side : undefined,
  );
  if (parsed.status !== 'parsed') return choice.default;
  const appraiser = new Appraiser(view, side);
  const rolls = byPurpose(waiting.rolls, ({ total }) => total);
  const dice = Array.from({ length: SAMPLES }, () => seededDice(String(random())));
  const earlier = waiting.choices.filter((each) => (parsed.side ?? each.side) === each.side);

  function worthOf(answer: Option): number {
    const answers = [...earlier, { purpose: choice.purpose, answer }];
    const choices = byPurpose(answers, (each) => each.answer);
    return dice.reduce((sum, source) => {
      const trial = simulator.trial(source);
      const failed = parsed.status !== 'parsed' || trial.send(parsed, rolls, choices);
      return failed ? -Infinity : sum + appraiser.worth(trial.state);
    }, 0);
  }

  let best = { option: choice.default, worth: worthOf(choice.default) };
  for (const option of choice.options.filter((each) => each !== choice.default)) {
    const worth = worthOf(option);
    if (worth > best.worth) best = { option, worth };
  }
  return best.option;
}
