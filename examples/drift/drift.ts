// 1. The board is an open plane, measured in marks.
// 2. A ship may `plot`, in secret, a turn of up to 90° and then a burn of up to its `thrust`.
// 3. As the turn ends, all ships move at once. The burn is added to a ship's velocity, and the
//    velocity to its place, to a tenth of a mark. A ship that is held loses its velocity.
// 4. A beam fires once a turn: all round, or within 60° of the bow if its `arc` is `fore`. It rolls
//    all its `dice` out to 6 marks, and one fewer for each further 6 or part of 6.
// 5. A die needs 4, plus the target's `screen` and any shift. It then takes 1 hull, or 2 on a six.
import { combat, onBoard, showMeasures, wholeTurns } from 'enfilade/combat';
import { defineRule } from 'enfilade/engine';
import { BeamFired, beams, Fired, Need, shots } from './beams.ts';
import { Fleet, Moved, movement, Plot, Plots, Plotted } from './movement.ts';
import { BeamFields, board, ShipFields } from './ships.ts';

/** A small game of our own, with inertia, plotted moves and beam dice. */
export const drift = defineRule({
  id: 'drift',
  version: '1.0.0',
  about: 'Ships with inertia, which plot their moves in secret and fight with beam dice.',
  stage: 'core',
  fills: 'ruleset',
  requires: [combat],
  rolls: { beam: 'a d6 for each die of a beam' },
  // prettier-ignore
  defines: [
    ShipFields, BeamFields, Fleet, ...wholeTurns.defines, Plot, Plotted, Plots, Moved,
    Need, BeamFired, Fired, shots,
  ],
  rules: () => [
    ...wholeTurns.rules,
    ...onBoard(board, (ship) => ({ heading: ShipFields.of(ship).heading })),
    ...movement,
    ...beams,
    ...showMeasures((ship) => {
      const { velocity, heading, thrust, screen } = ShipFields.of(ship);
      return [
        { label: 'speed', value: board.distance([0, 0], velocity), unit: 'marks' },
        { label: 'heading', value: heading, unit: 'degrees' },
        { label: 'thrust', value: thrust },
        { label: 'screen', value: screen },
      ];
    }),
  ],
});
