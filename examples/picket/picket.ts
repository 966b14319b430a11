import { combat, movedBy, onBoard, showMeasures, wholeTurns } from 'enfilade/combat';
import { defineRule } from 'enfilade/engine';
import { GunFired, Sailed, ScreenDrained, topics } from './events.ts';
import { board, BuiltFields, GunFields, ShipFields } from './fields.ts';
import { gunnery, Mark } from './gunnery.ts';
import { movement, Sail } from './movement.ts';
import { Deeds, Fleet, screenLeft } from './state.ts';

/** A small game of our own, on a board of squares. */
export const picket = defineRule({
  id: 'picket',
  version: '1.0.0',
  about: 'Gunboats on a board of squares, with screens that come back each turn.',
  stage: 'core',
  fills: 'ruleset',
  requires: [combat],
  rolls: { gun: '2d6 for each shot' },
  // prettier-ignore
  defines: [
    ShipFields, GunFields, BuiltFields, Fleet, ...wholeTurns.defines, Deeds, Sail, Mark,
    Sailed, GunFired, ScreenDrained, ...topics,
  ],
  rules: () => [
    ...wholeTurns.rules,
    ...onBoard(board),
    ...movedBy(Sail),
    ...movement,
    ...gunnery,
    ...showMeasures((ship, view) => [
      { label: 'speed', value: ShipFields.of(ship).speed, unit: 'squares' },
      {
        label: 'screen',
        value: screenLeft(view, ship.id),
        max: ShipFields.of(ship).screen,
        strength: 'defence',
        lostAs: [{ kind: 'shield' }],
      },
    ]),
  ],
});
