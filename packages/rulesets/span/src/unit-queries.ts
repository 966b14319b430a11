import {
  BoxOf,
  counted,
  DeliveryOf,
  EnginesLost,
  LongestRange,
  MayChangeAgain,
  OffBow,
  TrueRange,
  type WeaponBox,
} from 'enfilade/combat';
import { answer, veto, when, type Hook } from 'enfilade/engine';
import { Immobilized } from './events.ts';
import { SpanVesselFields, SpanWeaponFields, type SpanWeapon } from './fields.ts';
import { distance, offBow, recorded } from './plane.ts';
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
  answer(TrueRange, ({ firer, target }) => {
    const amount = distance(SpanVesselFields.of(firer).at, SpanVesselFields.of(target).at);
    return { amount, text: counted(recorded(amount), 'Span') };
  }),
  answer(OffBow, ({ firer, target }) => {
    const { at, heading } = SpanVesselFields.of(firer);
    return offBow(at, heading, SpanVesselFields.of(target).at);
  }),
  answer(LongestRange, (weapon) => SpanWeaponFields.of(weapon).range[2]),
  veto(MayChangeAgain, () => 'That may be done once a Round, so wait for the next.'),
  when(EnginesLost, ({ ship }, view) => {
    const { kind, immobile } = spanVessel(view, ship);
    return kind === 'ship' && !immobile ? Immobilized({ ship }) : undefined;
  }),
];
