import type { Asked } from 'enfilade/event-log';

/** The same question, with its label in other words. */
export function relabelled(asks: Asked, reword: (label: string) => string): Asked {
  const { roll, choice } = asks;
  if (roll) return { ...asks, roll: { ...roll, label: reword(roll.label) } };
  return choice ? { ...asks, choice: { ...choice, label: reword(choice.label) } } : asks;
}
