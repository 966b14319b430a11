import type { Asked, ChoiceRequest, Option } from 'enfilade/event-log';
import { cannotShow } from '../dice/roller.ts';
import { suggest } from '../load/suggest.ts';
import { invalid, type Invalid } from '../resolve/failure.ts';
import { unmarked } from '../units/marks.ts';

/** The option that an answer names. A number may be typed as text. */
export const optionNamed = (options: readonly Option[], answer: unknown): Option | undefined =>
  options.find((option) => `${option}` === `${answer}`);

export const notAnOption = ({ options, label }: ChoiceRequest, answer: unknown): string =>
  `"${answer}" is not an option for ${unmarked(label)}. ${suggest('', options.map(String))}`;

/** An answer as the log holds it, or why it does not answer the question. */
export function parseAnswer({ roll, choice }: Asked, value: unknown): Option | Invalid {
  const wrong = (message: string): Invalid => invalid([{ path: ['answer'], message }]);
  if (choice) return optionNamed(choice.options, value) ?? wrong(notAnOption(choice, value));
  const total = typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
  const why = roll && cannotShow({ ...roll, notation: roll.dice }, total);
  return why ? wrong(why) : (total as number);
}
