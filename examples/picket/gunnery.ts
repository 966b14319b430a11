import {
  BoxOf,
  damageHull,
  directFire,
  LandHit,
  Shift,
  ShotForecast,
  TakeHit,
  vesselOf,
  type Shot,
} from 'enfilade/combat';
import { answer, definePoint, modify, provide, type Script } from 'enfilade/engine';
import { GunFired, ScreenDrained } from './events.ts';
import { board, GunFields, ShipFields } from './fields.ts';
import { Deeds, screenLeft } from './state.ts';

const BASE_MARK = 10;

export const Mark = definePoint<Shot>('mark', {
  about: 'The most that 2d6 may come to for a hit.',
  basis: 'base',
});

/** Picket 3 and 4. */
export const gunnery = [
  ...directFire({
    clause: 'picket 3',
    reach: (gun) => ({ ranges: [GunFields.of(gun).range] }),
    spent: ({ vessel, weapon }, view) =>
      Deeds.of(view, vessel.id).fired.includes(weapon.id)
        ? 'fires once a turn (picket 3). Wait for end-turn.'
        : undefined,
    *shoot(shot, context, declared) {
      const [ship, weapon, target] = [shot.firer.id, shot.weapon.id, shot.target.id];
      const mark = context.reckon(Mark, shot, BASE_MARK);
      const roll = context.dice.roll('2d6', 'gun', `${ship}'s ${weapon} at ${target}`);
      const fired = yield GunFired({ ship, weapon, target, mark, roll }, declared);
      if (roll > mark.total) return;
      const amount = GunFields.of(shot.weapon).damage;
      yield* LandHit({ ship: target, amount, source: { ship, weapon }, volley: 'order' }, fired);
    },
  }),

  modify(Mark, ({ firer, target }) => {
    const range = board.distance(ShipFields.of(firer).at, ShipFields.of(target).at);
    return range ? { amount: -range, reason: 'range', clause: '3' } : undefined;
  }),
  modify(Mark, (shot, { reckon }) => {
    const working = reckon(Shift, shot, 0);
    return working.total ? { amount: -working.total, reason: 'shift', working } : undefined;
  }),
  answer(ShotForecast, (shot, { reckon }) => reckon(Mark, shot, BASE_MARK)),
  answer(BoxOf, (gun) => ({
    kind: gun.type === 'torpedo' ? ('torpedo' as const) : ('phaser' as const),
    worth: GunFields.of(gun).damage,
  })),

  provide(TakeHit, function* ({ ship, amount, source, volley, internal }, view): Script {
    if (vesselOf(view, ship).destroyed) return;
    const screened = internal ? 0 : Math.min(amount, screenLeft(view, ship));
    if (screened) yield ScreenDrained({ ship, amount: screened });
    yield* damageHull(view, { ship, volley, hits: [{ amount: amount - screened, source }] });
  }),
];
