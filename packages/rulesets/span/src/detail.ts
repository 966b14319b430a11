import { BoxOf, EnginesLost, type WeaponBox } from 'enfilade/combat';
import { answer, react, type Hook } from 'enfilade/engine';
import { filter, map } from 'rxjs';
import { Immobilized } from './events.ts';
import { SpanWeaponFields, type SpanWeapon } from './fields.ts';
import { spanVessel } from './state.ts';

const BOXES: Readonly<Record<SpanWeapon['mount'], WeaponBox>> = {
  turret: { kind: 'phaser', worth: 0 },
  fixed: { kind: 'torpedo', worth: 0 },
  missile: { kind: 'drone', worth: 0 },
};

/** What the terms of a detailed damage table mean here. Without one, none of this is asked. */
export const detail: readonly Hook[] = [
  answer(BoxOf, (weapon) => BOXES[SpanWeaponFields.of(weapon).mount]),
  react(EnginesLost, (lost$, view) =>
    lost$.pipe(
      map(({ ship }) => spanVessel(view, ship)),
      filter(({ kind, immobile }) => kind === 'ship' && !immobile),
      map(({ id }) => Immobilized({ ship: id })),
    ),
  ),
];
