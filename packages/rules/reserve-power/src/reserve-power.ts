import { answer, defineRule, guard } from 'enfilade/engine';
import { BatteriesGiveWarp, energy } from 'enfilade/rules/energy';
import { Brace, Braced, Braces, bracing } from './brace.ts';
import { reinforcing, ReserveReinforced } from './reinforcing.ts';
import { Reserve, reserving } from './reserve.ts';

/** Batteries reinforce a shield as a volley lands, and overload weapons in mid-turn. */
export const reservePower = defineRule({
  id: 'reserve-power',
  version: '1.0.0',
  since: '0.3.0',
  marksUnits: true,
  about: 'Batteries reinforce a shield as a volley lands, and overload weapons in mid-turn.',
  requires: [energy],
  // So that no charge goes on damage that another rule takes off the volley.
  stage: 'late',
  choices: { reinforce: 'The points of reinforcement that the batteries buy against a volley.' },
  defines: [Brace, Braced, Braces, Reserve, ReserveReinforced],
  rules: () => [
    guard([Braced, ReserveReinforced]),
    answer(BatteriesGiveWarp, () => true),
    reinforcing,
    ...bracing,
    ...reserving,
  ],
});
