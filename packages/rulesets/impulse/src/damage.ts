import { DamageDealt, HullDamaged, InternalDamage } from 'enfilade/combat';
import { provide, react, type Hook, type Output, type Script, type View } from 'enfilade/engine';
import { map } from 'rxjs';
import { arcsCover } from './arcs.ts';
import { DefencesStruck } from './events.ts';
import { isShielded, type ImpulseVessel } from './fields.ts';
import { SHIELDS } from './hex.ts';
import { envelop, strengthOf } from './shields.ts';
import { impulseVessel } from './state.ts';
import { StrikeDefences, type Blow } from './tokens.ts';

/** Damage that is past shields and armor goes to the chart, or off a small unit's hull. */
export function getInside(view: View, blow: Blow, cause?: number): Output {
  const { ship, damage, volley, source, bearing } = blow;
  const { destroyed, hull, weapons } = impulseVessel(view, ship);
  if (destroyed || damage === 0) return undefined;
  if (hull !== undefined) {
    const amount = Math.min(hull, damage);
    return HullDamaged({ ship, amount, left: hull - amount }, cause);
  }
  const away = weapons.filter(({ arcs }) => !arcsCover(arcs, bearing)).map(({ id }) => id);
  const sheltered = away.length ? away : undefined;
  return InternalDamage({ ship, amount: damage, volley, source, sheltered }, cause);
}

/** The points that fall on each of shields 1 to 6. */
function sharesOf(unit: ImpulseVessel, { shield, damage }: Blow): readonly number[] {
  if (!isShielded(unit)) return [];
  if (shield === 'all') return envelop(unit.shields, damage);
  return SHIELDS.map((each) => (each === shield ? damage : 0));
}

/** Impulse 7: the shield takes what it can, then the armor does, and the rest is internal. */
function* strikeDefences(blow: Blow, view: View): Script {
  const { ship, damage, source, cause } = blow;
  const unit = impulseVessel(view, ship);
  if (unit.destroyed || damage === 0) return;

  const shields = sharesOf(unit, blow).flatMap((share, at) => {
    const strength = strengthOf(unit.shields, at + 1);
    const taken = Math.min(share, strength);
    return share ? { shield: at + 1, share, taken, left: strength - taken } : [];
  });
  const through = shields.reduce((rest, { taken }) => rest - taken, damage);
  const armor = Math.min(through, unit.armor);
  const inside = through - armor;
  const struck = yield DefencesStruck({ ship, damage, source, cause, shields, armor, inside });
  yield getInside(view, { ...blow, damage: inside }, struck);
}

/** Impulse 7: shields, armor and what gets past them. */
export const damage: readonly Hook[] = [
  provide(StrikeDefences, strikeDefences),
  react(DamageDealt, (dealt$, view) =>
    dealt$.pipe(
      map(function* ({ ship, amount }) {
        // As a script, this reads the unit only after earlier reactions have had their effect.
        yield getInside(view, { ship, damage: amount });
      }),
    ),
  ),
];
