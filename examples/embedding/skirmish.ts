import { createBattle, type Battle, type DiceOptions } from 'enfilade/engine';
import { timeOnTarget } from 'enfilade/rules/time-on-target';
import { span } from 'enfilade/rulesets/span';

export const rules = [span, timeOnTarget];
export type Skirmish = Battle<(typeof rules)[number]>;

const gun = { type: 'laser', mount: 'turret', damage: 4, range: [4, 8, 12] } as const;
const weapons = [
  { ...gun, id: 'dorsal' },
  { ...gun, id: 'chaser', mount: 'fixed' },
] as const;

/** Two cutters six Spans apart, heron's bow on shrike's stern. */
export function skirmish(dice: DiceOptions = {}): Skirmish {
  return createBattle({
    rules,
    ...dice,
    ships: [
      { id: 'heron', side: 'blue', at: [0, 0], initiative: 9, gunnery: 18, hull: 40, weapons },
      { id: 'shrike', side: 'red', at: [0, 6], initiative: 4, gunnery: 16, hull: 40, weapons },
    ],
  });
}
