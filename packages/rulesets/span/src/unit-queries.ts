import {
  BoxOf,
  DeliveryOf,
  EnginesLost,
  LongestRange,
  MayChangeAgain,
  type WeaponBox,
} from 'enfilade/combat';
import { answer, veto, when, type Hook } from 'enfilade/engine';
import { Immobilized } from './events.ts';
import { SpanWeaponFields, type SpanWeapon } from './fields.ts';
import { spanVessel } from './state.ts';

const BOXES: Readonly<Record<SpanWeapon['mount'], WeaponBox>> = {
  turret: { kind: 'phaser', worth: 0 },
  fixed: { kind: 'torpedo', worth: 0 },
  missile: { kind: 'drone', worth: 0 },
};

/** What rules that run under either ruleset ask about a vessel or a weapon, answered for `span`. */
export const unitQueries: readonly Hook[] = [
  answer(BoxOf, (weapon) => BOXES[SpanWeaponFields.of(weapon).mount]),
  answer(DeliveryOf, ({ weapon }) =>
    SpanWeaponFields.of(weapon).mount === 'missile' ? 'seeking' : 'direct',
  ),
  answer(LongestRange, (weapon) => SpanWeaponFields.of(weapon).range[2]),
  veto(MayChangeAgain, () => 'That may be done once a Round, so wait for the next.'),
  when(EnginesLost, ({ ship }, view) => {
    const { kind, immobile } = spanVessel(view, ship);
    return kind === 'ship' && !immobile ? Immobilized({ ship }) : undefined;
  }),
];
