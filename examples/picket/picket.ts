import {
  BoxOf,
  combat,
  counted,
  Facts,
  LongestRange,
  MayWithdraw,
  Sheet,
  TrueRange,
  VesselMeasures,
  VesselReport,
  type Boxes,
  type WeaponBox,
} from 'enfilade/combat';
import { answer, defineRule, veto } from 'enfilade/engine';
import { GunFired, Sailed, ScreenDrained, topics } from './events.ts';
import { BuiltFields, GunFields, ShipFields, shipOf, showSquare } from './fields.ts';
import { gunnery, Mark, rangeOf } from './gunnery.ts';
import { EndTurn, movement, Sail } from './movement.ts';
import { presentation } from './presentation.ts';
import { Deeds, Fleet, screenLeft, Turn } from './state.ts';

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
    ShipFields, GunFields, BuiltFields, Fleet, Turn, Deeds, Sail, EndTurn, Mark,
    Sailed, GunFired, ScreenDrained, ...topics,
  ],
  rules: () => [
    ...movement,
    ...gunnery,
    ...presentation,

    answer(TrueRange, (pair) => ({
      amount: rangeOf(pair),
      text: counted(rangeOf(pair), 'square'),
    })),
    answer(LongestRange, (gun) => GunFields.of(gun).range),
    veto(MayWithdraw, (ship) =>
      ShipFields.of(ship).speed ? undefined : `${ship.id} has no speed.`,
    ),
    answer(BoxOf, (gun): WeaponBox => ({
      kind: gun.type === 'torpedo' ? 'torpedo' : 'phaser',
      worth: GunFields.of(gun).damage,
    })),

    answer(VesselReport, ({ id }, view) => {
      const ship = shipOf(view, id);
      return { at: ship.at, speed: ship.speed, hull: ship.hull, screen: screenLeft(view, ship) };
    }),
    answer(Facts, (ship) => [{ label: 'At', text: showSquare(ShipFields.of(ship).at) }]),
    answer(VesselMeasures, (ship) => [
      { label: 'speed', value: ShipFields.of(ship).speed, unit: 'squares' },
    ]),
    answer(Sheet, ({ id }, view): Boxes[] => {
      const ship = shipOf(view, id);
      const left = screenLeft(view, ship);
      if (!ship.screen) return [];
      return [
        {
          label: 'screen',
          left,
          of: ship.screen,
          strength: 'defence',
          lostAs: [{ kind: 'shield' }],
        },
      ];
    }),
  ],
});
