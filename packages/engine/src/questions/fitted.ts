import type { Asked, Option } from 'enfilade/event-log';
import { cannotShow } from '../dice/roller.ts';
import { invalid, type Invalid } from '../resolve/failure.ts';
import { notAnOption, optionNamed } from './chooser.ts';

/** An answer as the log holds it, or why it does not answer the question. */
export function fitted({ roll, choice }: Asked, value: unknown): Option | Invalid {
  const misfit = (message: string): Invalid => invalid([{ path: ['answer'], message }]);
  if (choice) return optionNamed(choice.options, value) ?? misfit(notAnOption(choice, value));
  const total = typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
  const why = roll && cannotShow({ ...roll, notation: roll.dice }, total);
  return why ? misfit(why) : (total as number);
}
