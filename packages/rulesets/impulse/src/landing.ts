import { named } from 'enfilade/combat';
import { grouped, type Output, type Script, type View } from 'enfilade/engine';
import { ENVELOPING, landBlow, landBlows } from './damage.ts';
import { isShielded } from './fields.ts';
import { bearing, shieldsFacing } from './hex.ts';
import { splashShields, strongestFirst } from './shields.ts';
import { impulseVessel, nowIn, showInstant } from './state.ts';
import type { Mode } from './table-schema.ts';
import { modeOfShot, shieldsInForce, type Blow, type RolledShot } from './tokens.ts';

function blowOf(view: View, shot: RolledShot, volley?: string): Blow & { event: number } {
  const { ship, weapon, target, from, shield, event } = shot;
  const direction = bearing(impulseVessel(view, target), from);
  const [damage, source] = [shot.damage?.total ?? 0, { ship, weapon }];
  return { ship: target, damage, shield, bearing: direction, source, volley, event };
}

/** Each part of a pulse is a hit and a volley. A target with no shields takes only the first. */
function landPulse(view: View, shot: RolledShot): Output {
  const { event, ...blow } = blowOf(view, shot);
  if (shot.shield === undefined) return landBlow(blow, event);
  const parts = [blow.damage, ...(shot.splash ?? [])];
  const struck = shot.alsoShield
    ? [shot.shield, shot.alsoShield]
    : splashShields(shieldsInForce(view, impulseVessel(view, shot.target)), shot.shield);
  return struck.map((shield, at) => landBlow({ ...blow, shield, damage: parts[at] ?? 0 }, event));
}

/** All the enveloping hits on one unit are added up, and are one hit. */
function landEnveloping(ship: string, shots: readonly RolledShot[]): Output {
  const hits = shots.filter(({ damage }) => damage);
  const damage = hits.reduce((total, hit) => total + (hit.damage?.total ?? 0), 0);
  const causes = hits.map(({ event }) => event);
  return landBlow({ ship, damage, shield: 'all', cause: ENVELOPING }, causes);
}

/** An overload that hits close by strikes the firer's shield toward the target, or else its bow. */
function landFeedback(view: View, shot: RolledShot, feedback: Mode['feedback']): Output {
  if (!feedback || !shot.damage || shot.range.base > feedback.within) return undefined;
  const firer = impulseVessel(view, shot.ship);
  const direction = bearing(firer, shot.to) ?? 0;
  const [shield] = isShielded(firer)
    ? strongestFirst(shieldsInForce(view, firer), shieldsFacing(direction))
    : [];
  const damage = shot.feedback?.total ?? feedback.damage;
  return landBlow(
    { ship: firer.id, damage, shield, bearing: direction, cause: 'feedback' },
    shot.event,
  );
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
  for (const group of grouped(direct, ({ target, shield }) => `${shield} ${target}`).values()) {
    const hits = group.filter(({ damage }) => damage);
    if (!hits[0]) continue;
    const volley = `${showInstant(nowIn(view))}, shield ${hits[0].shield ?? 'none'}`;
    const blows = hits.map((shot) => blowOf(view, shot, volley));
    yield* landBlows(view, blows);
  }
  for (const [ship, group] of grouped(enveloping, ({ target }) => target)) {
    yield landEnveloping(ship, group);
  }
  for (const [at, shot] of shots.entries()) yield landFeedback(view, shot, modes[at]?.feedback);
}
