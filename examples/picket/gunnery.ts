import {
  damageHull,
  declareAttacks,
  Fire,
  IsLost,
  LandHit,
  MayFire,
  Muster,
  Shift,
  ShotForecast,
  shotOf,
  TakeHit,
  type Declaration,
  type Engagement,
  type Shot,
} from 'enfilade/combat';
import {
  answer,
  byId,
  definePoint,
  handle,
  modify,
  provide,
  veto,
  type Context,
  type Script,
} from 'enfilade/engine';
import { GunFired, ScreenDrained } from './events.ts';
import { GunFields, ShipFields, shipOf, squaresBetween } from './fields.ts';
import { hasFired, screenLeft } from './state.ts';

const BASE_MARK = 10;

export const Mark = definePoint<Shot>('mark', {
  about: 'The most that 2d6 may come to for a hit.',
  basis: 'base',
});

export const rangeOf = ({ firer, target }: Omit<Engagement, 'attack'>): number =>
  squaresBetween(ShipFields.of(firer).at, ShipFields.of(target).at);

function* fireGun(context: Context, { attack, event }: Declaration, weapon: string): Script {
  const { ship, target } = attack;
  const shot = shotOf(context, attack, weapon);
  if (shot.target.destroyed || (yield* IsLost({ vessel: shot.firer }))) return;
  if (yield* IsLost({ vessel: shot.firer, weapon: shot.weapon })) return;

  const mark = context.reckon(Mark, shot, BASE_MARK);
  const roll = context.dice.roll('2d6', 'gun', `${ship}'s ${weapon} at ${target}`);
  const fired = yield GunFired({ ship, weapon, target, mark, roll }, event);
  if (roll > mark.total) return;
  const amount = GunFields.of(shot.weapon).damage;
  yield* LandHit({ ship: target, amount, source: { ship, weapon }, volley: 'order' }, fired);
}

/** Picket 3 and 4. */
export const gunnery = [
  veto(MayFire, (shot, view) => {
    const { firer, target, weapon, alongside } = shot;
    const gun = `${firer.id}'s ${weapon.id}`;
    const { range } = GunFields.of(weapon);
    if (firer.id === target.id) return `${firer.id} cannot fire at itself. Name another target.`;
    if (byId(alongside, weapon.id) || hasFired(view, firer.id, weapon.id)) {
      return `${gun} fires once a turn (picket 3). Wait for end-turn.`;
    }
    if (rangeOf(shot) <= range) return undefined;
    return `${target.id} is at range ${rangeOf(shot)}, and ${gun} reaches ${range} (picket 3).`;
  }),

  handle(Fire, function* ({ target, ...attack }, context): Script {
    const mustered = yield* Muster({ order: Fire.id, target, attacks: [attack], least: 1 });
    context.uphold(mustered.objections);
    if (!mustered.attacks.length) context.refuse(`${attack.ship} has no guns to fire.`);
    for (const declared of yield* declareAttacks(mustered)) {
      for (const weapon of declared.attack.weapons) yield* fireGun(context, declared, weapon);
    }
  }),

  modify(Mark, (shot) =>
    rangeOf(shot) ? { amount: -rangeOf(shot), reason: 'range', clause: '3' } : undefined,
  ),
  modify(Mark, (shot, { reckon }) => {
    const working = reckon(Shift, shot, 0);
    return working.total ? { amount: -working.total, reason: 'shift', working } : undefined;
  }),
  answer(ShotForecast, (shot, { reckon }) => reckon(Mark, shot, BASE_MARK)),

  provide(TakeHit, function* ({ ship, amount, source, volley, internal }, view): Script {
    const target = shipOf(view, ship);
    if (target.destroyed) return;
    const screened = internal ? 0 : Math.min(amount, screenLeft(view, target));
    if (screened) yield ScreenDrained({ ship, amount: screened });
    yield* damageHull(view, { ship, volley, hits: [{ amount: amount - screened, source }] });
  }),
];
