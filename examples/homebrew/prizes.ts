import { combat, defineGoal } from 'enfilade/combat';
import { defineRule } from 'enfilade/engine';

const Prize = defineGoal('prize', {
  about: 'That ship has surrendered to this side, and is not destroyed.',
  holds: (ship, _, side) => !!ship.surrendered && !ship.destroyed && ship.side === side,
  met: 'is a prize',
});

export const prizes = defineRule({
  id: 'prizes',
  version: '1.0.0',
  about: 'Adds the goal "prize" to victory.',
  requires: [combat],
  defines: [Prize],
  rules: () => [],
});
