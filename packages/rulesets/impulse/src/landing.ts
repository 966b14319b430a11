import { named } from 'enfilade/combat';
import { grouped, type Output, type Script, type View } from 'enfilade/engine';
import { ENVELOPING, landBlow, landVolley } from './damage.ts';
import { isShielded } from './fields.ts';
import { bearing, shieldsFacing } from './hex.ts';
import { splashShields, strongestFirst } from './shields.ts';
import { impulseVessel, nowIn, showInstant } from './state.ts';
import type { Mode } from './table-schema.ts';
import { modeOfShot, shieldsInForce, type RolledShot } from './tokens.ts';

/** Each part of a pulse is a hit and a volley. A target with no shields takes only the first. */
function landPulse(view: View, shot: RolledShot): Output {
  const { ship, weapon, target, from, damage } = shot;
  const direction = bearing(impulseVessel(view, target), from);
  const source = { ship, weapon };
  const blow = { ship: target, damage: damage?.total ?? 0, bearing: direction, source };
  if (shot.shield === undefined) return landBlow(blow, shot.event);
  const parts = [blow.damage, ...(shot.splash ?? [])];
  const struck = shot.alsoShield
    ? [shot.shield, shot.alsoShield]
    : splashShields(shieldsInForce(view, impulseVessel(view, shot.target)), shot.shield);
  return struck.map((shield, at) =>
    landBlow({ ...blow, shield, damage: parts[at] ?? 0 }, shot.event),
  );
}

/** The direct hits on one shield of one unit are a volley. */
function landDirect(view: View, shots: readonly RolledShot[]): Output {
  const landing = shots.filter(({ damage }) => damage?.total);
  if (!landing[0]) return undefined;
  const { target, shield } = landing[0];
  const volley = `${showInstant(nowIn(view))}, shield ${shield ?? 'none'}`;
  const hits = landing.map(({ ship, weapon, from, damage }) => ({
    volley,
    ship: target,
    shield,
    bearing: bearing(impulseVessel(view, target), from),
    source: { ship, weapon },
    amount: damage?.total ?? 0,
  }));
  const causes = landing.map(({ event }) => event);
  return landVolley(view, hits, causes);
}

/** All the enveloping hits on one unit are added up, and are one hit. */
function landEnveloping(ship: string, shots: readonly RolledShot[]): Output {
  const hits = shots.filter(({ damage }) => damage);
  const damage = hits.reduce((total, hit) => total + (hit.damage?.total ?? 0), 0);
  const causes = hits.map(({ event }) => event);
  return landBlow({ ship, damage, shield: 'all', cause: ENVELOPING }, causes);
}

/** An overload that hits close by strikes the firer's shield toward the target, or else its bow. */
function landFeedback(
  view: View,
  shot: RolledShot,
  feedback: NonNullable<Mode['feedback']>,
): Output {
  if (!shot.damage || shot.range.base > feedback.within) return undefined;
  const firer = impulseVessel(view, shot.ship);
  const direction = bearing(firer, shot.to) ?? 0;
  const [shield] = isShielded(firer)
    ? strongestFirst(shieldsInForce(view, firer), shieldsFacing(direction))
    : [];
  const damage = shot.feedback?.total ?? feedback.damage;
  const blow = { ship: firer.id, damage, shield, bearing: direction };
  return landBlow({ ...blow, cause: 'feedback' }, shot.event);
}

/** The mode that a shot was rolled in. It is read from the shot, since the weapon's load is spent. */
function modeFired(view: View, { attack, weapon, mode }: RolledShot): Mode | undefined {
  const { weapons } = impulseVessel(view, attack.ship);
  return modeOfShot(view, { attack: { mode }, weapon: named(weapons, weapon) });
}

/** Impulse 6 and 7: the pulses, the direct volleys, the enveloping hits, and then feedback. */
export function* landShots(view: View, shots: readonly RolledShot[]): Script {
  const modes = shots.map((shot) => modeFired(view, shot));
  const enveloping = shots.filter((_, at) => modes[at]?.enveloping);
  const direct = shots.filter(({ pulse }, at) => !pulse && !modes[at]?.enveloping);

  for (const shot of shots) if (shot.pulse) yield landPulse(view, shot);
  for (const volley of grouped(direct, ({ target, shield }) => `${shield} ${target}`).values()) {
    yield landDirect(view, volley);
  }
  for (const [ship, group] of grouped(enveloping, ({ target }) => target)) {
    yield landEnveloping(ship, group);
  }
  for (const [at, shot] of shots.entries()) {
    const feedback = modes[at]?.feedback;
    if (feedback) yield landFeedback(view, shot, feedback);
  }
}
