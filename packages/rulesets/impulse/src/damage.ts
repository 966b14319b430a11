import {
  HullDamaged,
  InternalDamage,
  LandHit,
  meetVolley,
  MeetVolley,
  TakeHit,
  type IncomingHit,
} from 'enfilade/combat';
import {
  provide,
  replace,
  type Call,
  type Causes,
  type Hook,
  type Output,
  type Script,
  type View,
} from 'enfilade/engine';
import { facingAway } from './arcs.ts';
import { bearingOfFire } from './arrivals.ts';
import { DefencesStruck } from './events.ts';
import { isShielded, type ImpulseVessel } from './fields.ts';
import { SHIELDS, shieldsFacing } from './hex.ts';
import { envelop, shieldStrength, strongestFirst } from './shields.ts';
import { impulseVessel } from './state.ts';
import {
  ReachShield,
  shieldsInForce,
  StrikeDefences,
  type Blow,
  type ShieldShare,
} from './tokens.ts';

/** The shield that a hit strikes, and the bearing that it comes from. */
type Approach = Pick<Blow, 'shield' | 'bearing'>;

/** The `cause` of a hit that falls on every shield. */
export const ENVELOPING = 'enveloping';

/** Lands a hit through `LandHit`, with its shield and bearing. A blow of 0 is no hit. */
export function landBlow(
  { damage: amount, ...blow }: Blow & Pick<IncomingHit, 'internal'>,
  causes?: Causes,
): Call | undefined {
  return amount ? LandHit(Object.assign(blow, { amount }), causes) : undefined;
}

/** Lands blows on one unit as one volley. Each has the number of the `event` that it follows from. */
export function* landBlows(
  view: View,
  blows: readonly (Blow & { readonly event: number })[],
): Script {
  const landing = blows.filter(({ damage }) => damage);
  const hits = landing.map(({ damage: amount, event, ...blow }) => Object.assign(blow, { amount }));
  const causes = landing.map(({ event }) => event);
  for (const [at, hit] of (yield* meetVolley(view, hits, causes)).entries()) {
    if (hit.amount) yield LandHit(hit, hit.changedBy ?? causes[at]);
  }
}

/** Impulse 4: a hit that names no shield strikes the strongest that faces its firer, or of all. */
function approachOf(view: View, hit: IncomingHit & Approach): Approach {
  const { ship, source, cause, shield, bearing } = hit;
  const unit = impulseVessel(view, ship);
  if (shield !== undefined || !isShielded(unit)) return { shield, bearing };
  if (cause === ENVELOPING) return { shield: 'all' };
  const from = bearing ?? (source && bearingOfFire(view, impulseVessel(view, source.ship), unit));
  return {
    shield: strongestFirst(shieldsInForce(view, unit), shieldsFacing(from))[0],
    bearing: from,
  };
}

/** Damage that is past shields and armor goes to the chart, or off a small unit's hull. */
function getInside(view: View, blow: Blow, damage: number, cause?: number): Output {
  const { ship, volley, source, bearing } = blow;
  const { destroyed, hull, weapons } = impulseVessel(view, ship);
  if (destroyed || damage === 0) return undefined;
  if (hull !== undefined) {
    const amount = Math.min(hull, damage);
    return HullDamaged({ ship, amount, left: hull - amount }, cause);
  }
  const away = facingAway(weapons, bearing);
  const sheltered = away.length ? away : undefined;
  return InternalDamage({ ship, amount: damage, volley, source, sheltered }, cause);
}

function* takeHit(hit: IncomingHit & Approach, view: View): Script {
  const { ship, amount: damage, source, volley, cause, internal } = hit;
  const { shield, bearing } = internal ? hit : approachOf(view, hit);
  const blow = { ship, damage, source, volley, cause, shield, bearing };
  yield internal ? getInside(view, blow, damage) : StrikeDefences(blow);
}

/** The points that fall on each shield that takes any. */
function sharesOf(view: View, unit: ImpulseVessel, { ship, shield, damage }: Blow): ShieldShare[] {
  if (!isShielded(unit)) return [];
  if (shield !== 'all') {
    return SHIELDS.some((each) => each === shield)
      ? [{ ship, shield: Number(shield), amount: damage }]
      : [];
  }
  return envelop(shieldsInForce(view, unit), damage)
    .map((amount, at) => ({ ship, shield: at + 1, amount }))
    .filter(({ amount }) => amount);
}

/** Impulse 7: the shield takes what it can, then the armor does, and the rest is internal. */
function* strikeDefences(blow: Blow, view: View): Script {
  const { ship, source, cause } = blow;
  let { damage } = blow;
  const before = impulseVessel(view, ship);
  if (before.destroyed || damage === 0) return;

  const shares: { shield: number; share: number }[] = [];
  const causes: number[] = [];
  for (const share of sharesOf(view, before, blow)) {
    const { shield } = share;
    const { amount, changedBy } = yield* ReachShield(share);
    damage -= share.amount - amount;
    if (changedBy) causes.push(...changedBy);
    if (amount) shares.push({ shield, share: amount });
  }
  if (damage === 0) return;

  const unit = impulseVessel(view, ship);
  const shields = shares.map(({ shield, share }) => {
    const taken = Math.min(share, shieldStrength(shieldsInForce(view, unit), shield));
    return { shield, share, taken, left: shieldStrength(unit.shields, shield) - taken };
  });
  const through = shields.reduce((rest, { taken }) => rest - taken, damage);
  const armor = Math.min(through, unit.armor);
  const inside = through - armor;
  const struck = yield DefencesStruck(
    { ship, damage, source, cause, shields, armor, inside },
    causes.length ? causes : undefined,
  );
  if (inside) yield getInside(view, blow, inside, struck);
}

/** Impulse 7: shields, armor and what gets past them. */
export const damage: readonly Hook[] = [
  // This adds the shield struck to a volley. A ruleset loads first, so every optional rule sees it.
  replace(MeetVolley, (volley, view, original) => {
    const [hit] = volley.hits;
    const shielded = hit && !hit.internal && isShielded(impulseVessel(view, hit.ship));
    return original(shielded ? { ...volley, shield: approachOf(view, hit).shield } : volley);
  }),
  provide(TakeHit, takeHit),
  provide(StrikeDefences, strikeDefences),
  provide(ReachShield, (share) => share),
];
