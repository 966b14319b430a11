import { BoxOf, Fire, isFighting, IsExpendable, isShip, Pursuers } from 'enfilade/combat';
import { Tactics, Vessels, weaponsThatBear } from 'enfilade/combat';
import type { AdvisedOrder, Intent, Vessel, Weapon } from 'enfilade/combat';
import { byId, type View } from 'enfilade/engine';
import { Attacks } from './attacks.ts';
import type { Lookahead } from './lookahead.ts';
import { COURSES, type Plan } from './plan.ts';
import { priorities, quarryOf, rangeOf } from './position.ts';
import { isShy } from './shyness.ts';
import { Pilot } from './steering.ts';

/** A ship keeps guns for a pursuer, and then fires them, within these ranges. */
const PURSUER = { keepAt: 8, fireAt: 2, hullAGun: 3 };
/** With seekers of this much hull after its target, a ship leaves the work to them. */
const A_HEAVY_SALVO = 40;
/** A ship passes over a nearer enemy by this much for the one that its side concentrates on. */
const DETOUR = 3;
/** The ticks for which a ship holds its course: `near` if its enemy is `within` that range, or else `far`. */
const HOLD = { near: 4, far: 8, within: 16 };

/** An order of a plan, and what it is for. */
export interface Step extends AdvisedOrder {
  readonly part: 'tactic' | 'course' | 'defence' | 'attack';
  /** For an attack, the other ways in which it could be made. */
  readonly ways?: readonly string[];
}

/** Told of each set of ways that a plan picks from. */
export type Picked = (ways: readonly string[]) => void;

/** Something in flight after a ship. */
interface Threat {
  readonly unit: Vessel;
  readonly range: number;
}

function threatsTo(view: View, ship: Vessel): Threat[] {
  return view
    .get(Pursuers, ship)
    .flatMap(({ id }) => byId(view.read(Vessels), id) ?? [])
    .map((unit) => ({ unit, range: rangeOf(view, ship, unit) }))
    .sort((one, other) => one.range - other.range);
}

const gunsFor = ({ unit: { hull = 1 } }: Threat): number => Math.ceil(hull / PURSUER.hullAGun);

/** Those of these weapons that suit a small target, the least first. */
function lightest({ get }: View, weapons: readonly Weapon[]): Weapon[] {
  return weapons
    .filter((weapon) => get(BoxOf, weapon)?.kind !== 'torpedo')
    .sort((one, other) => (get(BoxOf, one)?.worth ?? 0) - (get(BoxOf, other)?.worth ?? 0));
}

/** Whether a unit has anything to decide. A seeker flies itself, unless it has a gun. */
export const decides = (view: View, unit: Vessel): boolean =>
  isFighting(unit) && (unit.weapons.length > 0 || isShip(view, unit));

/** Plays a ship by a plan, with no search. The same code gives the real orders and those of playouts. */
export class Policy {
  readonly pilot: Pilot;
  readonly attacks: Attacks;
  readonly #shy: ReadonlySet<string>;
  #sought: readonly string[] | undefined;

  constructor(private readonly look: Lookahead) {
    this.pilot = new Pilot(look.view);
    this.attacks = new Attacks(look);
    this.#shy = new Set(look.fleet().flatMap((ship) => (isShy(look, ship) ? ship.id : [])));
  }

  isShy({ id }: Vessel): boolean {
    return this.#shy.has(id);
  }

  /** What a plan means for a ship as things stand. It may have no enemy, or nothing to decide. */
  intent(view: View, vessel: Vessel, plan: Plan, picked?: Picked): Intent | undefined {
    const [nearest, next] = decides(view, vessel) ? quarryOf(this.look, view, vessel) : [];
    if (!nearest) return undefined;
    const rank = ({ id }: Vessel): number => (this.#sought ??= priorities(this.look)).indexOf(id);
    const prefers = next && next.range <= nearest.range + DETOUR;
    const { enemy, range } = prefers && rank(next.enemy) < rank(nearest.enemy) ? next : nearest;
    const fireAt = isShip(view, vessel) ? plan.fireAt : Math.min(plan.fireAt, PURSUER.fireAt);
    const pick: Intent['pick'] = (ways) => {
      picked?.(ways);
      return ways.find((way) => plan.ways.includes(way)) ?? ways[0];
    };
    const inFlight = threatsTo(view, enemy).reduce((sum, { unit }) => sum + (unit.hull ?? 0), 0);
    const breaksOff = inFlight >= A_HEAVY_SALVO && !pick(['', 'no breaking off']);
    const runs = this.isShy(vessel) || breaksOff || (plan.course === 'hold off' && range <= fireAt);
    return {
      vessel,
      target: enemy,
      range,
      fireAt,
      aspect: COURSES[runs ? 'run' : plan.course],
      attack: this.attacks.in(plan),
      pick,
    };
  }

  /** A ship's orders for this tick. Each is worked out from the `state` that those before it left. */
  *steps(state: () => View, intent: Intent, { course }: Plan): Generator<Step> {
    const { vessel: firer, target, range, fireAt, pick } = intent;
    if (!state().get(IsExpendable, firer)) {
      for (const order of state().get(Tactics, intent)) yield { ...order, part: 'tactic' };
      const steering = course === 'straight on' ? undefined : this.pilot.steer(state(), intent);
      if (steering) yield { ...steering, part: 'course' };
    }

    const near = threatsTo(state(), firer).filter((each) => each.range <= PURSUER.keepAt);
    const defence = near.length ? pick(['', 'no guns kept', 'no point defence']) : '';
    let kept = 0;
    for (const threat of defence === 'no point defence' ? [] : near) {
      const { unit } = threat;
      if (threat.range > PURSUER.fireAt) {
        kept += defence ? 0 : gunsFor(threat);
        continue;
      }
      const guns = lightest(state(), weaponsThatBear(state(), { firer, target: unit }));
      const weapons = guns.slice(0, gunsFor(threat)).map(({ id }) => id);
      const data = { ship: firer.id, target: unit.id, weapons };
      const reason = `fires at ${unit.id} before it hits`;
      if (weapons.length) yield { order: Fire.id, data, reason, part: 'defence' };
    }

    if (range > fireAt) return;
    const bearing = weaponsThatBear(state(), { firer, target });
    const held = kept ? lightest(state(), bearing).slice(0, kept) : [];
    const going = bearing.flatMap((weapon) => (held.includes(weapon) ? [] : weapon.id));
    const data = { ship: firer.id, target: target.id, weapons: held.length ? going : 'all' };
    const reason = `${target.id} is at range ${Math.round(range)}`;
    if (!going.length) return;
    const offered = this.attacks.offered(state(), intent, data);
    const step: Step = { order: Fire.id, data, reason, part: 'attack', ways: [...offered.keys()] };
    const field = offered.get(intent.attack ?? '');
    if (field) yield { ...step, data: { ...data, ...field } };
    // If that is refused, the plain attack is made.
    yield step;
  }
}

/** For how many ticks a ship may hold its course. */
export const holdFor = ({ vessel, range }: Intent): number =>
  vessel.weapons.length && range <= HOLD.within ? HOLD.near : HOLD.far;

/** The ranges of all that a ship would fire at, as text. Until it changes, there is no new shot. */
export function sightsOf(view: View, ship: Vessel, range: number, fireAt: number): string {
  let sights = range > fireAt ? '' : `${range}`;
  for (const threat of threatsTo(view, ship)) {
    if (threat.range <= PURSUER.fireAt) sights += ` ${threat.range}`;
  }
  return sights;
}
