import { grouped, type Output, type Script, type View } from 'enfilade/engine';
import { ENVELOPING, landBlow, landBlows } from './damage.ts';
import { isShielded } from './fields.ts';
import { bearing, shieldsFacing } from './hex.ts';
import { splashShields, strongestFirst } from './shields.ts';
import { CurrentImpulse, impulseVessel } from './state.ts';
import type { Mode } from './table-schema.ts';
import { impulseShot, modeOfShot, shieldsInForce, type Blow, type RolledShot } from './tokens.ts';

function blowOf(view: View, shot: RolledShot): Blow {
  const { ship, weapon, target, from, shield, damage } = shot;
  const direction = bearing(impulseVessel(view, target), from);
  const source = { ship, weapon };
  return { ship: target, damage: damage?.total ?? 0, shield, bearing: direction, source };
}

/** Each part of a pulse is a hit and a volley. A target with no shields takes only the first. */
function landPulse(view: View, shot: RolledShot): Output {
  const blow = blowOf(view, shot);
  if (shot.shield === undefined) return landBlow(blow, shot.event);
  const parts = [blow.damage, ...(shot.splash ?? [])];
  const struck = shot.alsoShield
    ? [shot.shield, shot.alsoShield]
    : splashShields(shieldsInForce(view, impulseVessel(view, shot.target)), shot.shield);
  return struck.map((shield, at) =>
    landBlow({ ...blow, shield, damage: parts[at] ?? 0 }, shot.event),
  );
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
  const blow = { ship: firer.id, damage, shield, bearing: direction };
  return landBlow({ ...blow, cause: 'feedback' }, shot.event);
}

/** The mode that a shot was rolled in. It is read from the shot, since the weapon's load is spent. */
function modeFired(view: View, { attack, weapon, mode }: RolledShot): Mode | undefined {
  return modeOfShot(view, { attack: { mode }, weapon: impulseShot(view, attack, weapon).weapon });
}

/** Impulse 6 and 7: the pulses, the direct volleys, the enveloping hits, and then feedback. */
export function* landShots(view: View, shots: readonly RolledShot[]): Script {
  const modes = new Map(shots.map((shot) => [shot, modeFired(view, shot)]));
  const enveloping = shots.filter((shot) => modes.get(shot)?.enveloping);
  const direct = shots.filter((shot) => !shot.pulse && !modes.get(shot)?.enveloping);

  for (const shot of shots) if (shot.pulse) yield landPulse(view, shot);

  const { turn, impulse } = view.read(CurrentImpulse).now;
  for (const group of grouped(direct, ({ target, shield }) => `${shield} ${target}`).values()) {
    const volley = `turn ${turn}, impulse ${impulse}, shield ${group[0]?.shield ?? 'none'}`;
    yield* landBlows(
      view,
      group.map((shot) => ({ volley, event: shot.event, ...blowOf(view, shot) })),
    );
  }

  for (const [ship, group] of grouped(enveloping, ({ target }) => target)) {
    yield landEnveloping(ship, group);
  }
  for (const shot of shots) yield landFeedback(view, shot, modes.get(shot)?.feedback);
}
